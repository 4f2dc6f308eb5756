#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "model/art.hpp"

// The files of games/art/, which are built into the library. Each is read when it is first needed.
namespace grotto {

struct Drawing {
  std::string name;
  PixelArt sprite;
  // The first three colours of its palette stand for the thing's own colour, its shade and its shine.
  bool is_tinted = false;
  // It suits what has one of these words in its name.
  std::vector<std::string> words;
  // It also suits a creature whose name suggests nothing.
  bool is_generic = false;
};

// Indexed by Tile.
const std::vector<Drawing>& tile_drawings();
const std::vector<Drawing>& creature_drawings();
const std::vector<Drawing>& item_drawings();
const std::vector<Drawing>& mark_drawings();

// These two throw std::out_of_range if there is none of that name.
const Drawing& drawing_named(const std::vector<Drawing>& drawings, std::string_view name);
Rgb art_ink(std::string_view name);

// Every colour of the built-in art, unless it is scaled down or dyed.
const std::vector<Rgb>& art_palette();
// The darker ink for stone and steel. Any other colour stays as it is.
Rgb buried_ink(Rgb ink);
// The colour itself, its shade and its shine.
std::array<Rgb, 3> tints_of(Hue hue);

}  // namespace grotto
