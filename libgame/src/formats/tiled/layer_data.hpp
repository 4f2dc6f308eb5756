#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/tile_ids.hpp"

namespace grotto {

// What is wrong with a layer's data. The caller knows which layer it is, and where.
class LayerError : public std::runtime_error {
 public:
  // The remedy must outlive the error.
  explicit LayerError(const std::string& fault,
                      std::string_view remedy = "mend it in Tiled and save the map again")
      : std::runtime_error(fault), remedy_(remedy) {}

  std::string_view remedy() const { return remedy_; }

 private:
  std::string_view remedy_;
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
