#include "web/engine/board_cells.hpp"

#include "play/view/visibility.hpp"

namespace grotto::web {

std::vector<Cue> BoardCells::follow(const View& view) {
  const int steps = view.run->state().steps;
  if (steps == steps_ && view.arrivals == arrivals_ && view.rounds_left == rounds_left_) return {};
  const auto shown = [&](Point p) { return on_screen(view.stage->settings, view.board->terrain.size(), p); };
  if (steps != steps_)
    step_start_ = steps_ >= 0 && steps == steps_ + 1 ? std::optional(board_) : std::nullopt;
  std::vector<Cue> cues;
  if (view.rounds_left == 0 && step_start_)
    cues = cues_of_step(*view.run, *std::exchange(step_start_, std::nullopt));
  for (Cue& cue : cues) cue.at = shown(cue.at);
  motions_.clear();
  if (view.arrivals == arrivals_ && std::abs(steps - steps_) <= 1) {
    for (const auto& [to, from] : motions_between(board_, *view.board)) motions_[shown(to)] = shown(from);
  }
  board_ = *view.board;
  steps_ = steps;
  rounds_left_ = view.rounds_left;
  arrivals_ = view.arrivals;
  ++changes_;
  return cues;
}

const std::vector<BoardCells::Cell>& BoardCells::cells(const View& view, Area area) {
  const SceneFigures scene(view.scene, view.run->campaign().catalog(), area);
  Highlights highlights = view.highlights;
  if (view.borders) mark_borders(highlights, *view.borders, view.scene, area);
  cells_.clear();
  for_each_point(area.size, [&](Point offset) {
    const Point p = area.corner + offset;
    const CellFigures figures = scene.at(p);
    const bool is_dark = scene.view(p).light == Light::Dark;
    const auto motion = motions_.find(p);
    const Point from = motion == motions_.end() || is_dark ? Point{} : motion->second - p;
    const auto highlight = highlights.find(p);
    cells_.push_back({id_of(figures.floor), id_of(figures.paving), id_of(figures.mark), id_of(figures.ground),
                      id_of(figures.top), id_of(figures.badge), from.x, from.y, scene.view(p).health_percent,
                      is_dark ? 1 : 0,
                      highlight == highlights.end() ? 0 : static_cast<std::int32_t>(highlight->second) + 1});
  });
  return cells_;
}

FigureId BoardCells::id_of(const std::optional<Figure>& figure) {
  if (!figure) return {};
  const auto [known, is_new] = ids_.try_emplace(figure->key(), static_cast<FigureId>(figures_.size() + 1));
  if (is_new) figures_.push_back(*figure);
  return known->second;
}

}  // namespace grotto::web
