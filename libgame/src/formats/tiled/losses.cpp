#include "formats/tiled/losses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace grotto {
namespace {

constexpr std::size_t kMostNamesTold = 5;

struct LossWords {
  std::string_view noun;
  // Takes the counted noun, then the names.
  std::string_view fact;
  std::string_view remedy;
};

// In the order of TiledLoss.
constexpr auto kLossWords = std::to_array<LossWords>({
    {"tileset", "cannot find {} ({})", "tiles' names are read from a .tsx, .tsj or .json file"},
    {"tileset", "did not open {} outside the map's folder and its parent ({})",
     "move each beneath one of those, or embed it in the map"},
    {"tile", "guessed {} from Rockfall's ids, as no tile is named in {}", kHowToNameTiles},
    {"tile", "left out {} whose class names no piece ({})",
     "set the class (or type) to a name such as wall, hero or closed exit, or to a creature or item in the "
     "file that the map's property 'catalog' names"},
    {"unnamed tile", "left out {} as decoration (from {})", kHowToNameTiles},
    {"shape or text object", "left out {} ({})", "to place a piece, insert a named tile as an object"},
    {"object", "left out {} made from a template ({})", "use Detach on each in Tiled"},
    {"piece", "left out {} off the map (in {})", "move each on to the map"},
    {"piece", "left out {} beneath another ({})", "give each object a cell of its own"},
    {"large object", "put {} in only the bottom left of the cells covered ({})",
     "draw on a tile layer to fill several cells"},
    {"", "rounded the offset of {1} down to whole cells", "offset tile layers by whole cells"},
    {"", "left out {1}, hidden in Tiled", "show whatever belongs to the level"},
    {"image layer", "left out {} ({})", "only tiles are read"},
    {"", "ignored the properties of {1}", "only those of the map are read"},
});
static_assert(kLossWords.size() == to_index(TiledLoss::Properties) + 1);

}  // namespace

void TiledLosses::add(TiledLoss loss, std::string_view name, std::size_t offset, long long count) {
  if (count == 0) return;
  Tally& tally = tallies_[loss];
  if (tally.count == 0) tally.offset = offset;
  tally.count += count;
  if (tally.names.size() > kMostNamesTold) return;
  const std::string quoted = name.empty() ? "one without a name" : fmt::format("'{}'", excerpt(name));
  if (std::find(tally.names.begin(), tally.names.end(), quoted) == tally.names.end())
    tally.names.push_back(tally.names.size() == kMostNamesTold ? "and others" : quoted);
}

std::string TiledLosses::worded(TiledLoss loss, const Tally& tally) {
  const LossWords& words = kLossWords[to_index(loss)];
  return fmt::format(fmt::runtime(words.fact), counted(tally.count, words.noun),
                     fmt::to_string(fmt::join(tally.names, ", ")));
}

void TiledLosses::report(const TiledSource& source, Warnings& warnings) const {
  for (const auto& [loss, tally] : tallies_) {
    warnings.add(source.at(tally.offset),
                 fmt::format("{}; {}", worded(loss, tally), kLossWords[to_index(loss)].remedy));
  }
}

std::string TiledLosses::likely_causes() const {
  std::vector<std::string> causes;
  for (const auto& [loss, tally] : tallies_) {
    const bool loses_no_piece = loss == TiledLoss::Oversized || loss == TiledLoss::Shifted ||
                                loss == TiledLoss::ImageLayer || loss == TiledLoss::Properties;
    if (!loses_no_piece) causes.push_back(worded(loss, tally));
  }
  return causes.empty() ? "" : fmt::format(" [{}]", fmt::join(causes, "; "));
}

}  // namespace grotto
