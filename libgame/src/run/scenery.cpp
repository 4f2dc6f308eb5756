#include "run/scenery.hpp"

#include <map>
#include <tuple>

#include "formats/catalog_art.hpp"
#include "formats/lettering.hpp"
#include "sim/bestiary.hpp"

namespace grotto {
namespace {

// In a smaller cell there is no room for letters and bars.
constexpr int kDetailedCellPixels = 16;

bool fills_its_cell(Tile tile) {
  return is_masonry(tile) || tile == Tile::Dirt || tile == Tile::MagicWall || tile == Tile::LockedDoor;
}

class ScenePainter {
 public:
  ScenePainter(Picture& picture, const Stage& stage, const BoardState& state, int pixels)
      : picture_(picture), stage_(stage), state_(state), pixels_(pixels) {
    for (const Pile& pile : state.piles) items_.emplace(pile.at, pile.amount.item);
  }

  void paint(Point p, Point corner) {
    const CellIndex at = state_.terrain.index_of(p);
    const Cell cell = state_.terrain[at];
    stamp(figure_at(p), corner);
    if (pixels_ < kDetailedCellPixels) return;
    if (cell.top == Tile::Floor) paint_label(p, corner);
    if (cell.top == Tile::Dirt) paint_dug_edges(p, corner);
    if (!fills_its_cell(cell.top)) paint_shadows(p, corner);
    if (cell.top == Tile::Monster) paint_health(state_.creatures[cell.actor_number()], corner);
  }

 private:
  // A board repeats a few figures many times, so each is drawn once and then copied.
  void stamp(const Figure& figure, Point corner) {
    const auto [entry, is_new] = stamps_.try_emplace(
        {figure.rows.data(), figure.hue, figure.facing, figure.is_buried}, Size{pixels_, pixels_});
    Picture& drawn = entry->second;
    if (is_new) draw_figure(drawn, figure, {}, pixels_);
    for (int y = 0; y < pixels_; ++y) std::copy_n(&drawn[{0, y}], pixels_, &picture_[corner + Point{0, y}]);
  }

  // Beyond the edge, all is border.
  Tile tile_at(Point p) const {
    if (!state_.terrain.size().contains(p)) return Tile::Border;
    return state_.terrain.top(state_.terrain.index_of(p));
  }

  bool is_filled(Point p) const { return fills_its_cell(tile_at(p)); }

  // Dimming what no room touches makes the rooms stand out.
  bool is_buried(Point p) const {
    bool buried = true;
    for_each_point({3, 3}, [&](Point near) {
      buried = buried && is_masonry(tile_at(p + near - Point{1, 1}));
    });
    return buried;
  }

  int dot() const { return pixels_ / kSpriteSide; }

  // The light comes from the top left, as it does in the sprites.
  void paint_shadows(Point p, Point corner) {
    const Rgb ground = art_ink('.');
    const Rgb shadow = art_ink('k');
    const auto darken = [&](Size dots) {
      for_each_point({dots.width * dot(), dots.height * dot()}, [&](Point pixel) {
        if (picture_[corner + pixel] == ground) picture_[corner + pixel] = shadow;
      });
    };
    if (is_filled(p - Point{0, 1})) darken({kSpriteSide, 3});
    if (is_filled(p - Point{1, 0})) darken({2, kSpriteSide});
    if (is_filled(p - Point{1, 1})) darken({2, 3});
  }

  void paint_dug_edges(Point p, Point corner) {
    const auto edge = [&](Point side, Point first, Size dots, char ink) {
      if (!is_filled(p + side))
        fill_box(picture_, corner + first * dot(), {dots.width * dot(), dots.height * dot()}, art_ink(ink));
    };
    edge({-1, 0}, {}, {1, kSpriteSide}, 'n');
    edge({1, 0}, {kSpriteSide - 1, 0}, {1, kSpriteSide}, 'N');
    edge({0, -1}, {}, {kSpriteSide, 1}, 't');
    edge({0, 1}, {0, kSpriteSide - 2}, {kSpriteSide, 2}, 'U');
  }

  Figure figure_at(Point p) const {
    const CellIndex at = state_.terrain.index_of(p);
    const Cell cell = state_.terrain[at];
    if (is_masonry(cell.top)) return {.rows = figure_of(cell.top).rows, .is_buried = is_buried(p)};
    if (cell.top == Tile::Hero) return hero_figure(cell.actor_number());
    if (cell.top == Tile::Monster)
      return figure_of(stage_.catalog()[state_.creatures[cell.actor_number()].kind]);
    if (cell.top == Tile::Item && items_.contains(at)) return figure_of(stage_.catalog()[items_.at(at)]);
    if (cell.top == Tile::Floor && stage_.board.signs.contains(p)) return sign_figure();
    return figure_of(cell.top, has(cell.top, Trait::Faces) ? cell.facing() : Direction::Up);
  }

  void paint_label(Point p, Point corner) {
    const auto label = stage_.board.labels.find(p);
    if (label == stage_.board.labels.end() || stage_.board.signs.contains(p)) return;
    fill_box(picture_, corner, {pixels_, pixels_}, art_ink('.'));
    draw_words(picture_, label->second, corner + Point{4, 3} * dot(), pixels_ - 4 * dot(),
               {art_ink('g'), 2 * dot()});
  }

  void paint_health(const Creature& creature, Point corner) {
    const int full = full_health(stage_.catalog()[creature.kind], creature);
    if (creature.health >= full) return;
    const int left = static_cast<int>(std::int64_t{pixels_} * creature.health / full);
    fill_box(picture_, corner, {pixels_, 2 * dot()}, art_ink('m'));
    fill_box(picture_, corner, {std::max(left, 1), 2 * dot()}, art_ink('l'));
  }

  Picture& picture_;
  const Stage& stage_;
  const BoardState& state_;
  int pixels_;
  std::map<CellIndex, ItemId> items_;
  std::map<std::tuple<const char*, Hue, Direction, bool>, Picture> stamps_;
};

}  // namespace

void draw_scenery(Picture& picture, const Stage& stage, const BoardState& state, const Framing& framing) {
  ScenePainter painter(picture, stage, state, framing.cell_pixels);
  for_each_point(framing.cells.size, [&](Point p) {
    painter.paint(framing.cells.corner + p, framing.corner + p * framing.cell_pixels);
  });
}

}  // namespace grotto
