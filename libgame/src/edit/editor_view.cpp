#include <fmt/format.h>

#include "edit/editor.hpp"
#include "text/descriptions.hpp"
#include "text/phrases.hpp"

namespace grotto::edit {
namespace {

std::string placed_in_words(const Placed& placed) {
  std::vector<std::string> facts;
  if (!placed.name.empty()) facts.push_back(placed.name);
  if (placed.count != 1) facts.push_back(fmt::format("x{}", placed.count));
  if (placed.level > 0) facts.push_back(fmt::format("level {}", placed.level));
  if (!placed.champion.empty()) facts.push_back("the champion " + placed.champion);
  return fmt::format("Placed: {}.", fmt::join(facts, ", "));
}

// The lock, sign and zones at the cursor.
std::string fixtures_in_words(const Board& board, Point cursor) {
  std::vector<std::string> parts;
  if (const auto lock = board.locks.find(cursor); lock != board.locks.end())
    parts.push_back("Locked. " + lock_in_words(board, lock->second));
  if (const auto placed = board.placed.find(cursor); placed != board.placed.end())
    parts.push_back(placed_in_words(placed->second));
  if (const auto door = board.destinations.find(cursor); door != board.destinations.end())
    parts.push_back("Leads to " + door->second + ".");
  for (const Zone& zone : board.zones) {
    if (zone.area.contains(cursor)) parts.push_back("Zone: " + zone.name + ".");
  }
  if (const auto sign = board.signs.find(cursor); sign != board.signs.end())
    parts.push_back("Sign: " + sign->second);
  return fmt::to_string(fmt::join(parts, " "));
}

Paragraph no_verdict() { return {"No verdict until the text is mended", Tone::Bad}; }

// Marks the cells of the area that are in the window and have no highlight yet.
void mark_area(Highlights& highlights, Area area, Area window, Highlight highlight) {
  for_each_point(window.size, [&](Point p) {
    if (area.contains(window.corner + p)) highlights.emplace(window.corner + p, highlight);
  });
}

}  // namespace

Paragraph Editor::news() const {
  if (watching_)
    return {
        fmt::format("Solution: step {} of {}; any key returns", watching_->played, watching_->moves.size()),
        Tone::Good};
  if (zone_corner_) return {"Arrows stretch the zone; Enter names it, Esc cancels", Tone::Aside};
  if (is_proving_) return {"Proving the game...", Tone::Aside};
  if (!message_.text.empty()) return message_;
  if (std::string fault = this->fault(); !fault.empty()) return {std::move(fault), Tone::Bad};
  return {screen_ == Screen::Board ? fixtures_in_words(draft_.board(), easel_.cursor) : "", Tone::Aside};
}

View Editor::view() const {
  View view;
  view.screen = screen_;
  view.mode = mode();
  view.title = options_.file;
  view.is_modified = draft_.modified();
  view.message = news();
  if (!asked_.empty()) view.question = asked_.back().question;
  if (screen_ == Screen::Stages) {
    view.name = draft_.game().credits.name;
    view.selected = draft_.stage();
    view.stages = draft_.stages().size();
    view.stage = [this](std::size_t index) {
      return StageRow{draft_.stages()[index].credits.name,
                      draft_.fault() ? no_verdict() : verdicts_.on(draft_.stages(), index)};
    };
    return view;
  }
  const Board& board = draft_.board();
  if (is_game()) view.title += fmt::format(" stage {}", draft_.stage() + 1);
  view.name = board.credits.name;
  view.board = &board;
  view.settings = board.settings.under(options_.settings).resolve();
  view.cursor = cursor();
  view.tool = easel_.tool;
  view.mirror = easel_.mirror;
  view.overlay = overlay_;
  view.shows_borders = options_.shows_borders;
  view.palette = palette_order(board);
  view.brush_place = easel_.brush_place(view.palette);
  view.brush = entry_for(board, easel_.swatch());
  view.under_cursor = entry_for(board, swatch_at(board, view.cursor));
  view.verdict = draft_.fault() ? no_verdict() : findings_.summary();
  return view;
}

BoardPicture Editor::picture(Area window) const {
  const Board& board = draft_.board();
  BoardPicture picture{easel_.scene(window), {{cursor(), Highlight::Cursor}}};
  Highlights& marks = picture.highlights;
  if (watching_) {
    picture.scene = scene_of(*watching_->play.stage, watching_->play.state);
  } else if (overlay_ == Overlay::Fallen && !easel_.anchor && findings_.result && findings_.result->fallen) {
    picture.scene = scene_of(*findings_.result->fallen->stage, findings_.result->fallen->state);
  }
  if (const auto area =
          zone_corner_ ? area_between(*zone_corner_, easel_.cursor) : easel_.dragged_selection())
    mark_area(marks, *area, window, Highlight::Selected);
  if (!watching_) findings_.mark(marks, overlay_, window);
  for (const auto& lock : board.locks) marks.emplace(lock.first, Highlight::Door);
  for (const auto& sign : board.signs) marks.emplace(sign.first, Highlight::Target);
  for (const Zone& zone : board.zones) {
    if (zone.area.contains(easel_.cursor)) mark_area(marks, zone.area, window, Highlight::SpawnZone);
  }
  mark_borders(marks, borders_, picture.scene, window);
  return picture;
}

}  // namespace grotto::edit
