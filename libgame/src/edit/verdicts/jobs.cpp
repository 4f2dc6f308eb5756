#include "edit/verdicts/jobs.hpp"

#include "check/stored_proofs.hpp"
#include "edit/verdicts/problems.hpp"

namespace grotto::edit {
namespace {

void prove(const Game& game, SearchBudget& budget, const KeepGoing& may_finish, Finding& finding) {
  const Campaign campaign(game);
  const Report report = check_campaign(campaign, 1, budget, 1, {.may_finish = may_finish});
  finding.proof = proof_to_keep(campaign, report);
  BoardAnalysis& analysis = finding.analysis.emplace();
  analysis.verdict = report.verdict;
  analysis.is_par_proved = report.is_par_proved;
  analysis.difficulty = report.difficulty();
}

}  // namespace

Finding run_job(const Job& job, SearchBudget& time, const KeepGoing& may_finish,
                const std::function<void(const Finding&)>& on_news) {
  Finding finding{job.id};
  const Board& board = job.game.boards.front();
  try {
    if (job.kind == JobKind::Proof) {
      prove(job.game, time, may_finish, finding);
    } else if (job.kind == JobKind::Verdict) {
      SearchBudget budget(job.positions, time);
      finding.analysis = analyze_board(board, job.settings, AnalysisDepth::VerdictOnly, budget);
      finding.is_cut_short =
          budget.is_over() && !time.is_over() && finding.analysis->verdict.answer != Answer::Impossible;
    } else {
      finding.problems = list_problems(board, job.settings);
      on_news(finding);
      finding.analysis =
          analyze_board(board, job.settings, AnalysisDepth::Whole, time, [&](const BoardAnalysis& news) {
            on_news({job.id, finding.problems, news});
          });
    }
  } catch (const InputError& error) {
    // A game that cannot be judged must still be saved.
    finding.analysis.emplace().verdict = Verdict::unknown(error.what());
  }
  return finding;
}

}  // namespace grotto::edit
