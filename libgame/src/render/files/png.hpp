#pragma once

#include <string>
#include <string_view>

#include "render/sprites/picture.hpp"

namespace grotto {

// The bytes of a PNG file.
std::string encode_png(const Picture& picture);
// What is less than half opaque is clear. Throws std::runtime_error with the cause.
Image decode_png(std::string_view bytes);

// Throws nothing: a fault is part of the result.
ImageFile decode_image_file(std::string_view bytes);

}  // namespace grotto
