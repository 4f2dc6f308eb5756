#include "formats/tiled/losses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/catalog/mechanics/stock.hpp"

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
     "embed each in the map, or give --root DIR with a folder that holds it"},
    {"tile", "guessed {} from Rockfall's ids, as no tile is named in {}", kHowToNameTiles},
    {"tile", "left out {} whose class names no piece ({})",
     "set the class (or type) to a name such as wall, hero or closed exit, or to a piece that the map's "
     "property 'catalog' or 'mechanics' brings"},
    {"unnamed tile", "left out {} as decoration (from {})", kHowToNameTiles},
    {"shape or text object", "left out {} ({})",
     "to make a shape a piece, set its class (or type) to the piece's name"},
    {"object", "left out {} made from a template ({}) that cannot be found, or whose tileset the map lacks",
     "put it beneath the map's folder or that folder's parent, or use Detach on each in Tiled"},
    {"piece", "left out {} off the map (in {})", "move each on to the map"},
    {"piece", "left out {} beneath another ({})", "give each object a cell of its own"},
    {"large object", "put {} in only the bottom left of the cells covered ({})",
     "draw on a tile layer to fill several cells"},
    {"", "rounded the offset of {1} down to whole cells", "offset tile layers by whole cells"},
    {"", "left out {1}, hidden in Tiled", "show whatever belongs to the level"},
    {"image layer", "left out {} ({})", "only tiles are read"},
    {"", "ignored the properties of {1}", "only those of the map are read"},
    {"image", "used the usual art in place of {} that cannot be found ({})",
     "put each where its tileset says, beneath the map's folder"},
    {"image", "used the usual art for tiles that lie beyond the edge of {} ({})",
     "check the tileset's tile size, margin and spacing"},
    {"image", "used the usual art in place of {} outside the map's folder ({})",
     "if you mean it to be part of the game, give --root DIR with a folder that holds it, or move it beneath "
     "the map's folder"},
});
static_assert(kLossWords.size() == to_index(TiledLoss::DistantImage) + 1);

}  // namespace

std::string folded_name(std::string_view name) {
  std::string folded = lowercase(name);
  std::erase_if(folded,
                [](char symbol) { return std::string_view(" \t_-.").find(symbol) != std::string::npos; });
  return folded;
}

std::optional<std::string> stock_with_tile(std::string_view class_name) {
  static const auto kByTile = [] {
    std::map<std::string, std::string> mechanics;
    for (const std::string_view name : stock_names()) {
      for (const Fields& tile : stock_file(name).tables("tile"))
        mechanics.emplace(folded_name(tile.text("name")), name);
    }
    return mechanics;
  }();
  const auto found = kByTile.find(folded_name(class_name));
  return found == kByTile.end() ? std::nullopt : std::optional(found->second);
}

std::string how_to_get_stock(const std::set<std::string>& mechanics) {
  return fmt::format("for the stock's tiles, give the map the property '{}' with \"{}\" in its value",
                     kMechanicsProperty, fmt::join(mechanics, ", "));
}

void TiledLosses::add(TiledLoss loss, std::string_view name, std::size_t offset, long long count) {
  if (count == 0) return;
  Tally& tally = tallies_[loss];
  if (tally.count == 0) tally.offset = offset;
  tally.count += count;
  if (loss == TiledLoss::UnknownClass) {
    if (const std::optional<std::string> mechanic = stock_with_tile(name)) stock_.insert(*mechanic);
  }
  if (tally.names.size() > kMostNamesTold) return;
  // A path is not cut short, since its end says the most.
  const std::string shown = loss == TiledLoss::DistantImage ? printable(name) : excerpt(name);
  const std::string quoted = name.empty() ? "one without a name" : fmt::format("'{}'", shown);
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
    const bool needs_stock = loss == TiledLoss::UnknownClass && !stock_.empty();
    warnings.add(
        source.at(tally.offset),
        fmt::format("{}; {}", worded(loss, tally),
                    needs_stock ? how_to_get_stock(stock_) : std::string(kLossWords[to_index(loss)].remedy)));
  }
}

std::string TiledLosses::likely_causes() const {
  std::vector<std::string> causes;
  for (const auto& [loss, tally] : tallies_) {
    const bool loses_no_piece = loss == TiledLoss::Oversized || loss == TiledLoss::Shifted ||
                                loss == TiledLoss::ImageLayer || loss == TiledLoss::Properties;
    if (!loses_no_piece) causes.push_back(worded(loss, tally));
  }
  if (!stock_.empty()) causes.push_back(how_to_get_stock(stock_));
  return causes.empty() ? "" : fmt::format(" [{}]", fmt::join(causes, "; "));
}

}  // namespace grotto
