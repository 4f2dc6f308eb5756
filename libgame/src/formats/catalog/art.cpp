#include "formats/catalog/art.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "base/text.hpp"
#include "model/sprite_fitting.hpp"
#include "model/stack.hpp"

namespace grotto {
namespace {

// The longest, a family with skin tones, has eleven.
constexpr int kMostEmojiCharacters = 16;

Colour read_colour(const Word& word) {
  if (const std::optional<Colour> colour = Colour::parse(word.text)) return *colour;
  const KeyNames names(kHueNames.begin(), kHueNames.end());
  const std::string guess = suggestion(word.text, names);
  throw InputError(word.place,
                   fmt::format("'{}' is not a colour{}", excerpt(word.text),
                               guess.empty() ? fmt::format("; write one as \"#f4b41b\", or use one of {}",
                                                           fmt::join(names, ", "))
                                             : guess));
}

std::string read_emoji(const Fields& row) {
  constexpr std::string_view kKeycap = "\u20E3";
  std::string emoji(trim(row.text("emoji")));
  // Only a keycap has a plain character in it, which is its first.
  const std::string_view marks = std::string_view(emoji).substr(emoji.ends_with(kKeycap) ? 1 : 0);
  bool is_emoji = !emoji.empty() && count_characters(emoji) <= kMostEmojiCharacters;
  for (std::string_view rest = marks; is_emoji && !rest.empty();) is_emoji = take_character(rest) > U'\u00A0';
  if (!is_emoji) row.fail("emoji", "one emoji, such as \"\U0001F41D\"");
  return emoji;
}

struct SpriteRow {
  std::string_view letters;
  Place place;
};

// Indentation and the blank lines round it are no part of a sprite.
std::vector<SpriteRow> rows_of(const toml::value<std::string>& node) {
  std::vector<SpriteRow> rows;
  for (TextLine& line : lines_of(node)) {
    const std::string_view letters = trim(line.text);
    line.place.column += letters.empty() ? 0 : static_cast<int>(letters.data() - line.text.data());
    if (!letters.empty() || !rows.empty()) rows.push_back({letters, std::move(line.place)});
  }
  while (!rows.empty() && rows.back().letters.empty()) rows.pop_back();
  return rows;
}

void check_letters(const SpriteRow& row, std::size_t colours) {
  Place place = row.place;
  for (std::string_view rest = row.letters; !rest.empty(); ++place.column) {
    const std::string letter = to_utf8(take_character(rest));
    const std::size_t index = PixelArt::kLetters.find(letter);
    if (letter[0] == PixelArt::kClear || index < colours) continue;
    const std::string choices = colours == 1 ? "0" : fmt::format("0 to {}", PixelArt::kLetters[colours - 1]);
    throw InputError(
        place,
        fmt::format("'{}' in this sprite picks no colour, since the palette has {}; use {}, or . for clear",
                    printable(letter), colours, choices));
  }
}

void add_frame(const toml::value<std::string>& node, PixelArt& sprite) {
  const std::vector<SpriteRow> rows = rows_of(node);
  const Place place = place_of(node.source());
  const int side = static_cast<int>(rows.size());
  if (side < PixelArt::kLeastSide || side > PixelArt::kMostSide)
    throw InputError(place, fmt::format("this sprite has {}; make it a square of {} to {} pixels",
                                        counted(side, "row"), PixelArt::kLeastSide, PixelArt::kMostSide));
  if (!sprite.empty() && side != sprite.side)
    throw InputError(
        place, fmt::format("this frame has {} rows, but the first has {}; give every frame the same size",
                           side, sprite.side));
  sprite.side = side;
  std::string& frame = sprite.frames.emplace_back();
  for (const SpriteRow& row : rows) {
    check_letters(row, sprite.palette.size());
    if (std::ssize(row.letters) != side)
      throw InputError(row.place,
                       fmt::format("this row of the sprite has {}, but there are {} rows; make it square",
                                   counted(std::ssize(row.letters), "pixel"), side));
    frame += row.letters;
  }
}

PixelArt read_sprite(const Fields& row) {
  PixelArt sprite;
  if (!each_word(row, "palette",
                 [&](const Word& word) { sprite.palette.push_back(read_colour(word).rgb); }) ||
      row.is_faulty("palette"))
    Errors::skip();
  if (sprite.palette.empty())
    throw InputError(row.place("sprite"),
                     "a sprite needs its colours; add a palette, as in palette = [\"#f4b41b\"]");
  if (sprite.palette.size() > PixelArt::kLetters.size())
    row.fail("palette",
             fmt::format("at most {} colours, not {}", PixelArt::kLetters.size(), sprite.palette.size()));

  const std::size_t frames = read_words(row, "sprite").size();
  if (frames == 0 || frames > PixelArt::kMostFrames)
    row.fail("sprite", fmt::format("one picture, or a list of 1 to {}", PixelArt::kMostFrames));
  const toml::node& node = *row.raw().get("sprite");
  for (std::size_t frame = 0; frame < frames; ++frame)
    add_frame(*(node.is_array() ? (*node.as_array())[frame] : node).as_string(), sprite);
  return sprite;
}

Path find_image(const Word& name, const SourceFile& level) {
  check_path_length(name.text, name.place);
  const FileResolver& files = level.resolver();
  const Path beside_row = files.real_path(SourceFile(name.place.file, files).real_folder() / name.text);
  Path file = files.is_file(beside_row) ? beside_row : files.real_path(level.real_folder() / name.text);
  if (name.text.find('\0') != std::string::npos || !lies_beneath(file, level.real_folder()))
    throw InputError(
        name.place,
        fmt::format("'{}' leads outside this level's folder; move the image beneath it", excerpt(name.text)));
  if (!files.is_file(file))
    throw InputError(name.place,
                     fmt::format("cannot find the image '{}'; tried {}", excerpt(name.text), file.string()));
  return file;
}

}  // namespace

KeyNames art_keys() { return {"colour", "emoji", "symbol", "palette", "sprite", "image"}; }

toml::table without_art(const Fields& row) {
  toml::table rest = row.raw();
  for (const std::string_view key : art_keys()) {
    if (key != "colour" || rest[key].value_or(std::string()).starts_with('#')) rest.erase(key);
  }
  return rest;
}

std::optional<PixelArt> read_image(const Fields& row, const std::optional<SourceFile>& level,
                                   InputBudget& input_budget) {
  if (!row.has("image")) return std::nullopt;
  const Word name = read_word(row, "image");
  if (row.has("sprite") || row.has("palette"))
    throw InputError(name.place, "an image stands for a sprite and its palette; keep one or the other");
  if (!level)
    throw InputError(name.place, "a replay or a save cannot name an image; it holds its own sprites");
  const ImageFile file = level->resolver().read_image(find_image(name, *level));
  // A small file can hold many pixels, and a level can name it many times.
  input_budget.spend_bytes(file.bytes + file.image.cells().size() / 4, name.place);
  if (!file.fault.empty())
    throw InputError(name.place, fmt::format("the image '{}' cannot be read ({}); save it as a PNG",
                                             excerpt(name.text), file.fault));
  return fitted_sprite(frames_of_strip(file.image));
}

void read_art(const Fields& row, const std::optional<PixelArt>& image, Art& art) {
  if (row.has("colour")) row.attempt([&] { art.colour = read_colour(read_word(row, "colour")); });
  if (row.has("emoji")) row.attempt([&] { art.emoji = read_emoji(row); });
  if (row.has("symbol"))
    row.attempt([&] {
      art.symbol = row.text("symbol");
      if (trim(art.symbol).empty() || count_characters(art.symbol) > 2 || printable(art.symbol) != art.symbol)
        row.fail("symbol", "one or two characters, such as \"[]\"");
    });
  if (row.has("palette") && !row.has("sprite") && !row.is_faulty("sprite"))
    row.errors().add(row.place("palette"),
                     "a palette has no effect without a sprite; add one, or use colour");
  if (row.has("sprite")) row.attempt([&] { art.sprite = read_sprite(row); });
  if (image) art.sprite = *image;
  art.main_colour = art.colour || art.sprite.empty() ? art.colour : art.sprite.main_colour();
}

std::string look_name(const Fields& look) {
  const std::string name = look.text("name");
  const std::optional<Tile> tile = built_in_tile_named(name);
  return tile ? std::string(info(*tile).name) : name;
}

Art& art_named(Catalog& catalog, const Word& name) {
  KeyNames known;
  for (const TileInfo& tile : kTiles) {
    if (tile.name == name.text) return catalog.looks[to_index(tile.tile)];
    known.push_back(tile.name);
  }
  if (const auto kind = find_named<CreatureKindId>(catalog.creatures, name.text))
    return catalog.creatures[to_index(*kind)].art;
  if (const auto item = find_named<ItemId>(catalog.items, name.text))
    return catalog.items[to_index(*item)].art;
  if (const auto tile = find_named<std::size_t>(catalog.tiles, name.text)) return catalog.tiles[*tile].art;
  const std::string guess = suggestion(
      name.text, known + names_of(catalog.creatures) + names_of(catalog.items) + names_of(catalog.tiles));
  throw NameError(
      name.place,
      fmt::format("'{}' is no tile, creature or item, so it has no look{}", excerpt(name.text),
                  guess.empty() ? fmt::format("; the tiles are {}", fmt::join(known, ", ")) : guess),
      {name.text});
}

void read_look_title(const Fields& look, Catalog& catalog) {
  if (!look.has("title")) return;
  const std::optional<Tile> tile = built_in_tile_named(look.text("name"));
  if (!tile)
    throw InputError(look.place("title"),
                     "a look gives a title only to a built-in tile; move it to the thing's own row");
  catalog.looks[to_index(*tile)].title = look.text("title");
  catalog.creatures[to_index(CreatureKindId::Monster)].title = catalog.title_of(Tile::Monster);
}

void settle_colours(Catalog& catalog) {
  std::vector<Hue> unused(kDistinctHues.begin(), kDistinctHues.end());
  for (const Item& item : catalog.items) {
    if (item.type == ItemType::Key && item.art.colour) std::erase(unused, item.art.colour->name);
  }
  for (Item& item : catalog.items) {
    if (item.type != ItemType::Key || item.art.main_colour || unused.empty()) continue;
    item.art.main_colour = Colour::of(unused.front());
    unused.erase(unused.begin());
  }
}

std::vector<TomlEntry> sprite_entries(const PixelArt& sprite) {
  std::vector<std::string> colours;
  colours.reserve(sprite.palette.size());
  for (const Rgb colour : sprite.palette) colours.push_back(fmt::format("\"#{:06x}\"", colour.packed()));
  std::vector<std::string> frames;
  for (const std::string& frame : sprite.frames) {
    std::string& text = frames.emplace_back("'''\n");
    for (std::size_t at = 0; at < frame.size(); at += to_index(sprite.side))
      text += frame.substr(at, to_index(sprite.side)) + "\n";
    text += "'''";
  }
  return {{"palette", fmt::format("[{}]", fmt::join(colours, ", "))},
          {"sprite", frames.size() == 1 ? frames.front() : fmt::format("[{}]", fmt::join(frames, ", "))}};
}

}  // namespace grotto
