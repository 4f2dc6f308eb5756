#include "render/files/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_map>

#include "model/fixtures.hpp"

namespace grotto {
namespace {

constexpr int kGifColourBits = 6;
constexpr int kGifColours = 64;
constexpr std::size_t kMostOwnColours = 255;

void require_gif(bool is_done) {
  if (!is_done) throw std::runtime_error("cannot encode the animation");
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) {
  static_cast<std::string*>(file->UserData)->append(bytes, bytes + count);
  return count;
}

std::vector<GifColorType> gif_colours(const std::vector<Rgb>& palette, int bits) {
  std::vector<GifColorType> colours(std::size_t{1} << to_index(bits));
  std::transform(palette.begin(), palette.end(), colours.begin(), [](Rgb colour) {
    return GifColorType{colour.red, colour.green, colour.blue};
  });
  return colours;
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
  require_gif(file_ != nullptr && palette_.size() < kGifColours);
  std::vector<GifColorType> colours = gif_colours(palette_, kGifColourBits);
  const ColorMapObject map{kGifColours, kGifColourBits, false, colours.data()};
  EGifSetGifVersion(file_.get(), true);
  require_gif(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, &map) == GIF_OK);
  loop_for_ever(file_.get());
}

// The file's own palette, if that has every colour that changes in this frame. Otherwise the frame's
// commonest.
std::vector<Rgb> GifWriter::palette_for(const Picture& frame, Area area) const {
  Image changed(area.size);
  for_each_point(area.size, [&](Point p) {
    const Point at = area.corner + p;
    // Each colour of a run along a row is counted once, which is much quicker and ranks them well enough.
    const bool repeats = p.x > 0 && frame[at] == frame[at - Point{1, 0}] &&
                         (shown_.cells().empty() || shown_[at] == shown_[at - Point{1, 0}]);
    if (!repeats && (shown_.cells().empty() || shown_[at] != frame[at])) changed[p] = frame[at];
  });
  std::vector<Rgb> colours = colours_in(changed);
  if (std::all_of(colours.begin(), colours.end(),
                  [&](Rgb colour) { return std::count(palette_.begin(), palette_.end(), colour) > 0; }))
    return palette_;
  colours.resize(std::min(colours.size(), kMostOwnColours));
  return colours;
}

void GifWriter::add(const Picture& frame, int centiseconds) {
  const bool is_first = shown_.cells().empty();
  const Area area = is_first ? Area{{}, frame.size()} : area_that_differs(shown_, frame);
  const std::vector<Rgb> palette = palette_for(frame, area);
  // The entry after a palette's last is see-through.
  const auto see_through = static_cast<GifPixelType>(palette.size());
  const int bits = GifBitSize(see_through + 1);
  std::vector<GifColorType> colours = gif_colours(palette, bits);
  const ColorMapObject own{1 << bits, bits, false, colours.data()};
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, centiseconds, see_through};
  std::array<GifByteType, 4> packed{};
  EGifGCBToExtension(&control, packed.data());
  require_gif(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()) == GIF_OK &&
              EGifPutImageDesc(file_.get(), area.corner.x, area.corner.y, area.size.width, area.size.height,
                               false, palette == palette_ ? nullptr : &own) == GIF_OK);

  std::unordered_map<std::uint32_t, GifPixelType> indices;
  const auto index_of = [&](Rgb colour) {
    const auto [known, is_new] = indices.try_emplace(colour.packed());
    if (is_new) known->second = static_cast<GifPixelType>(nearest_colour(palette, colour));
    return known->second;
  };

  std::vector<GifPixelType> line(to_index(area.size.width));
  for (int y = 0; y < area.size.height; ++y) {
    for (int x = 0; x < area.size.width; ++x) {
      const Point p = area.corner + Point{x, y};
      line[to_index(x)] = !is_first && shown_[p] == frame[p] ? see_through : index_of(frame[p]);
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
