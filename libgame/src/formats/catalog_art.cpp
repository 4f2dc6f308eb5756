#include "formats/catalog_art.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/catalog_sprites.hpp"

namespace grotto {
namespace {

struct NamedShape {
  std::string_view words;
  std::string_view rows;
};

// The first that a name mentions is taken.
constexpr auto kBodyShapes = std::to_array<NamedShape>({
    {"queen king lord lich boss", sprites::kQueen},
    {"hive nest spawner", sprites::kHive},
    {"urn vase pot", sprites::kUrn},
    {"bee wasp swarmer drone worker", sprites::kBee},
    {"slime ooze jelly blob", sprites::kSlime},
    {"bat moth", sprites::kBat},
    {"bird goose duck hen", sprites::kBird},
    {"rat wolf hound dog cat", sprites::kRat},
    {"spider beetle crab", sprites::kSpider},
    {"skeleton skull bone", sprites::kSkeleton},
    {"ghost wraith shade spirit wisp", sprites::kGhost},
    {"guard captain soldier knight warden", sprites::kGuard},
    {"ogre troll golem ghoul zombie", sprites::kOgre},
});

constexpr auto kItemShapes = std::to_array<NamedShape>({
    {"gold coin", sprites::kCoins},
    {"sword blade dagger axe spade", sprites::kSword},
    {"ring amulet earring orb", sprites::kRing},
    {"scroll book map", sprites::kScroll},
});

constexpr std::array<std::string_view, kItemTypeNames.size()> kItemTypeShapes{
    sprites::kLump, sprites::kKey, sprites::kPotion, sprites::kElixir, sprites::kArmour};

template <std::size_t Count>
std::optional<std::string_view> shape_named(const std::array<NamedShape, Count>& shapes, std::string name) {
  std::replace(name.begin(), name.end(), '_', ' ');
  name = " " + lowercase(name) + " ";
  for (const NamedShape& shape : shapes) {
    for (const std::string_view word : split(shape.words, ' ')) {
      if (name.find(" " + std::string(word) + " ") != std::string::npos) return shape.rows;
    }
  }
  return std::nullopt;
}

}  // namespace

Figure figure_of(const CreatureKind& kind) {
  if (kind.role != Role::Fighter)
    return {kind.role == Role::Bench ? sprites::kBench : sprites::kPerson, kind.hue};
  if (const auto rows = shape_named(kBodyShapes, kind.name)) return {*rows, kind.hue};
  if (kind.hue == Hue::Red && (kind.glyph == 0 || kind.glyph == info(Tile::Monster).glyph))
    return figure_of(Tile::Monster);
  // A crown, a nest or an urn would say too much of a stranger.
  constexpr std::size_t kTelling = 3;
  return {kBodyShapes[kTelling + slot(kind.glyph) % (kBodyShapes.size() - kTelling)].rows, kind.hue};
}

Figure figure_of(const Item& item) {
  const std::string_view by_type = kItemTypeShapes[slot(item.type)];
  if (item.type == ItemType::Key) return {by_type, item.hue};
  return {shape_named(kItemShapes, item.name).value_or(by_type), item.hue};
}

Figure sign_figure() { return {sprites::kSign}; }

Figure heart_figure() { return {sprites::kHeart}; }

Figure hero_figure(std::size_t number) {
  constexpr std::array kCoats{Hue::Blue, Hue::Green, Hue::Magenta, Hue::Red};
  return {figure_of(Tile::Hero).rows, kCoats[number % kCoats.size()]};
}

}  // namespace grotto
