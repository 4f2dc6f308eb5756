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
    const Survey survey = survey_board(board, settings, effort);
    // What a hero brings from earlier stages may still win it.
    if (survey.verdict.answer == Answer::Impossible)
      return Judgement{board, {"Impossible alone: " + survey.verdict.reason, ui::kBad}};
    return Judgement{board, verdict_in_words(survey.verdict, survey.difficulty)};
  });
}

void StageList::draw(ui::Canvas& canvas, ui::Rect area, const std::vector<Board>& stages,
                     std::size_t selected) const {
  if (stages.empty()) canvas.text(area.origin, "No stages yet: a adds a file, n a new one", ui::kAccent);
  const int name_width = std::min(24, area.size.width / 3);
  const std::size_t rows = slot(std::max(1, area.size.height));
  const std::size_t first = selected / rows * rows;
  for (std::size_t index = first; index < std::min(first + rows, stages.size()); ++index) {
    const std::string& name = stages[index].credits.name;
    const std::string label =
        fmt::format("{}{:>2} {}", index == selected ? '>' : ' ', index + 1,
                    ui::padded(ui::elided(name.empty() ? "(no name)" : name, name_width), name_width));
    const Judgement* judgement = judgement_of(stages[index]);
    ui::draw_line(canvas, area.origin + Point{0, static_cast<int>(index - first)},
                  {{label, index == selected ? ui::kSelected : ui::kPlain},
                   {" "},
                   judgement != nullptr ? judgement->words : ui::Span{"Solving...", ui::kFaint}},
                  area.size.width);
  }
}

const StageList::Judgement* StageList::judgement_of(const Board& board) const {
  const auto found = std::find_if(judgements_.begin(), judgements_.end(),
                                  [&](const Judgement& judgement) { return judgement.board == board; });
  return found == judgements_.end() ? nullptr : &*found;
}

}  // namespace grotto::editor
