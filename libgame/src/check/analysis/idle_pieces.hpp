#pragma once

#include <string>
#include <vector>
#include "check/analysis/arrival.hpp"
#include "check/analysis/best_win.hpp"

namespace grotto {

struct DrawnPiece {
  Point at;
  LayerId layer{};
  std::string name;
};

// Finds the pieces whose removal alone leaves par as it is, in rounds as BestWin does.
class IdlePieces {
 public:
  // Refers to the arrival.
  explicit IdlePieces(const Arrival& arrival);

  void improve(const BestWin& best, std::int64_t positions, SearchBudget& budget);
  bool can_improve() const;

  // Where par is not proved, these are the pieces that the best known win does without.
  std::vector<DrawnPiece> found() const;
  bool is_proved() const;

 private:
  struct Suspect {
    DrawnPiece piece;
    bool seems_idle = false;
    bool is_certain = false;
    bool is_given_up = false;
  };

  void examine(Suspect& suspect, const BestWin& best, std::int64_t positions, SearchBudget& budget) const;

  const Arrival& arrival_;
  std::vector<Suspect> suspects_;
  // What the suspects were examined against.
  std::size_t par_ = 0;
  bool was_proved_ = false;
  int rounds_ = 0;
};

}  // namespace grotto
