#include "gc/editor/stage_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "edit/draft/stage_import.hpp"
#include "gc/editor/analysis_overlay.hpp"

namespace grotto::editor {

namespace {

// What a stage may search in each round. One that is not settled waits until the others have had theirs.
constexpr std::array<std::int64_t, 3> kPositionsByRound{60'000, 1'000'000, SearchBudget::kUnlimited};

ui::Span solving() { return {"Solving...", ui::kFaint}; }

}  // namespace

void StageList::judge(const std::vector<Board>& stages) {
  if (std::optional<Judgement> judgement = solver_.take()) {
    std::erase_if(judgements_, [&](const Judgement& old) {
      return old.supplies == judgement->supplies && old.board == judgement->board;
    });
    judgements_.push_back(std::move(*judgement));
  }
  if (solver_.is_busy()) return;
  std::size_t next = 0;
  std::size_t round = kPositionsByRound.size();
  for (std::size_t index = 0; index < stages.size() && round > 0; ++index) {
    const Judgement* judgement = judgement_of(stages, index);
    const std::size_t due = judgement != nullptr ? judgement->next_round : 0;
    if (due < round) next = index;
    round = std::min(round, due);
  }
  if (round == kPositionsByRound.size()) return;
  solver_.start([board = stages[next], supplies = supplies_for_stage(stages, next), settings = settings_,
                 round](SearchBudget& time) {
    SearchBudget budget(kPositionsByRound.at(round), time);
    const BoardAnalysis result =
        analyze_board(board, supplies.under(settings), AnalysisDepth::VerdictOnly, budget);
    const bool is_cut_short =
        budget.is_over() && !time.is_over() && result.verdict.answer != Answer::Impossible;
    return Judgement{board, supplies, result.verdict.answer,
                     is_cut_short && result.verdict.answer == Answer::Unknown
                         ? solving()
                         : verdict_in_words(result.verdict, result.is_par_proved,
                                            is_cut_short ? std::nullopt : result.difficulty),
                     is_cut_short ? round + 1 : kPositionsByRound.size()};
  });
}

void StageList::draw(ui::Canvas& canvas, ui::Rect area, const std::vector<Board>& stages,
                     std::size_t selected) {
  if (stages.empty()) canvas.text(area.origin, "No stages yet: a adds a file, n a new one", ui::kAccent);
  const int name_width = std::min(24, area.size.width / 3);
  const std::size_t rows = to_index(std::max(1, area.size.height));
  const std::size_t first = selected / rows * rows;
  first_ = first;
  drawn_ = {area.origin, {area.size.width, static_cast<int>(std::min(rows, stages.size() - first))}};
  for (std::size_t index = first; index < std::min(first + rows, stages.size()); ++index) {
    const std::string& name = stages[index].credits.name;
    const std::string label =
        fmt::format("{}{:>2} {}", index == selected ? '>' : ' ', index + 1,
                    ui::padded(ui::elided(name.empty() ? "(no name)" : name, name_width), name_width));
    ui::draw_line(canvas, area.origin + Point{0, static_cast<int>(index - first)},
                  {{label, index == selected ? ui::kSelected : ui::kPlain}, {" "}, verdict_on(stages, index)},
                  area.size.width);
  }
}

std::optional<std::size_t> StageList::stage_at(Point at) const {
  if (at.y < drawn_.origin.y || at.y >= drawn_.bottom()) return std::nullopt;
  return first_ + to_index(at.y - drawn_.origin.y);
}

ui::Span StageList::verdict_on(const std::vector<Board>& stages, std::size_t index) const {
  const Judgement* judgement = judgement_of(stages, index);
  if (judgement == nullptr) return solving();
  ui::Span words = judgement->words;
  // What a hero brings from earlier stages may still win it.
  if (judgement->answer == Answer::Impossible && stages[index].settings.resolve().carry)
    words.text.insert(words.text.find(':'), " alone");
  return words;
}

const StageList::Judgement* StageList::judgement_of(const std::vector<Board>& stages,
                                                    std::size_t index) const {
  const Overrides supplies = supplies_for_stage(stages, index);
  const auto found = std::find_if(judgements_.begin(), judgements_.end(), [&](const Judgement& judgement) {
    return judgement.supplies == supplies && judgement.board == stages[index];
  });
  return found == judgements_.end() ? nullptr : &*found;
}

}  // namespace grotto::editor
