#pragma once

#include <optional>
#include <vector>

#include "base/chance.hpp"
#include "model/board.hpp"

namespace grotto {

// What a piece asks of its place.
enum class SiteRule : std::uint8_t {
  Anywhere,
  Far,       // well away from the start
  Guarding,  // far, and near the diamond or the exit
  Open,      // where it blocks no passage
  Doorway,
};

// Finds places on a layout, one piece at a time. It never writes over anything but floor and, in a cave,
// dirt.
class PiecePlacer {
 public:
  // Cells in `reserved` areas are left alone.
  PiecePlacer(Grid<Piece>& grid, const std::vector<Area>& reserved, bool digs, Roll& roll);

  // These are false if there is no room. A start and an exit that are drawn already are kept.
  bool place_start(bool with_entry);
  bool place_exit(bool is_needed = true);
  // Off the straight way between them.
  bool place_diamonds(int count);

  std::optional<Point> place(Piece piece, SiteRule spot);
  // In the spot that suits a plain piece of this kind.
  std::optional<Point> scatter(Tile tile);
  // Turns some wall beside the floor into water.
  bool dig_pond();

 private:
  template <typename Suits, typename Merit>
  std::optional<Point> best_of(int samples, Suits suits, Merit merit);
  bool is_free(Point p) const {
    return grid_[p].stack == StackId::None &&
           (grid_[p].tile == Tile::Floor || (digs_ && grid_[p].tile == Tile::Dirt));
  }
  bool is_clear_of_vault_dwellers(Point p) const;
  bool suits(SiteRule spot, Point p) const;
  std::optional<Point> wall_beside(Point p) const;
  void spread_dirt(Point centre);
  void dig_gallery(Point centre);

  Grid<Piece>& grid_;
  const std::vector<Area>& reserved_;
  bool digs_;
  Roll& roll_;
  std::vector<Point> cells_;
  std::size_t next_ = 0;
  Point start_;
  Grid<int> from_start_;
  Grid<int> from_exit_;
  Grid<int> from_diamond_;
};

}  // namespace grotto
