#include "solve/par.hpp"

namespace grotto {

bool is_exploding(std::span<const std::size_t> layers, std::size_t depth, int patience) {
  constexpr std::size_t kLayersWatched = 4;
  constexpr std::size_t kSmallestWatched = 10'000;
  constexpr std::size_t kMostLayersForeseen = 16;
  // A search grows more slowly as it fills its space, so a forecast from its early layers is too high. It
  // gives up only if the forecast is far over the limit.
  const std::uint64_t hopeless = 40 * std::uint64_t{kMostProofPositions} * to_index(patience);
  if (layers.size() <= kLayersWatched || layers.back() < kSmallestWatched || depth <= layers.size())
    return false;
  std::uint64_t slowest_percent = 1000;
  for (std::size_t index = layers.size() - kLayersWatched; index < layers.size(); ++index)
    slowest_percent = std::min(slowest_percent, std::uint64_t{100} * layers[index] / layers[index - 1]);
  std::uint64_t foreseen = layers.back();
  for (std::size_t left = std::min((depth - layers.size()) / 2, kMostLayersForeseen);
       left > 0 && foreseen <= hopeless; --left)
    foreseen = foreseen * slowest_percent / 100;
  return foreseen > hopeless;
}

}  // namespace grotto
