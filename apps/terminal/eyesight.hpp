#pragma once

#include <map>

#include "run/run.hpp"
#include "terminal/board_view.hpp"

// The `sight` and `rotation` settings: which cells a player sees, and where on the screen.
namespace grotto::ui {

bool is_in_sight(const Stage& stage, const BoardState& state, Point at);

// A direction of the board as the screen shows it, and the reverse.
Direction on_screen(const Settings& settings, Direction direction);
Direction on_board(const Settings& settings, Direction direction);
Size on_screen(const Settings& settings, Size board);
Point on_screen(const Settings& settings, Size board, Point at);
Scene on_screen(const Settings& settings, Scene scene);

// The terrain that has been in sight on each floor, as it last looked.
class Recollection {
 public:
  // Takes in what the hero sees now. The scene refers to this and to the run.
  Scene survey(const Run& run);

 private:
  // A run that was saved or taken over has seen more than this screen has shown.
  void retrace(const Run& run);
  Grid<Tile>& take_in(const RunState& run);

  bool has_retraced_ = false;
  std::map<FloorKey, Grid<Tile>> floors_;
};

}  // namespace grotto::ui
