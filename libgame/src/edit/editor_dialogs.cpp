#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "campaign/campaign.hpp"
#include "edit/editor.hpp"
#include "edit/tools/tools.hpp"
#include "formats/native/endless_game.hpp"
#include "generate/floors.hpp"

namespace grotto::edit {
namespace {

Point parse_place(std::string_view text, Size size) {
  const std::size_t gap = std::min(text.find_first_of(", "), text.size());
  const auto row = parse_integer(text.substr(0, gap));
  const auto column = parse_integer(text.substr(std::min(gap + 1, text.size())));
  if (row && column && *row >= 1 && *column >= 1 && *row <= size.height && *column <= size.width)
    return {static_cast<int>(*column) - 1, static_cast<int>(*row) - 1};
  throw InputError(Place::whole("place"),
                   fmt::format("write a row and a column, from 1,1 to {},{}", size.height, size.width));
}

Board generated_floor(FloorKind kind, const std::string& seed) {
  if (seed.empty()) throw InputError(Place::whole("seed"), "write a number or a word");
  const Campaign campaign(builtin_endless(kind, printable(seed)));
  return make_floor(campaign.game(), 1, campaign.floor_settings());
}

}  // namespace

void Editor::ask_size() {
  const Size size = draft_.board().grid.size();
  ask_text(text_question("Resize", fmt::format("Columns x rows, up to {0}x{0}.", kMaxBoardSide),
                         fmt::format("{}x{}", size.width, size.height)),
           [this](const std::string& text) { resize(draft_, parse_size(text)); });
}

void Editor::ask_edge() {
  const std::vector<Choice> edges{{"Top", 't'}, {"Right", 'r'}, {"Bottom", 'b'}, {"Left", 'l'}};
  ask_choice({QuestionKind::Choice, "Move an edge", "", edges}, [this, edges](std::size_t chosen) {
    ask_text(text_question(edges[chosen].label + " edge", "How many cells to add; -2 cuts two.", "1"),
             [this, edge = kStraightDirections[chosen]](const std::string& text) {
               const auto number = parse_integer(text);
               if (!number) throw InputError(Place::whole("cells"), "write a number, such as 3 or -2");
               const auto cells =
                   static_cast<int>(std::clamp<std::int64_t>(*number, -kMaxBoardSide, kMaxBoardSide));
               move_edge(draft_, edge, cells);
               if (edge == Direction::Up || edge == Direction::Left)
                 easel_.cursor = easel_.cursor - delta(edge) * cells;
               easel_.take_tool(easel_.tool);
             });
  });
}

void Editor::ask_setting() {
  const std::vector<std::string> named = draft_.board().settings.assignments();
  ask_text(
      text_question("Setting",
                    "NAME=VALUE, as in requiredCount=3. NAME= restores the default. "
                    "gp --settings lists them all.\n" +
                        (named.empty() ? "No settings" : fmt::format("Settings: {}", fmt::join(named, " ")))),
      [this](const std::string& text) {
        if (text.empty()) return;
        assign_setting(draft_, text);
        say(fmt::format("Set {}{}", text, text.ends_with('=') ? "its default" : ""));
      });
}

void Editor::ask_place() {
  ask_text(
      text_question("Go to", "Row, column.", fmt::format("{},{}", easel_.cursor.y + 1, easel_.cursor.x + 1)),
      [this](const std::string& text) { easel_.jump(parse_place(text, draft_.board().grid.size())); });
}

void Editor::ask_piece() {
  const std::vector<Swatch> pieces = palette_order(draft_.board());
  Question question{.kind = QuestionKind::Choice, .title = "Pieces", .preferred = easel_.brush_place(pieces)};
  for (const Swatch& piece : pieces) {
    const PaletteEntry entry = entry_for(draft_.board(), piece);
    question.choices.push_back({fmt::format("{:<12} {}", entry.name, entry.help),
                                entry.glyph == ' ' ? U'\0' : static_cast<char32_t>(entry.glyph)});
  }
  ask_choice(std::move(question), [this, pieces](std::size_t chosen) { easel_.take(pieces[chosen]); });
}

void Editor::ask_glyph() {
  ask_text({QuestionKind::Glyph, "Paint", "Type a glyph."}, [this](std::string_view text) {
    const char32_t glyph = text.empty() ? U' ' : take_character(text);
    if (!easel_.type(glyph)) say(fmt::format("No piece has the glyph '{}'", to_utf8(glyph)), Tone::Aside);
  });
}

void Editor::ask_door() {
  ask_choice({QuestionKind::Choice,
              "Door",
              "",
              {{"Entry: the way in", 'e'},
               {"Exit: opens with enough diamonds", 'x'},
               {"Open exit", 'o'},
               {"Gate: a door within the board", 'g'}}},
             [this](std::size_t role) {
               constexpr std::array kRoles{Tile::Entry, Tile::ClosedExit, Tile::OpenExit, Tile::Gate};
               place_piece(draft_, easel_.cursor, {kRoles[role]});
             });
}

void Editor::ask_fixture() {
  enum class Choice : std::uint8_t { Zone, Sign, Door, Lock, Remove };
  ask_choice({QuestionKind::Choice,
              "At the cursor",
              "",
              {{easel_.selection ? "Make the selection a zone" : "Draw a zone", 'z'},
               {"Write a sign", 's'},
               {"Put a door", 'd'},
               {"Lock the door", 'l'},
               {"Remove the zones, sign and lock", 'r'}}},
             [this](std::size_t chosen) {
               const Point at = easel_.cursor;
               const Tile tile = easel_.under_cursor().tile;
               switch (static_cast<Choice>(chosen)) {
                 case Choice::Zone:
                   if (easel_.selection) return ask_field(zone_field(draft_, *easel_.selection));
                   zone_corner_ = at;
                   return;
                 case Choice::Sign: return ask_field(sign_field(draft_, at));
                 case Choice::Door: return ask_door();
                 case Choice::Lock:
                   if (tile != Tile::Gate && tile != Tile::ClosedExit && tile != Tile::OpenExit)
                     return say("A lock goes on a gate or an exit; first put one here", Tone::Bad);
                   return ask_form("Lock", [this, at] { return lock_fields(draft_, at); });
                 case Choice::Remove:
                   amend_board(draft_, [at](Board& board) {
                     board.signs.erase(at);
                     board.locks.erase(at);
                     std::erase_if(board.zones, [at](const Zone& zone) { return zone.area.contains(at); });
                   });
               }
             });
}

void Editor::ask_map(const std::string& text, const std::string& initial) {
  ask_text(text_question("Import", text, initial), [this](const std::string& name) {
    request(ReadLevel{name, [this, name](const Game& game, const Warnings&) {
                        if (game.boards.size() != 1)
                          return ask_map("This is a whole game; name a file of one board.", name);
                        attempt([&] { draft_.become(game.boards.front()); });
                      }});
  });
}

void Editor::ask_starting_point() {
  enum class Source : std::uint8_t { Blank, Floor, Cave, Map };
  ask_choice({QuestionKind::Choice,
              "Start from",
              "This replaces the draft; u brings it back.",
              {{"A blank board", 'b'},
               {"A generated dungeon floor", 'f'},
               {"A generated cave", 'c'},
               {"An imported map", 'm'}}},
             [this](std::size_t chosen) {
               const auto source = static_cast<Source>(chosen);
               if (source == Source::Blank) return draft_.become(blank_board());
               if (source == Source::Map)
                 return ask_map("The file of a board or a map, in any format that gc reads.", "");
               ask_text(text_question("Seed", "The same seed always gives the same floor.",
                                      options_.fresh_seed ? options_.fresh_seed() : ""),
                        [this, source](const std::string& seed) {
                          draft_.become(generated_floor(
                              source == Source::Cave ? FloorKind::Cave : FloorKind::Dungeon, seed));
                        });
             });
}

}  // namespace grotto::edit
