#include "render/sprites/cell_figures.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "render/sprites/catalog_sprites.hpp"

namespace grotto {
namespace {

struct NamedShape {
  std::string_view words;
  std::string_view rows;
};

// The first that a name mentions is taken.
constexpr auto kBodyShapes = std::to_array<NamedShape>({
    {"queen king lord lich boss", sprites::kCrowned},
    {"hive nest spawner", sprites::kMound},
    {"urn vase pot", sprites::kUrn},
    {"bee wasp fly swarmer drone worker", sprites::kInsect},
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
    sprites::kLump,   sprites::kKey,  sprites::kPotion, sprites::kElixir,
    sprites::kArmour, sprites::kRing, sprites::kScroll};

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

Figure stand_in_for(const CreatureKind& kind) {
  if (kind.role != Role::Fighter) return {kind.role == Role::Bench ? sprites::kBench : sprites::kPerson};
  if (const auto rows = shape_named(kBodyShapes, kind.name)) return {*rows};
  if (kind.colour().name == Hue::Red && (kind.glyph == 0 || kind.glyph == info(Tile::Monster).glyph))
    return figure_of(Tile::Monster);
  // A crown, a nest or an urn would say too much of a stranger.
  constexpr std::size_t kTelling = 3;
  return {kBodyShapes[kTelling + to_index(kind.glyph) % (kBodyShapes.size() - kTelling)].rows};
}

Figure stand_in_for(const Item& item) {
  const std::string_view by_type = kItemTypeShapes[to_index(item.type)];
  return {item.type == ItemType::Key ? by_type : shape_named(kItemShapes, item.name).value_or(by_type)};
}

Figure own_figure(const OwnTile& tile) {
  constexpr std::array kStandIns{sprites::kPaving, sprites::kSpeckles, sprites::kBlock};
  Figure figure{kStandIns[to_index(tile.layer)], tile.colour()};
  if (!tile.art.sprite.empty() || !tile.art.emoji.empty()) figure.art = &tile.art;
  return figure;
}

bool has_own_picture(const CellView& cell) {
  return cell.art != nullptr && (!cell.art->sprite.empty() || !cell.art->emoji.empty());
}

bool fills_its_cell(Tile tile) {
  return is_masonry(tile) || tile == Tile::Dirt || tile == Tile::MagicWall || tile == Tile::LockedDoor;
}

}  // namespace

Figure figure_of(const CellView& cell) {
  if (const OwnTileView own = cell.tile == Tile::Floor ? cell.flat() : cell.own_on(Layer::Object))
    return own_figure(*own.tile);
  Figure figure = cell.creature != nullptr ? stand_in_for(*cell.creature)
                  : cell.item != nullptr
                      ? stand_in_for(*cell.item)
                      : figure_of(cell.tile, has(cell.tile, Trait::Faces) ? cell.facing : Direction::Up);
  figure.colour = cell.colour;
  figure.is_dyed = cell.art != nullptr && cell.art->colour.has_value();
  if (has_own_picture(cell)) figure.art = cell.art;
  // Each hero of a party wears another colour.
  constexpr std::array kCoats{Hue::Blue, Hue::Green, Hue::Magenta, Hue::Red};
  if (cell.companion > 0) figure.colour = Colour::of(kCoats[to_index(cell.companion - 1) % kCoats.size()]);
  if (cell.tile == Tile::LockedDoor && !figure.colour) figure.colour = Colour::of(Hue::Grey);
  return figure;
}

std::optional<Figure> badge_of(const CellView& cell) {
  if (cell.is_on_target) return Figure{sprites::kTickBadge};
  if (cell.invulnerable) return Figure{sprites::kShieldBadge};
  if (cell.about_to_rest) return Figure{sprites::kRestBadge};
  if (cell.is_champion) return Figure{sprites::kStarBadge};
  // An author's picture is never recoloured, so what its colour would have told is shown beside it.
  if (has_own_picture(cell) && (cell.lock_mark != 0 || cell.companion > 0))
    return Figure{sprites::kColourBadge, figure_of(cell).colour};
  return std::nullopt;
}

Figure sign_figure() { return {sprites::kSign}; }
Figure heart_figure() { return {sprites::kHeart}; }

SceneFigures::SceneFigures(const Scene& scene, const Catalog& catalog, Area area)
    : catalog_(catalog),
      corner_(area.corner - Point{1, 1}),
      views_({area.size.width + 2, area.size.height + 2}, {Tile::Border}) {
  for_each_point(views_.size(), [&](Point p) {
    if (scene.size.contains(corner_ + p)) views_[p] = scene.at(corner_ + p);
  });
}

CellFigures SceneFigures::at(Point p) const {
  const CellView& cell = view(p);
  std::uint8_t filled = 0;
  bool is_buried = is_masonry(cell.tile);
  for (const Direction direction : kDirections) {
    const Tile tile = view(p + delta(direction)).tile;
    filled |= static_cast<std::uint8_t>(to_index(fills_its_cell(tile)) << to_index(direction));
    is_buried = is_buried && is_masonry(tile);
  }
  const auto among = [](std::uint8_t edges, std::initializer_list<Direction> sides) {
    std::size_t mask = 0;
    for (const Direction side : sides) mask |= 1U << to_index(side);
    return static_cast<std::uint8_t>(edges & mask);
  };

  CellFigures figures{figure_of(cell_view_of(catalog_, Tile::Floor)), {}, {}, {}, {}, badge_of(cell)};
  if (const OwnTileView own = cell.own_on(Layer::Ground)) figures.paving = own_figure(*own.tile);
  if (const OwnTileView own = cell.own_on(Layer::Mark)) figures.mark = own_figure(*own.tile);
  // The dot of bare floor would show through whatever stands there.
  if (!cell.is_bare()) figures.floor.rows = {};
  if (!fills_its_cell(cell.tile) && figures.floor.art == nullptr)
    figures.floor.edges = among(filled, {Direction::Up, Direction::Left, Direction::UpLeft});

  if (cell.ground != Tile::Floor) {
    figures.ground = figure_of(cell_view_of(catalog_, cell.ground));
  } else if (cell.tile == Tile::Floor && cell.has_sign) {
    figures.ground = sign_figure();
  } else if (cell.tile == Tile::Floor && !cell.label.empty()) {
    figures.ground = Figure{.rows = {}, .label = cell.label};
  }
  if (cell.tile == Tile::Floor) return figures;

  Figure& top = figures.top.emplace(figure_of(cell));
  if (top.art != nullptr) return figures;
  // Dimming what no room touches makes the rooms stand out.
  top.is_buried = is_buried;
  if (cell.tile == Tile::Dirt)
    top.edges = among(static_cast<std::uint8_t>(~filled),
                      {Direction::Up, Direction::Right, Direction::Down, Direction::Left});
  return figures;
}

}  // namespace grotto
