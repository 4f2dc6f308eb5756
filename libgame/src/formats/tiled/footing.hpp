#pragma once

#include <optional>
#include <string_view>

#include "formats/tiled/document.hpp"

// From the pixels in which Tiled places objects to cells. `shift` is their layer's, and `cell` a cell's size.
namespace grotto {

// Where an object stands on the grid.
struct Footing {
  // The bottom left of the cells that it covers, as for an oversized tile in a tile layer.
  Point cell;
  // The box round those cells.
  Point first;
  Point last;
  bool covers_more = false;
};

// Nothing if the object is out of all range, or cells have no size. The alignment is that of a tile object.
std::optional<Footing> footing_of(const TiledObject& object, std::string_view alignment, Pixels shift,
                                  Pixels cell);

// A shape on the map, measured in cells.
class Outline {
 public:
  Outline(const TiledObject& shape, Pixels shift, Pixels cell);
  // Whether the cell's middle is inside it, or a line passes through the cell.
  bool covers(Point cell) const;
  std::size_t corners() const { return points_.size(); }

 private:
  std::vector<Pixels> points_;
  bool is_line_;
};

// Its gid, with its rotation to the nearest quarter turn said by the flags.
Gid turned_gid(const TiledObject& object);

// Rounded toward zero. Nothing if it is out of all range, or cells have no size.
std::optional<Point> whole_cells(Pixels distance, Pixels cell);

}  // namespace grotto
