#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/fixtures.hpp"
#include "render/sprites/picture.hpp"

struct GifFileType;

namespace grotto {

// Builds a GIF that loops. Each frame holds only the pixels that differ from the one before.
class GifWriter {
 public:
  // The palette has at most 63 colours. A frame with others brings its own.
  GifWriter(Size size, std::vector<Rgb> palette);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter() = default;

  void add(const Picture& frame, int centiseconds);
  std::size_t bytes_so_far() const { return bytes_.size(); }
  // The bytes of the file. Nothing may be added afterwards.
  std::string finish();

 private:
  struct Closer {
    void operator()(GifFileType* file) const;
  };

  std::vector<Rgb> palette_for(const Picture& frame, Area area) const;

  std::vector<Rgb> palette_;
  Picture shown_;
  std::string bytes_;
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace grotto
