#include "edit/verdicts/findings.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "text/analysis_text.hpp"

namespace grotto::edit {

Paragraph verdict_in_words(const BoardAnalysis& analysis) {
  const Verdict& verdict = analysis.verdict;
  const std::optional<Difficulty>& difficulty = analysis.difficulty;
  if (verdict.answer == Answer::Beatable) {
    const std::string rating =
        difficulty ? fmt::format(" ({}, {}/10)", difficulty->name(), difficulty->points) : "";
    return {"Beatable, " + par_in_words(verdict.moves.size(), analysis.is_par_proved) + rating, Tone::Good};
  }
  if (verdict.answer == Answer::Impossible) return {"Impossible: " + verdict.reason, Tone::Bad};
  return {"Unknown: " + verdict.reason, Tone::Aside};
}

Paragraph Findings::summary() const {
  const std::string listed = fmt::to_string(fmt::join(problems, ", "));
  if (!result) return problems.empty() ? Paragraph{kSolving} : Paragraph{listed, Tone::Bad};
  if (!result->start && !problems.empty()) return {"Not playable yet: " + listed, Tone::Bad};
  if (result->verdict.answer == Answer::Impossible && problems.size() > 1)
    return {"Impossible: " + listed, Tone::Bad};
  Paragraph verdict = verdict_in_words(*result);
  if (result->verdict.answer != Answer::Impossible && !problems.empty()) verdict.text += "; " + listed;
  if (!result->findings) return verdict;
  const StageAnalysis& findings = *result->findings;
  if (const auto& shortcut = findings.shortcut)
    verdict = {fmt::format("Shortcut: {} steps, not your {}; F5 plays it. {}", shortcut->found,
                           shortcut->intended, verdict.text),
               Tone::Aside};
  if (const std::string needs = needs_in_words(findings); !needs.empty()) verdict.text += "; needs " + needs;
  if (!findings.idle.empty()) verdict.text += fmt::format("; {} idle", findings.idle.size());
  return verdict;
}

std::string Findings::in_full() const {
  constexpr std::size_t kMostIdleListed = 6;
  std::string text = summary().text;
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

void Findings::mark(Highlights& highlights, Overlay overlay, Area window) const {
  if (!result) return;
  const auto mark_all = [&](const std::vector<Point>& cells, Highlight highlight) {
    for (const Point cell : cells) {
      if (window.contains(cell)) highlights.emplace(cell, highlight);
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

}  // namespace grotto::edit
