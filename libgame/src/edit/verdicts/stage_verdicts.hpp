#pragma once

#include "edit/verdicts/findings.hpp"
#include "edit/verdicts/jobs.hpp"

namespace grotto::edit {

// The verdict on each of a game's stages, for a hero with the game's starting supplies.
class StageVerdicts {
 public:
  // For the stage that has had the least work. Nothing once there is no more to learn.
  std::optional<Job> next_job(const std::vector<Board>& stages, const Overrides& settings);
  // What the last of those jobs found.
  void take(const Finding& finding);
  Paragraph on(const std::vector<Board>& stages, std::size_t index) const;

 private:
  // Kept by board, so that moving a stage costs no search.
  struct Judgement {
    Board board;
    Overrides supplies;
    Paragraph words{kSolving};
    // Past the last if there is no more to learn.
    std::size_t round = 0;
  };

  // The number of judgements if there is none.
  std::size_t place_of(const std::vector<Board>& stages, std::size_t index) const;

  std::vector<Judgement> judgements_;
  std::size_t awaited_ = 0;
};

}  // namespace grotto::edit
