#include "edit/verdicts/stage_verdicts.hpp"

#include <algorithm>

#include "edit/draft/stage_import.hpp"

namespace grotto::edit {
namespace {

// What a stage may search in each round. One that is not settled waits until the others have had theirs.
constexpr std::array<std::int64_t, 3> kPositionsByRound{60'000, 1'000'000, SearchBudget::kUnlimited};

}  // namespace

std::optional<Job> StageVerdicts::next_job(const std::vector<Board>& stages, const Overrides& settings) {
  std::size_t round = kPositionsByRound.size();
  for (std::size_t index = 0; index < stages.size() && round > 0; ++index) {
    const std::size_t place = place_of(stages, index);
    if (place == judgements_.size())
      judgements_.push_back({stages[index], supplies_for_stage(stages, index)});
    if (judgements_[place].round < round) awaited_ = place;
    round = std::min(round, judgements_[place].round);
  }
  if (round == kPositionsByRound.size()) return std::nullopt;
  const Judgement& next = judgements_[awaited_];
  return Job{0, JobKind::Verdict, Game::of(next.board), next.supplies.under(settings),
             kPositionsByRound[round]};
}

void StageVerdicts::take(const Finding& finding) {
  Judgement& judgement = judgements_.at(awaited_);
  BoardAnalysis analysis = finding.analysis.value_or(BoardAnalysis{});
  judgement.round = finding.is_cut_short ? judgement.round + 1 : kPositionsByRound.size();
  if (finding.is_cut_short && analysis.verdict.answer == Answer::Unknown) return;
  if (finding.is_cut_short) analysis.difficulty.reset();
  judgement.words = starts_of(judgement.board).empty()
                        ? Paragraph{"Not playable yet: no start (J)", Tone::Bad}
                        : verdict_in_words(analysis);
  // What a hero brings from earlier stages may still win it.
  if (analysis.verdict.answer == Answer::Impossible && judgement.board.settings.resolve().carry)
    judgement.words.text.insert(judgement.words.text.find(':'), " alone");
}

Paragraph StageVerdicts::on(const std::vector<Board>& stages, std::size_t index) const {
  const std::size_t place = place_of(stages, index);
  return place < judgements_.size() ? judgements_[place].words : Paragraph{kSolving};
}

std::size_t StageVerdicts::place_of(const std::vector<Board>& stages, std::size_t index) const {
  const Overrides supplies = supplies_for_stage(stages, index);
  const auto found = std::find_if(judgements_.begin(), judgements_.end(), [&](const Judgement& judgement) {
    return judgement.supplies == supplies && judgement.board == stages[index];
  });
  return to_index(found - judgements_.begin());
}

}  // namespace grotto::edit
