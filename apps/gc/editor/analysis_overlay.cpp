#include "gc/editor/analysis_overlay.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "text/analysis_text.hpp"

namespace grotto::editor {

ui::Span verdict_in_words(const Verdict& verdict, bool is_par_proved, std::optional<Difficulty> difficulty) {
  if (verdict.answer == Answer::Beatable) {
    const std::string rating =
        difficulty ? fmt::format(" ({}, {}/10)", difficulty->name(), difficulty->points) : "";
    return {"Beatable, " + par_in_words(verdict.moves.size(), is_par_proved) + rating, ui::kGood};
  }
  if (verdict.answer == Answer::Impossible) return {"Impossible: " + verdict.reason, ui::kBad};
  return {"Unknown: " + verdict.reason, ui::kAccent};
}

ui::Span AnalysisOverlay::summary(const std::vector<std::string>& problems) const {
  const std::string listed = fmt::to_string(fmt::join(problems, ", "));
  if (!result) return problems.empty() ? ui::Span{"Solving...", ui::kFaint} : ui::Span{listed, ui::kBad};
  if (!result->start && !problems.empty()) return {"Not playable yet: " + listed, ui::kBad};
  if (result->verdict.answer == Answer::Impossible && problems.size() > 1)
    return {"Impossible: " + listed, ui::kBad};
  ui::Span verdict = verdict_in_words(result->verdict, result->is_par_proved, result->difficulty);
  if (result->verdict.answer != Answer::Impossible && !problems.empty()) verdict.text += "; " + listed;
  if (!result->findings) return verdict;
  const StageAnalysis& findings = *result->findings;
  if (const auto& shortcut = findings.shortcut)
    verdict = {fmt::format("Shortcut: {} steps, not your {}; F5 plays it. {}", shortcut->found,
                           shortcut->intended, verdict.text),
               ui::kAccent};
  if (const std::string needs = needs_in_words(findings); !needs.empty()) verdict.text += "; needs " + needs;
  if (!findings.idle.empty()) verdict.text += fmt::format("; {} idle", findings.idle.size());
  return verdict;
}

std::string AnalysisOverlay::in_full(const std::vector<std::string>& problems) const {
  constexpr std::size_t kMostIdleListed = 6;
  std::string text = summary(problems).text;
  if (!result || !result->findings) return text;
  const StageAnalysis& findings = *result->findings;
  std::vector<std::string> spare;
  for (const Use& use : findings.uses) {
    if (use.without.answer == Answer::Beatable) spare.push_back(printable(use.name));
  }
  if (!spare.empty())
    text += fmt::format("\n\nIt can be won without any one of: {}.", fmt::join(spare, ", "));
  if (!findings.idle.empty())
    text += fmt::format("\n\n{}, and marked by the last overlay of F4: {}.",
                        findings.is_idle_proved ? "Idle" : "Perhaps idle",
                        idle_in_words(findings.idle, kMostIdleListed));
  if (findings.shortcut) text += fmt::format("\n\nThe shortcut takes {}.", in_words(*findings.shortcut));
  return text;
}

Scene AnalysisOverlay::scene(const Board& board) const {
  if (playback) return scene_of(*playback->stage, playback->state);
  if (overlay == Overlay::Fallen && result && result->fallen &&
      result->fallen->stage->board->grid.size() == board.grid.size())
    return scene_of(*result->fallen->stage, result->fallen->state);
  return scene_of(board);
}

void mark_area(Highlights& highlights, Area area, ui::Rect window, Highlight highlight) {
  for_each_point(window.size, [&](Point p) {
    if (area.contains(window.origin + p)) highlights.emplace(window.origin + p, highlight);
  });
}

void AnalysisOverlay::mark(Highlights& highlights, ui::Rect window) const {
  if (outline) mark_area(highlights, *outline, window, Highlight::Selected);
  if (!result || playback) return;
  const auto mark_all = [&](const std::vector<Point>& cells, Highlight highlight) {
    for (const Point cell : cells) {
      if (window.size.contains(cell - window.origin)) highlights.emplace(cell, highlight);
    }
  };
  mark_all(result->verdict.marks, Highlight::Problem);
  if (overlay == Overlay::Solution) mark_all(result->path, Highlight::Path);
  if (overlay == Overlay::OutOfReach) mark_all(result->out_of_reach, Highlight::Problem);
  if (!result->findings) return;
  if (const auto& shortcut = result->findings->shortcut) mark_all({shortcut->fork}, Highlight::Omen);
  if (overlay != Overlay::Idle) return;
  for (const DrawnPiece& piece : result->findings->idle) mark_all({piece.at}, Highlight::Problem);
}

}  // namespace grotto::editor
