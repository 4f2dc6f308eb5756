#include "gc/editor/fixtures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "edit/tools/tools.hpp"
#include "gc/editor/board_editor.hpp"
#include "gc/editor/forms.hpp"

namespace grotto::editor {
namespace {

// From the cursor to wherever the arrows take it.
std::optional<Area> stretch_area(BoardEditor& editor) {
  EditorState& state = editor.state();
  const Point anchor = state.cursor;
  state.say("Arrows stretch the zone; Enter names it, Esc cancels", ui::kAccent);
  std::optional<ui::Key> key;
  do {
    state.analysis.outline = area_between(anchor, state.cursor);
    key = ui::next_key(editor.terminal(), editor.backdrop(), [](ui::Canvas&) {});
    if (key && key->code >= ui::Key::Up && key->code <= ui::Key::Left)
      state.move(kStraightDirections[key->code - ui::Key::Up], 1);
  } while (key && !key->is(ui::Key::Enter) && !key->is(ui::Key::Escape));
  state.message = {};
  const std::optional<Area> area = std::exchange(state.analysis.outline, std::nullopt);
  return key && key->is(ui::Key::Enter) ? area : std::nullopt;
}

void draw_zone(BoardEditor& editor) {
  const std::optional<Area> selection = editor.state().tools.selection;
  const std::optional<Area> area = selection ? selection : stretch_area(editor);
  if (!area) return;
  ask_field(editor, {"Zone name", "", "Locks and creatures refer to a zone by its name.",
                     [&](Board& board, const std::string& name) {
                       if (name.empty()) throw InputError(Place::whole("zone"), "write a word or more");
                       board.zones.push_back({name, *area});
                     }});
}

void write_sign(BoardEditor& editor) {
  const Point at = editor.state().cursor;
  const std::map<Point, std::string>& signs = editor.state().draft.board().signs;
  ask_field(editor, {"Sign", signs.contains(at) ? signs.at(at) : "",
                     "A hero on or beside it reads it. Leave it empty to remove it.",
                     [at](Board& board, const std::string& text) {
                       board.signs.erase(at);
                       if (!text.empty()) board.signs[at] = text;
                     }});
}

void choose_door_role(BoardEditor& editor) {
  constexpr std::array kRoles{Tile::Entry, Tile::ClosedExit, Tile::OpenExit, Tile::Gate};
  const ui::Menu menu{.title = "Door",
                      .items = {{"Entry: the way in", 'e'},
                                {"Exit: opens with enough diamonds", 'x'},
                                {"Open exit", 'o'},
                                {"Gate: a door within the board", 'g'}}};
  if (const auto role = ui::choose(editor.terminal(), editor.backdrop(), menu))
    place_piece(editor.state().draft, editor.state().cursor, {kRoles[*role]});
}

std::vector<std::string> comma_separated(std::string_view text) {
  std::vector<std::string> parts;
  for (const std::string_view part : split(text, ',')) {
    if (!trim(part).empty()) parts.emplace_back(trim(part));
  }
  return parts;
}

int lock_number(std::string_view text, int most) {
  const auto number = parse_integer(trim(text));
  if (!number || *number < 1 || *number > most)
    throw InputError(Place::whole("lock"), fmt::format("write a number from 1 to {}", most));
  return static_cast<int>(*number);
}

void write_needs(Lock& lock, const std::string& text) {
  constexpr int kMostNeeded = 9999;
  lock.needs.clear();
  for (const std::string& need : comma_separated(text)) {
    const std::size_t mark = need.find('=');
    lock.needs[std::string(trim(need.substr(0, mark)))] =
        mark == std::string::npos ? 1 : lock_number(need.substr(mark + 1), kMostNeeded);
  }
}

void write_sealed(Lock& lock, const std::string& text) {
  if (text != "yes" && text != "no") throw InputError(Place::whole("lock"), "write yes or no");
  lock.sealed = text == "yes";
}

std::vector<Field> lock_fields(const Board& board, Point at) {
  const Lock now = board.locks.contains(at) ? board.locks.at(at) : Lock{};
  const auto on_lock = [at](void (*write)(Lock&, const std::string&)) {
    return [at, write](Board& next, const std::string& text) {
      write(next.locks[at], text);
      if (next.locks[at] == Lock{}) next.locks.erase(at);
    };
  };
  std::vector<std::string> needs;
  needs.reserve(now.needs.size());
  for (const auto& [item, count] : now.needs) needs.push_back(fmt::format("{}={}", item, count));
  return {{"Name", now.name, "A boss's phase opens a door by its name.",
           on_lock([](Lock& lock, const std::string& text) { lock.name = text; })},
          {"Needs", fmt::to_string(fmt::join(needs, ", ")), "Items that it takes, as in: key, gem=3",
           on_lock(write_needs)},
          {"Near", fmt::to_string(fmt::join(now.near, ", ")), "Zones, one of which the hero must stand in.",
           on_lock([](Lock& lock, const std::string& text) { lock.near = comma_separated(text); })},
          {"Class", now.hero_class, "The only class that may pass, if any.",
           on_lock([](Lock& lock, const std::string& text) { lock.hero_class = text; })},
          {"Lowest level", std::to_string(now.levels.least), "Of a hero who may pass.",
           on_lock([](Lock& lock, const std::string& text) {
             lock.levels.least = lock_number(text, lock.levels.most);
           })},
          {"Highest level", std::to_string(now.levels.most), "Of a hero who may pass.",
           on_lock([](Lock& lock, const std::string& text) {
             lock.levels.most = lock_number(text, kMostLevel);
           })},
          {"Sealed", now.sealed ? "yes" : "no", "yes or no. Only a phase opens a sealed door.",
           on_lock(write_sealed)}};
}

void fill_lock(BoardEditor& editor) {
  const Point at = editor.state().cursor;
  const Tile tile = editor.state().under_cursor().tile;
  if (tile != Tile::Gate && tile != Tile::ClosedExit && tile != Tile::OpenExit)
    return editor.state().say("A lock goes on a gate or an exit; first put one here", ui::kBad);
  fill_form(editor, "Lock", [at](const Board& board) { return lock_fields(board, at); });
}

void clear_fixtures(BoardEditor& editor) {
  const Point at = editor.state().cursor;
  try {
    amend_draft(editor, [at](Board& board) {
      board.signs.erase(at);
      board.locks.erase(at);
      std::erase_if(board.zones, [at](const Zone& zone) { return zone.area.contains(at); });
    });
  } catch (const InputError& error) {
    ui::tell(editor.terminal(), editor.backdrop(), "Not removed", error.what());
  }
}

}  // namespace

void ask_fixture(BoardEditor& editor) {
  constexpr std::array kActions{draw_zone, write_sign, choose_door_role, fill_lock, clear_fixtures};
  const ui::Menu menu{
      .title = "At the cursor",
      .items = {{editor.state().tools.selection ? "Make the selection a zone" : "Draw a zone", 'z'},
                {"Write a sign", 's'},
                {"Put a door", 'd'},
                {"Lock the door", 'l'},
                {"Remove the zones, sign and lock", 'r'}}};
  if (const auto chosen = ui::choose(editor.terminal(), editor.backdrop(), menu)) kActions[*chosen](editor);
}

}  // namespace grotto::editor
