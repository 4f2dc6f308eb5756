#include "gc/editor/stage_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gc/editor/status_line.hpp"

namespace grotto::editor {
namespace {

constexpr int kMessageRows = 3;

// The keys, in words that fit the width.
std::vector<std::string_view> game_keys(int width) {
  if (width < 76) return {"? help  Ctrl-S save  t test  Esc leave", "Enter edit  a add  n new  Del remove"};
  return {"? help  Ctrl-S save  t test  Esc leave  u undo  Enter edit  a add a file",
          "n new stage  [ ] move up, down  Del remove  x take out as a file  F2 name"};
}

}  // namespace

void StageList::draw(ui::Canvas& canvas, const edit::View& view) {
  const Size size = canvas.size();
  ui::draw_line(canvas, {0, 0},
                {{view.title, ui::kTitle},
                 {view.is_modified ? " (unsaved)" : "", ui::kStrong},
                 {"  " + view.name},
                 {"  " + counted(static_cast<long long>(view.stages), "stage"), ui::kFaint}},
                size.width);
  const std::vector<std::string_view> keys = game_keys(size.width);
  std::vector<std::string> message = ui::fitted(view.message.text, {size.width, kMessageRows});
  if (message.empty()) message.emplace_back();
  int row = size.height - static_cast<int>(keys.size() + message.size());
  draw_rows(canvas, {{0, 2}, {size.width, row - 2}}, view);
  for (const std::string& line : message) canvas.text({0, row++}, line, ui::style_of(view.message.tone));
  for (const std::string_view line : keys) canvas.text({0, row++}, line, ui::kAccent);
}

void StageList::draw_rows(ui::Canvas& canvas, ui::Rect area, const edit::View& view) {
  if (view.stages == 0) canvas.text(area.origin, "No stages yet: a adds a file, n a new one", ui::kAccent);
  const int name_width = std::min(24, area.size.width / 3);
  const std::size_t page = to_index(std::max(1, area.size.height));
  const std::size_t first = view.selected / page * page;
  const std::size_t end = std::min(first + page, view.stages);
  rows_ = {{area.origin, {area.size.width, static_cast<int>(end - first)}}, static_cast<int>(first)};
  for (std::size_t index = first; index < end; ++index) {
    const edit::StageRow stage = view.stage(index);
    const bool is_selected = index == view.selected;
    const std::string label = fmt::format(
        "{}{:>2} {}", is_selected ? '>' : ' ', index + 1,
        ui::padded(ui::elided(stage.name.empty() ? "(no name)" : stage.name, name_width), name_width));
    ui::draw_line(canvas, area.origin + Point{0, static_cast<int>(index - first)},
                  {{label, is_selected ? ui::kSelected : ui::kPlain}, {" "}, verdict_span(stage.verdict)},
                  area.size.width);
  }
}

std::optional<edit::Input> StageList::input_for(ui::Key report) const {
  if (const int way = ui::list_motion(report, 1, 1); way != 0) return edit::Move{Direction::Down, way};
  const std::optional<int> stage = rows_.item_at(report.at);
  if (!stage || !report.is(ui::Key::LeftButton)) return std::nullopt;
  return edit::PointAtStage{to_index(*stage)};
}

}  // namespace grotto::editor
