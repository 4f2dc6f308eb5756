#pragma once

#include <vector>
#include "check/best_arrivals.hpp"
#include "check/game_problem.hpp"
#include "check/segments.hpp"
#include "solve/search/exhaustive.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// Shortens the win of a game, and tries to prove that none is shorter.
class ParSearch {
 public:
  // Refers to the goal and to the moves, which must win it and are kept winning.
  ParSearch(const GameProblem& goal, Moves& moves);

  // In about half a second a stage at most.
  void try_quickly(SearchBudget& budget);
  // After that: until each stage is proved or too large, or the budget is over.
  void try_fully(SearchBudget& budget);

  bool is_proved() const;
  // For a stage of a chain, counted from the first that is played: no hero could cross it sooner.
  bool is_proved(std::size_t stage) const;

 private:
  enum class Standing : std::uint8_t {
    Open,
    Proved,
    TooLarge,
    // It is small, but what is shortest there depends on the other stages.
    DependsOnOthers,
  };

  bool goes_straight_through() const;
  void search_stages(std::int64_t positions, SearchBudget& budget);
  // `is_all_plain` says that nothing of a catalog can have been met up to its end.
  Standing search_stage(const Segment& segment, std::size_t first_move, bool is_all_plain,
                        std::int64_t positions, SearchBudget& budget);
  bool replace(const Segment& segment, std::size_t first_move, const Moves& better, SearchBudget& budget);
  void search_whole_game(std::int64_t positions, SearchBudget& budget);

  const GameProblem& goal_;
  Moves& moves_;
  BestArrivals arrivals_;
  // Empty unless the win goes through a chain of drawn stages, each once.
  std::vector<Standing> stages_;
  Standing whole_ = Standing::Open;
};

}  // namespace grotto
