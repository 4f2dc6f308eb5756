#pragma once

#include <stdexcept>
#include <string_view>
#include <vector>

#include "formats/tiled_tileset.hpp"

namespace grotto {

// What is wrong with a layer's data. The caller knows which layer it is, and where.
class LayerError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Cells as text: CSV, or base64 that may be compressed.
struct EncodedCells {
  std::string_view text;
  std::string_view encoding;
  std::string_view compression;
};

// These throw LayerError. Decoding stops as soon as there are more cells than expected.
Gid parse_gid(std::string_view text);
std::vector<Gid> decode_cells(const EncodedCells& encoded, std::size_t expected);

}  // namespace grotto
