#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "model/catalog.hpp"
#include "sim/cell.hpp"

namespace grotto {

// A catalog's lists multiply: a thousand creatures may each try a thousand abilities on a thousand allies. So
// a step counts each row, creature and cell that it looks at on a catalog's behalf, and past this many it
// leaves the rest undone.
inline constexpr std::int64_t kMostCatalogWork = 10'000'000;
// This much work takes about as long as a search spends on one position with creatures.
inline constexpr std::int64_t kCatalogWorkToAPosition = 4096;

// The part of a Workspace that creatures and items use. The Step knows which of the lists are up to date.
struct CatalogWork {
  // The work of the last step. This depends on the state alone.
  std::int64_t spent = 0;

  // How many of each kind are alive.
  std::vector<int> living;
  // The numbers of the creatures that may need healing.
  std::vector<std::size_t> wounded;
  // While deaths are being settled: the kinds whose dying out has been announced already.
  std::vector<CreatureKindId> died_out;
  // The cells whose piles are about to be removed.
  std::vector<CellIndex> swept;
};

}  // namespace grotto
