#include "formats/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <stdexcept>

#include "model/fixtures.hpp"

namespace grotto {
namespace {

constexpr int kGifColourBits = 6;
constexpr int kGifColours = 64;
constexpr std::uint8_t kSeeThrough = kGifColours - 1;

void require_gif(bool is_done) {
  if (!is_done) throw std::runtime_error("cannot encode the animation");
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
  return count;
}

void loop_for_ever(GifFileType* file) {
  constexpr std::string_view kApplication = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kNoLimit{1, 0, 0};
  require_gif(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
              EGifPutExtensionBlock(file, kApplication.size(), kApplication.data()) == GIF_OK &&
              EGifPutExtensionBlock(file, kNoLimit.size(), kNoLimit.data()) == GIF_OK &&
              EGifPutExtensionTrailer(file) == GIF_OK);
}

// A frame cannot be empty, so where nothing differs this is one pixel.
Area area_that_differs(const Picture& before, const Picture& after) {
  Point least{after.width(), after.height()};
  Point most{-1, -1};
  for_each_point(after.size(), [&](Point p) {
    if (before[p] == after[p]) return;
    least = {std::min(least.x, p.x), std::min(least.y, p.y)};
    most = {std::max(most.x, p.x), p.y};
  });
  if (most.x < 0) return {{}, {1, 1}};
  return {least, {most.x - least.x + 1, most.y - least.y + 1}};
}

}  // namespace

void GifWriter::Closer::operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }

GifWriter::GifWriter(Size size, std::vector<Rgb> palette)
    : palette_(std::move(palette)), file_(EGifOpen(&bytes_, append_gif_bytes, nullptr)) {
  require_gif(file_ != nullptr && palette_.size() <= kSeeThrough);
  std::array<GifColorType, kGifColours> colours{};
  std::transform(palette_.begin(), palette_.end(), colours.begin(), [](Rgb colour) {
    return GifColorType{colour.red, colour.green, colour.blue};
  });
  const ColorMapObject map{kGifColours, kGifColourBits, false, colours.data()};
  EGifSetGifVersion(file_.get(), true);
  require_gif(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, &map) == GIF_OK);
  loop_for_ever(file_.get());
}

std::uint8_t GifWriter::index_of(Rgb colour) const {
  const auto found = std::find(palette_.begin(), palette_.end(), colour);
  require_gif(found != palette_.end());
  return static_cast<std::uint8_t>(found - palette_.begin());
}

void GifWriter::add(const Picture& frame, int centiseconds) {
  const bool is_first = shown_.cells().empty();
  const Area area = is_first ? Area{{}, frame.size()} : area_that_differs(shown_, frame);
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, kSeeThrough};
  std::array<GifByteType, 4> packed{};
  EGifGCBToExtension(&control, packed.data());
  require_gif(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()) == GIF_OK &&
              EGifPutImageDesc(file_.get(), area.corner.x, area.corner.y, area.size.width, area.size.height,
                               false, nullptr) == GIF_OK);
  std::vector<GifPixelType> line(slot(area.size.width));
  for (int y = 0; y < area.size.height; ++y) {
    for (int x = 0; x < area.size.width; ++x) {
      const Point p = area.corner + Point{x, y};
      line[slot(x)] = !is_first && shown_[p] == frame[p] ? kSeeThrough : index_of(frame[p]);
    }
    require_gif(EGifPutLine(file_.get(), line.data(), area.size.width) == GIF_OK);
  }
  shown_ = frame;
}

std::string GifWriter::finish() {
  file_.reset();
  return std::move(bytes_);
}

}  // namespace grotto
