#include "render/sprites/built_in_art.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "formats/catalog/art.hpp"
#include "model/tile.hpp"

namespace grotto {
namespace {

toml::table art_file(const std::string& name) {
  const std::map<std::string_view, std::string_view> texts{
#include "art.inc"
  };
  return parse_toml(texts.at(name), "games/art/" + name + ".toml");
}

std::vector<Drawing> read_drawings(const std::string& name) {
  const toml::table file = art_file(name);
  std::vector<Drawing> drawings;
  for (const Fields& look : Fields(file).tables("look")) {
    Art art;
    read_art(look, std::nullopt, art);
    Drawing& drawing = drawings.emplace_back();
    drawing.name = look.text("name");
    drawing.sprite = std::move(art.sprite);
    drawing.is_tinted = look.has("tinted") && look.flag("tinted");
    for (const Word& word : read_words(look, "words")) drawing.words.push_back(word.text);
    drawing.is_generic = look.has("generic") && look.flag("generic");
  }
  return drawings;
}

struct Inks {
  std::vector<Rgb> palette;
  std::map<std::string, Rgb, std::less<>> named;
  // By the packed colour.
  std::map<std::uint32_t, Rgb> buried;
  std::array<std::array<Rgb, 3>, kHueNames.size()> tints{};
};

Inks read_inks() {
  const toml::table file = art_file("inks");
  const std::vector<Fields> rows = Fields(file).tables("ink");
  Inks inks;
  for (const Fields& row : rows)
    inks.named[row.text("name")] =
        inks.palette.emplace_back(Colour::parse(row.text("colour")).value_or(Colour{}).rgb);
  for (const Fields& row : rows) {
    if (row.has("buried"))
      inks.buried[inks.named.at(row.text("name")).packed()] = inks.named.at(row.text("buried"));
  }
  const Fields tints(*file["tints"].as_table());
  for (std::size_t hue = 0; hue < kHueNames.size(); ++hue) {
    const std::vector<Word> names = read_words(tints, kHueNames[hue]);
    for (std::size_t tint = 0; tint < inks.tints[hue].size(); ++tint)
      inks.tints[hue][tint] = inks.named.at(names.at(tint).text);
  }
  return inks;
}

const Inks& built_in_inks() {
  static const Inks inks = read_inks();
  return inks;
}

}  // namespace

const std::vector<Drawing>& tile_drawings() {
  static const std::vector<Drawing> drawings = [] {
    const std::vector<Drawing> listed = read_drawings("tiles");
    std::vector<Drawing> in_order;
    in_order.reserve(kTiles.size());
    for (const TileInfo& tile : kTiles) in_order.push_back(drawing_named(listed, tile.name));
    return in_order;
  }();
  return drawings;
}

const std::vector<Drawing>& creature_drawings() {
  static const std::vector<Drawing> drawings = read_drawings("creatures");
  return drawings;
}

const std::vector<Drawing>& item_drawings() {
  static const std::vector<Drawing> drawings = read_drawings("items");
  return drawings;
}

const std::vector<Drawing>& mark_drawings() {
  static const std::vector<Drawing> drawings = read_drawings("marks");
  return drawings;
}

const Drawing& drawing_named(const std::vector<Drawing>& drawings, std::string_view name) {
  const auto found = std::find_if(drawings.begin(), drawings.end(),
                                  [&](const Drawing& drawing) { return drawing.name == name; });
  if (found == drawings.end()) throw std::out_of_range("games/art has no look named " + std::string(name));
  return *found;
}

Rgb art_ink(std::string_view name) {
  const auto& named = built_in_inks().named;
  const auto found = named.find(name);
  if (found == named.end()) throw std::out_of_range("games/art has no ink named " + std::string(name));
  return found->second;
}

const std::vector<Rgb>& art_palette() { return built_in_inks().palette; }

Rgb buried_ink(Rgb ink) {
  const auto& buried = built_in_inks().buried;
  const auto found = buried.find(ink.packed());
  return found == buried.end() ? ink : found->second;
}

std::array<Rgb, 3> tints_of(Hue hue) { return built_in_inks().tints[to_index(hue)]; }

}  // namespace grotto
