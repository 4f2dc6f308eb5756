#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/art.hpp"
#include "model/tile.hpp"
#include "render/sprites/built_in_art.hpp"
#include "render/sprites/picture.hpp"

namespace grotto {

inline constexpr int kSpriteSide = 16;

// One thing to draw in a cell: its author's art, or else a built-in drawing.
struct Figure {
  // Null for nothing but the bare floor or a label.
  const Drawing* drawing = nullptr;
  std::optional<Colour> colour{};
  Direction facing = Direction::Up;
  // Null unless it has a sprite or an emoji, which then stands for all the rest but the facing.
  const Art* art = nullptr;
  // A drawing that is not tinted takes the colour all over.
  bool is_dyed = false;
  // Its stone and steel are drawn darker.
  bool is_buried = false;
  // It is the floor, and has no clear pixel.
  bool is_ground = false;
  // A bit for each Direction in which the floor is in a wall's shadow, or dirt has been dug away.
  std::uint8_t edges = 0;
  // Drawn as a letter, in place of the drawing.
  std::string_view label{};

  std::size_t frames() const { return art == nullptr || art->sprite.empty() ? 1 : art->sprite.frames.size(); }
  // Empty if it has a sprite. Who cannot draw an emoji draws the image, which is a stand-in.
  std::string_view emoji() const {
    return art != nullptr && art->sprite.empty() ? std::string_view(art->emoji) : std::string_view();
  }
  // Equal for figures that look the same.
  std::uint64_t key() const;
};

Figure figure_of(Tile tile, Direction facing = Direction::Up);
// A square, of its sprite's size.
Image image_of(const Figure& figure, std::size_t frame = 0);

// Scales it to a square of that many pixels, over what is there.
void draw_image(Picture& picture, const Image& image, Point corner, int pixels);
// The same, on bare ground.
void draw_figure(Picture& picture, const Figure& figure, Point corner, int pixels);

}  // namespace grotto
