#include "gc/editor_insight.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace grotto::editor {

ui::Span verdict_in_words(const Verdict& verdict, Difficulty difficulty) {
  if (verdict.answer == Answer::Beatable) {
    return {fmt::format("Beatable in {} ({}, {}/10)", counted(std::ssize(verdict.moves), "step"),
                        difficulty.name(), difficulty.points),
            ui::kGood};
  }
  if (verdict.answer == Answer::Impossible) return {"Impossible: " + verdict.reason, ui::kBad};
  return {"Unknown: " + verdict.reason, ui::kAccent};
}

ui::Span Insight::summary(const std::vector<std::string>& problems) const {
  const std::string listed = fmt::to_string(fmt::join(problems, ", "));
  if (!survey) return problems.empty() ? ui::Span{"Solving...", ui::kFaint} : ui::Span{listed, ui::kBad};
  if (!survey->start && !problems.empty()) return {"Not playable yet: " + listed, ui::kBad};
  if (survey->verdict.answer == Answer::Impossible && problems.size() > 1)
    return {"Impossible: " + listed, ui::kBad};
  ui::Span verdict = verdict_in_words(survey->verdict, survey->difficulty);
  if (survey->verdict.answer != Answer::Impossible && !problems.empty()) verdict.text += "; " + listed;
  return verdict;
}

ui::Scene Insight::scene(const Board& board) const {
  if (film) return ui::scene_of(*film->stage, film->state);
  if (overlay == Overlay::Fallen && survey && survey->fallen &&
      survey->fallen->stage->board.grid.size() == board.grid.size())
    return ui::scene_of(*survey->fallen->stage, survey->fallen->state);
  return ui::scene_of(board);
}

void mark_area(ui::Highlights& highlights, Area area, ui::Rect window, ui::Highlight highlight) {
  for_each_point(window.size, [&](Point p) {
    if (area.contains(window.origin + p)) highlights.emplace(window.origin + p, highlight);
  });
}

void Insight::mark(ui::Highlights& highlights, ui::Rect window) const {
  if (outline) mark_area(highlights, *outline, window, ui::Highlight::Selected);
  if (!survey || film) return;
  const auto mark_all = [&](const std::vector<Point>& cells, ui::Highlight highlight) {
    for (const Point cell : cells) {
      if (window.size.contains(cell - window.origin)) highlights.emplace(cell, highlight);
    }
  };
  mark_all(survey->verdict.marks, ui::Highlight::Problem);
  if (overlay == Overlay::Solution) mark_all(survey->path, ui::Highlight::Path);
  if (overlay == Overlay::OutOfReach) mark_all(survey->out_of_reach, ui::Highlight::Problem);
}

}  // namespace grotto::editor
