#include "formats/tiled/document.hpp"

#include <algorithm>
#include <utility>

namespace grotto {
namespace {

Point place_after(Point place, std::string_view text) {
  for (const char symbol : text) place = symbol == '\n' ? Point{1, place.y + 1} : Point{place.x + 1, place.y};
  return place;
}

}  // namespace

TiledSource::TiledSource(SourceFile file, std::string_view text)
    : file_(std::move(file)), text_(text), marks_{Point{1, 1}} {
  for (std::size_t at = 0; at < text.size(); at += kStride)
    marks_.push_back(place_after(marks_.back(), text.substr(at, kStride)));
}

Place TiledSource::at(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const std::size_t mark = offset / kStride;
  const Point place = place_after(marks_[mark], text_.substr(mark * kStride, offset % kStride));
  return {file_.string(), place.y, place.x};
}

const TiledProperty* TiledHeader::property(std::string_view name) const {
  for (const TiledProperty& candidate : properties) {
    if (candidate.name == name) return &candidate;
  }
  return nullptr;
}

}  // namespace grotto
