#include "render/sprites/cell_figures.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace grotto {
namespace {

Figure mark_figure(std::string_view name) { return {&drawing_named(mark_drawings(), name)}; }

// The first drawing that a word of the name suggests, or null.
const Drawing* suggested_by(std::string name, const std::vector<Drawing>& drawings) {
  std::replace(name.begin(), name.end(), '_', ' ');
  name = lowercase(name);
  const std::vector<std::string_view> words = split(name, ' ');
  for (const Drawing& drawing : drawings) {
    if (std::find_first_of(words.begin(), words.end(), drawing.words.begin(), drawing.words.end()) !=
        words.end())
      return &drawing;
  }
  return nullptr;
}

Figure stand_in_for(const CreatureKind& kind) {
  const std::vector<Drawing>& drawings = creature_drawings();
  if (kind.role != Role::Fighter)
    return {&drawing_named(drawings, kind.role == Role::Bench ? "bench" : "person")};
  if (const Drawing* suggested = suggested_by(kind.name, drawings)) return {suggested};
  if (kind.colour().name == Hue::Red && (kind.glyph == 0 || kind.glyph == info(Tile::Monster).glyph))
    return figure_of(Tile::Monster);
  std::vector<const Drawing*> generic;
  for (const Drawing& drawing : drawings) {
    if (drawing.is_generic) generic.push_back(&drawing);
  }
  return {generic[to_index(kind.glyph) % generic.size()]};
}

Figure stand_in_for(const Item& item) {
  const Drawing* suggested = item.type == ItemType::Key ? nullptr : suggested_by(item.name, item_drawings());
  return {suggested != nullptr ? suggested
                               : &drawing_named(item_drawings(), kItemTypeNames[to_index(item.type)])};
}

Figure own_figure(const OwnTile& tile) {
  constexpr std::array kStandIns{"own ground", "own mark", "own object"};
  Figure figure{&drawing_named(mark_drawings(), kStandIns[to_index(tile.layer)]), tile.colour()};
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
  if (const OwnTileView own = cell.tile == Tile::Floor ? cell.flat() : cell.own_on(LayerId::Object))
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
  if (cell.is_on_target) return mark_figure("tick badge");
  if (cell.invulnerable) return mark_figure("shield badge");
  if (cell.about_to_rest) return mark_figure("rest badge");
  if (cell.is_champion) return mark_figure("star badge");
  // An author's picture is never recoloured, so what its colour would have told is shown beside it.
  if (has_own_picture(cell) && (cell.lock_mark != 0 || cell.companion > 0))
    return Figure{&drawing_named(mark_drawings(), "colour badge"), figure_of(cell).colour};
  return std::nullopt;
}

Figure sign_figure() { return mark_figure("sign"); }
Figure heart_figure() { return mark_figure("heart"); }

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
  if (const OwnTileView own = cell.own_on(LayerId::Ground)) figures.paving = own_figure(*own.tile);
  if (const OwnTileView own = cell.own_on(LayerId::Mark)) figures.mark = own_figure(*own.tile);
  // The dot of bare floor would show through whatever stands there.
  if (!cell.is_bare()) figures.floor.drawing = nullptr;
  if (!fills_its_cell(cell.tile) && figures.floor.art == nullptr)
    figures.floor.edges = among(filled, {Direction::Up, Direction::Left, Direction::UpLeft});

  if (cell.ground != Tile::Floor) {
    figures.ground = figure_of(cell_view_of(catalog_, cell.ground));
  } else if (cell.tile == Tile::Floor && cell.has_sign) {
    figures.ground = sign_figure();
  } else if (cell.tile == Tile::Floor && !cell.label.empty()) {
    figures.ground = Figure{.label = cell.label};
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
