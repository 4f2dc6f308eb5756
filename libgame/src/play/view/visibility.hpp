#pragma once

#include <map>

#include "play/view/scene.hpp"
#include "run/run.hpp"
#include "sim/sight.hpp"

// What a player sees of a board: turned as the `rotation` setting says, and only as far as `sight` allows.
namespace grotto {

Size on_screen(const Settings& settings, Size board);
Point on_screen(const Settings& settings, Size board, Point at);
Point on_board(const Settings& settings, Size board, Point shown);
Scene on_screen(const Settings& settings, Scene scene);

// The terrain that has been in sight on each floor, as it last looked.
class ExploredMap {
 public:
  // Takes in what the hero sees now, and limits a scene of the present floor to that. It refers to this and
  // to the run.
  Scene survey(const Run& run, Scene whole);

 private:
  struct Memory {
    Tile tile = Tile::Floor;
    TileId object = TileId::None;
    TileId ground = TileId::None;
    bool is_known = false;
  };

  // A run that was saved or taken over has seen more than this screen has shown.
  void retrace(const Run& run);
  Grid<Memory>& take_in(const RunState& run);

  bool has_retraced_ = false;
  std::map<FloorKey, Grid<Memory>> floors_;
};

}  // namespace grotto
