#pragma once

#include <span>
#include <vector>

#include "model/art.hpp"

// From pictures as drawing programs export them to sprites.
namespace grotto {

// The part must lie within the image.
Image cut_from(const Image& image, Point corner, Size size);
// The squares of a strip that runs across or down, or else the image alone.
std::vector<Image> frames_of_strip(const Image& image);

// Frames that a sprite can hold stay as they are. Otherwise an enlargement is undone, and they are made
// square, scaled and given fewer colours. Of too many, some are taken at even steps. There must be one.
PixelArt fitted_sprite(std::span<const Image> frames);

}  // namespace grotto
