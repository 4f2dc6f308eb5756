#include "terminal/theme.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "terminal/canvas.hpp"

namespace grotto::ui {
namespace {

constexpr int kPixelsPerColumn = 16;

enum class Grain : std::uint8_t {
  Thing,    // drawn once, however wide the cell
  Stone,    // the same, and varies in shade
  Surface,  // fills the cell, and varies in shade
};

struct TileLook {
  Tile tile;
  std::string_view color;
  // Only code points that are two columns wide without a variation selector.
  std::string_view emoji;
  // Follows the glyph in the ASCII and table themes, where two tiles share one.
  std::string_view suffix;
  Color ink;
  Grain grain = Grain::Thing;
};

constexpr auto kLooks = std::to_array<TileLook>({
    {Tile::Floor, " ", " ", "", Color::Default},
    {Tile::Wall, "█", "🧱", "", Color{242}, Grain::Surface},
    {Tile::Hero, "J", "🙂", "", Color::Gold},
    {Tile::Entry, "+<", "🔙", "<", Color::Grey},
    {Tile::ClosedExit, "--", "🔒", "", Color::Pink},
    {Tile::OpenExit, "++", "🏁", "", Color::Green},
    {Tile::Diamond, "◆", "💎", "", Color{45}},
    {Tile::Monster, "s", "👹", "", Color::Red},
    {Tile::Trap, "><", "💀", "", Color::Pink},
    {Tile::Quiver, "»»", "🏹", "", Color::Green},
    {Tile::Charge, "*", "🌀", "", Color::Violet},
    {Tile::Arrow, "", "", "", Color::Gold},
    {Tile::Border, "▓", "🟪", "", Color{60}, Grain::Surface},
    {Tile::Dirt, "░", "🟫", "", Color{130}, Grain::Surface},
    {Tile::Rock, "()", "🌑", "", Color{247}, Grain::Stone},
    {Tile::Egg, "e", "🥚", "", Color{180}},
    {Tile::Bomb, "●'", "💣", "", Color::Orange},
    {Tile::LitBomb, "●*", "🧨", "*", Color::Red},
    {Tile::MagicWall, "≈", "🏧", "", Color::Violet, Grain::Surface},
    {Tile::Gate, "][", "🚪", "", Color::Blue},
    {Tile::Balloon, "○", "🎈", "", Color::Pink},
    {Tile::Spike, "▼▼", "📌", "", Color::Grey},
    {Tile::Butterfly, "b", "🦋", "", Color::Blue},
    {Tile::Guardian, "g", "👾", "", Color::Violet},
    {Tile::Sidewalker, "w", "🦀", "", Color::Orange},
    {Tile::Patroller, "p", "🐞", "", Color::Green},
    {Tile::Amoeba, "@", "🦠", "", Color::Green, Grain::Surface},
    {Tile::Fire, "^", "🔥", "", Color{202}, Grain::Surface},
    {Tile::Blast, "%%", "💥", "", Color::Gold},
    {Tile::FadingBlast, "::", "💨", ".", Color::Orange},
    {Tile::EggBlast, "%e", "🌟", "e", Color::Gold},
    {Tile::FadingEggBlast, ":e", "✨", ",", Color::Orange},
    {Tile::Item, "&", "🎁", "", Color::Gold},
    {Tile::LockedDoor, "-k", "🔐", "k", Color::Orange},
    {Tile::Water, "~~", "🌊", "", Color::Blue},
});
static_assert(kLooks.size() == kTileCount);
static_assert([] {
  for (std::size_t row = 0; row < kLooks.size(); ++row) {
    if (slot(kLooks[row].tile) != row) return false;
  }
  return true;
}());

constexpr std::string_view kSleepingEmoji = "😴";
constexpr std::string_view kSignEmoji = "📜";
constexpr std::string_view kAsciiFacings = "^>v</\\/\\";

int cell_columns(ThemeKind kind, int tile_size) {
  const int columns = std::max(1, (tile_size + kPixelsPerColumn / 2) / kPixelsPerColumn);
  if (kind == ThemeKind::Table) return columns + 1;
  return kind == ThemeKind::Emoji ? std::max(2, columns) : columns;
}

// From -1 to 1 at the usual variation, and mostly 0.
int shade_at(Point place, Decimal variation) {
  const auto roll = static_cast<std::int64_t>(Digest().add(place.x).add(place.y).value() % 25) - 12;
  return static_cast<int>(roll * millionths(variation) / (11 * kMillion));
}

std::string glyph_picture(const Sight& sight, int columns) {
  std::string picture(1, glyph_of({sight.tile, sight.facing, sight.glyph}));
  if (columns == 1) return picture;
  if (sight.invulnerable) return picture + "#";
  if (sight.is_champion) return picture + "*";
  if (has(sight.tile, Trait::Faces)) return picture + kAsciiFacings[slot(sight.facing)];
  return picture + std::string(sight.about_to_rest ? "z" : kLooks[slot(sight.tile)].suffix);
}

}  // namespace

Color ink_of(Hue hue) {
  // White is the terminal's own ink, which shows on any background.
  constexpr std::array<Color, kHueNames.size()> kInks{Color::Default, Color::Red,  Color::Orange, Color{220},
                                                      Color::Green,   Color::Cyan, Color::Blue,   Color{201},
                                                      Color{130},     Color::Grey};
  return kInks[slot(hue)];
}

std::string_view arrow_toward(Direction direction) {
  constexpr std::array<std::string_view, 8> kArrows{"↑", "→", "↓", "←", "↗", "↘", "↙", "↖"};
  return kArrows[slot(direction)];
}

Theme::Theme(ThemeKind kind, const Settings& settings, bool unicode)
    : kind_(unicode || kind == ThemeKind::Table ? kind : ThemeKind::Ascii),
      columns_(cell_columns(kind_, settings.tile_size)),
      variation_(settings.color_variation) {}

Sprite Theme::sprite(const Sight& sight, Point place) const {
  std::string text = picture(sight);
  const int width = std::max(1, display_width(text));
  const bool pictorial = kind_ == ThemeKind::Color || kind_ == ThemeKind::Emoji;
  if (pictorial && kLooks[slot(sight.tile)].grain == Grain::Surface) {
    const std::string unit = text;
    for (int filled = 2 * width; filled <= columns_; filled += width) text += unit;
  } else if (width < columns_) {
    text.insert(0, slot(std::min((columns_ - 1) / 2, columns_ - width)), ' ');
  }
  return {padded(text, columns_), style(sight, place)};
}

std::string Theme::picture(const Sight& sight) const {
  const TileLook& look = kLooks[slot(sight.tile)];
  if (sight.companion > 0) return (columns_ > 1 ? "j" : "") + std::to_string(sight.companion);
  if (sight.tile == Tile::Floor && sight.has_sign)
    return std::string(kind_ == ThemeKind::Emoji ? kSignEmoji : "?");
  if (sight.glyph != 0 || sight.invulnerable || sight.is_champion) return glyph_picture(sight, columns_);
  if (sight.tile == Tile::Floor) return sight.label.empty() ? " " : printable(sight.label);
  const bool cramped = columns_ == 1 && look.grain != Grain::Surface;
  if (kind_ == ThemeKind::Ascii || kind_ == ThemeKind::Table || cramped)
    return glyph_picture(sight, columns_);
  // Emoji cannot be made faint.
  if (sight.light == Light::Dark) return std::string(sight.tile == Tile::Wall ? "▒" : look.color);
  if (sight.tile == Tile::Arrow) return std::string(arrow_toward(sight.facing));
  if (kind_ == ThemeKind::Emoji) return std::string(sight.about_to_rest ? kSleepingEmoji : look.emoji);
  if (has(sight.tile, Trait::Faces)) return std::string(look.color).append(arrow_toward(sight.facing));
  return std::string(look.color) + (sight.about_to_rest ? "z" : "");
}

Style Theme::style(const Sight& sight, Point place) const {
  if (sight.light == Light::Dark) return kDim;
  if (sight.is_champion)
    return {.ink = ink_of(sight.hue.value_or(Hue::Red)),
            .bold = true,
            .reverse = sight.invulnerable,
            .underline = true};
  const bool has_bold_monsters = kind_ == ThemeKind::Color && columns_ > 1;
  if (sight.tile == Tile::Floor && sight.has_sign)
    return kind_ == ThemeKind::Emoji ? kPlain : Style{.ink = Color::Cyan, .bold = true, .underline = true};
  if (sight.hue) {
    return {.ink = ink_of(*sight.hue),
            .bold = sight.tile == Tile::Monster,
            .reverse = sight.invulnerable || (sight.about_to_rest && columns_ == 1)};
  }
  // Bare floor shows no ink. With the monster's, a horde moves without a change of colour for each of them.
  if (sight.tile == Tile::Floor && sight.label.empty() && kind_ != ThemeKind::Emoji)
    return {.ink = kLooks[slot(Tile::Monster)].ink, .bold = has_bold_monsters};
  // Underlined, so that a label is never taken for the piece with the same letter.
  if (sight.tile == Tile::Floor) return {.underline = !sight.label.empty()};
  if (kind_ == ThemeKind::Emoji) return {};
  const TileLook& look = kLooks[slot(sight.tile)];
  Style style{.ink = look.grain == Grain::Thing ? look.ink : shaded(look.ink, shade_at(place, variation_))};
  style.reverse = sight.tile == Tile::OpenExit || (sight.tile == Tile::Hero && kind_ == ThemeKind::Color);
  style.bold = has_bold_monsters && sight.tile == Tile::Monster;
  // One column has no room for a suffix.
  if (columns_ == 1) {
    style.bold = sight.about_to_rest || sight.tile == Tile::LitBomb || sight.tile == Tile::Blast ||
                 sight.tile == Tile::EggBlast;
    style.reverse |= sight.about_to_rest || sight.tile == Tile::LockedDoor || sight.tile == Tile::LitBomb ||
                     sight.tile == Tile::EggBlast || sight.tile == Tile::FadingEggBlast;
  }
  return style;
}

}  // namespace grotto::ui
