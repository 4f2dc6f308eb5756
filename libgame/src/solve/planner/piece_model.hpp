#pragma once

#include <optional>
#include <vector>
#include "solve/problem.hpp"
#include "solve/search_budget.hpp"

namespace grotto {

// One of the model's cells. They count from 1, and 0 stands for every wall.
using Spot = std::uint16_t;

// With the hero on `stance`, an action takes a piece from one spot to another.
struct PieceMove {
  Spot from = 0;
  Spot to = 0;
  Spot stance = 0;
  Spot hero_to = 0;
  Direction direction{};
  // A heavy piece takes several.
  std::uint8_t presses = 1;

  PieceMove reversed() const { return {to, from, hero_to, stance, direction, presses}; }
};

// Pieces that move alike and are wanted in the same places.
struct PieceKind {
  // By the spot that they start from.
  std::vector<std::vector<PieceMove>> moves;
  std::vector<Spot> starts;
  std::vector<Spot> targets;
  // How many must end on targets.
  std::size_t needed = 0;

  bool has_spares() const { return starts.size() > needed; }
};

// A board as a hero, and pieces that move one at a time and are in each other's way. It is learned by trying
// the real step on each piece alone, so it takes in pushing, pulling, slopes and pads without knowing of
// them. It may be wrong about pieces that meet, so a plan counts only once it has been played.
struct PieceModel {
  // Nothing unless the win conditions ask for pieces to be brought somewhere.
  static std::optional<PieceModel> learn(const Problem& problem, SearchBudget& budget);

  // The same with time running backward, from the targets to the starts. Nothing if that has no one
  // beginning.
  std::optional<PieceModel> reversed() const;

  std::span<const Spot> walks_from(Spot spot) const { return {&walks[spot * directions], directions}; }

  std::size_t spot_count = 0;
  std::size_t directions = 0;
  // For each spot, where a walk in each direction ends.
  std::vector<Spot> walks;
  // For each walk, the spot whose piece it would drag along, if any. Empty if no piece is ever pulled.
  std::vector<Spot> pulled_spots;
  std::vector<PieceKind> kinds;
  // 0 if the hero may begin anywhere.
  Spot hero = 0;
  // Nothing was seen to happen that the model leaves out.
  bool is_whole = true;
};

}  // namespace grotto
