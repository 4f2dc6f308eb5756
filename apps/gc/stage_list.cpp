#include "gc/stage_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gc/editor_insight.hpp"

namespace grotto::editor {

void StageList::judge(const std::vector<Board>& stages) {
  if (std::optional<Judgement> judgement = solver_.take()) judgements_.push_back(std::move(*judgement));
  if (solver_.is_busy()) return;
  const auto next = std::find_if(stages.begin(), stages.end(),
                                 [&](const Board& board) { return judgement_of(board) == nullptr; });
  if (next == stages.end()) return;
  solver_.start([board = *next, settings = settings_](Effort& effort) {
    const Survey survey = survey_board(board, settings, SurveyDepth::VerdictOnly, effort);
    // What a hero brings from earlier stages may still win it.
    if (survey.verdict.answer == Answer::Impossible)
      return Judgement{board, {"Impossible alone: " + survey.verdict.reason, ui::kBad}};
    return Judgement{board, verdict_in_words(survey.verdict, survey.difficulty)};
  });
}

void StageList::draw(ui::Canvas& canvas, ui::Rect area, const std::vector<Board>& stages,
                     std::size_t selected) {
  if (stages.empty()) canvas.text(area.origin, "No stages yet: a adds a file, n a new one", ui::kAccent);
  const int name_width = std::min(24, area.size.width / 3);
  const std::size_t rows = slot(std::max(1, area.size.height));
  const std::size_t first = selected / rows * rows;
  first_ = first;
  drawn_ = {area.origin, {area.size.width, static_cast<int>(std::min(rows, stages.size() - first))}};
  for (std::size_t index = first; index < std::min(first + rows, stages.size()); ++index) {
    const std::string& name = stages[index].credits.name;
    const std::string label =
        fmt::format("{}{:>2} {}", index == selected ? '>' : ' ', index + 1,
                    ui::padded(ui::elided(name.empty() ? "(no name)" : name, name_width), name_width));
    ui::draw_line(canvas, area.origin + Point{0, static_cast<int>(index - first)},
                  {{label, index == selected ? ui::kSelected : ui::kPlain}, {" "}, verdict_on(stages[index])},
                  area.size.width);
  }
}

std::optional<std::size_t> StageList::stage_at(Point at) const {
  if (at.y < drawn_.origin.y || at.y >= drawn_.bottom()) return std::nullopt;
  return first_ + slot(at.y - drawn_.origin.y);
}

ui::Span StageList::verdict_on(const Board& board) const {
  const Judgement* judgement = judgement_of(board);
  return judgement != nullptr ? judgement->words : ui::Span{"Solving...", ui::kFaint};
}

const StageList::Judgement* StageList::judgement_of(const Board& board) const {
  const auto found = std::find_if(judgements_.begin(), judgements_.end(),
                                  [&](const Judgement& judgement) { return judgement.board == board; });
  return found == judgements_.end() ? nullptr : &*found;
}

}  // namespace grotto::editor
