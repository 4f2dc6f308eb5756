#include "tui/draw/theme.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "tui/draw/canvas.hpp"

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
    {Tile::Entry, "+<", "🔙", "<", Color::Cyan},
    {Tile::ClosedExit, "--", "🔒", "", Color::Pink},
    {Tile::OpenExit, "++", "🏁", "", Color::Green},
    {Tile::Diamond, "◆", "💎", "", Color{45}},
    {Tile::Monster, "s", "👹", "", Color::Red},
    {Tile::Trap, "╳╳", "💀", "!", Color::Red},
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
    {Tile::Gate, "╫╫", "🚪", "", Color::Blue},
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
static_assert(kLooks.size() == kTiles.size());
static_assert([] {
  for (std::size_t row = 0; row < kLooks.size(); ++row) {
    if (to_index(kLooks[row].tile) != row) return false;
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

// Terminals disagree on the width of an emoji that is made of several characters.
bool is_one_emoji(std::string_view emoji) {
  return count_characters(emoji) == 1 && display_width(emoji) == 2;
}

bool fits(std::string_view symbol, int columns) {
  return display_width(symbol) > 0 && display_width(symbol) <= columns;
}

std::string glyph_picture(const CellView& seen, int columns) {
  std::string picture(1, seen.glyph != 0 ? seen.glyph : info(seen.tile).glyph);
  if (columns == 1) return picture;
  if (seen.invulnerable) return picture + "#";
  if (seen.is_champion) return picture + "*";
  if (has(seen.tile, Trait::Faces)) return picture + kAsciiFacings[to_index(seen.facing)];
  return picture + std::string(seen.about_to_rest ? "z" : kLooks[to_index(seen.tile)].suffix);
}

}  // namespace

Color ink_of(Colour colour) {
  if (!colour.name) return nearest_color(colour.rgb);
  // White is the terminal's own ink, which shows on any background.
  constexpr std::array<Color, kHueNames.size()> kInks{Color::Default, Color::Red,  Color::Orange, Color{220},
                                                      Color::Green,   Color::Cyan, Color::Blue,   Color{201},
                                                      Color{130},     Color::Grey};
  return kInks[to_index(*colour.name)];
}

std::string_view arrow_toward(Direction direction) {
  constexpr std::array<std::string_view, 8> kArrows{"↑", "→", "↓", "←", "↗", "↘", "↙", "↖"};
  return kArrows[to_index(direction)];
}

Theme::Theme(ThemeKind kind, const Settings& settings, bool unicode)
    : kind_(unicode || kind == ThemeKind::Table ? kind : ThemeKind::Ascii),
      columns_(cell_columns(kind_, settings.tile_size)),
      variation_(settings.color_variation) {}

Sprite Theme::sprite(const CellView& seen, Point place) const {
  const OwnTileView flat = seen.flat();
  const bool shows_flat = flat && seen.tile == Tile::Floor && !seen.has_sign && seen.label.empty();
  Sprite sprite = seen.tile == Tile::Own ? own_sprite(seen.own_on(LayerId::Object), seen)
                  : shows_flat           ? own_sprite(flat, seen)
                                         : plain_sprite(seen, place);
  if (!flat || shows_flat || seen.light == Light::Dark) return sprite;
  // What lies under an object shows beside it if there is room, or else as a line beneath.
  const std::string_view text = trim_end(sprite.text);
  if (display_width(text) < columns_) {
    const std::string_view symbol = flat.tile->art.symbol;
    std::string_view rest = symbol;
    sprite.text = padded(
        std::string(text) + (kind_ == ThemeKind::Color && !symbol.empty() ? to_utf8(take_character(rest))
                                                                          : std::string(1, flat.glyph)),
        columns_);
  } else {
    sprite.style.underline = true;
  }
  if (seen.is_on_target) sprite.style = {.ink = Color::Green, .bold = true, .reverse = true};
  return sprite;
}

Sprite Theme::own_sprite(OwnTileView own, const CellView& seen) const {
  const Art& art = own.tile->art;
  const bool is_pictorial = kind_ == ThemeKind::Color || kind_ == ThemeKind::Emoji;
  const bool has_emoji = kind_ == ThemeKind::Emoji && seen.light != Light::Dark && is_one_emoji(art.emoji);
  std::string text = has_emoji                                    ? art.emoji
                     : is_pictorial && fits(art.symbol, columns_) ? art.symbol
                                                                  : std::string(1, own.glyph);
  text.insert(0, to_index(std::min((columns_ - 1) / 2, columns_ - display_width(text))), ' ');
  const Style style{.ink = ink_of(own.tile->colour()), .bold = own.tile->layer != LayerId::Ground};
  return {padded(text, columns_), seen.light == Light::Dark ? kDim : style};
}

Sprite Theme::plain_sprite(const CellView& seen, Point place) const {
  std::string text = picture(seen);
  const int width = std::max(1, display_width(text));
  const bool pictorial = kind_ == ThemeKind::Color || kind_ == ThemeKind::Emoji;
  if (pictorial && kLooks[to_index(seen.tile)].grain == Grain::Surface) {
    const std::string unit = text;
    for (int filled = 2 * width; filled <= columns_; filled += width) text += unit;
  } else if (width < columns_) {
    text.insert(0, to_index(std::min((columns_ - 1) / 2, columns_ - width)), ' ');
  }
  return {padded(text, columns_), style(seen, place)};
}

std::string Theme::picture(const CellView& seen) const {
  const TileLook& look = kLooks[to_index(seen.tile)];
  if (seen.companion > 0) return (columns_ > 1 ? "j" : "") + std::to_string(seen.companion);
  if (seen.tile == Tile::Floor && seen.has_sign)
    return std::string(kind_ == ThemeKind::Emoji ? kSignEmoji : "?");
  if (seen.lock_mark != 0) return columns_ > 1 ? std::string{'-', seen.lock_mark} : "-";
  const bool has_emoji = seen.art != nullptr && is_one_emoji(seen.art->emoji);
  if (has_emoji && kind_ == ThemeKind::Emoji && seen.light != Light::Dark && !seen.invulnerable &&
      !seen.is_champion && !seen.about_to_rest && seen.label.empty())
    return seen.art->emoji;
  if (seen.art != nullptr && kind_ == ThemeKind::Color && fits(seen.art->symbol, columns_) &&
      !seen.invulnerable && !seen.is_champion && !seen.about_to_rest && seen.label.empty())
    return seen.art->symbol;
  if (seen.glyph != 0 || seen.invulnerable || seen.is_champion) return glyph_picture(seen, columns_);
  if (seen.tile == Tile::Floor) return seen.label.empty() ? " " : printable(seen.label);
  const bool cramped = columns_ == 1 && look.grain != Grain::Surface;
  if (kind_ == ThemeKind::Ascii || kind_ == ThemeKind::Table || cramped) return glyph_picture(seen, columns_);
  // Emoji cannot be made faint.
  if (seen.light == Light::Dark) return std::string(seen.tile == Tile::Wall ? "▒" : look.color);
  if (seen.tile == Tile::Arrow) return std::string(arrow_toward(seen.facing));
  if (kind_ == ThemeKind::Emoji) return std::string(seen.about_to_rest ? kSleepingEmoji : look.emoji);
  if (has(seen.tile, Trait::Faces)) return std::string(look.color).append(arrow_toward(seen.facing));
  return std::string(look.color) + (seen.about_to_rest ? "z" : "");
}

Style Theme::style(const CellView& seen, Point place) const {
  if (seen.light == Light::Dark) return kDim;
  if (seen.is_champion)
    return {.ink = ink_of(seen.colour.value_or(Colour::of(Hue::Red))),
            .bold = true,
            .reverse = seen.invulnerable,
            .underline = true};
  const bool has_bold_monsters = kind_ == ThemeKind::Color && columns_ > 1;
  if (seen.tile == Tile::Floor && seen.has_sign)
    return kind_ == ThemeKind::Emoji ? kPlain : Style{.ink = Color::Cyan, .bold = true, .underline = true};
  if (seen.colour && (seen.creature != nullptr || seen.item != nullptr)) {
    return {.ink = ink_of(*seen.colour),
            .bold = seen.tile == Tile::Monster,
            .reverse = seen.invulnerable || (seen.about_to_rest && columns_ == 1)};
  }
  // Bare floor shows no ink. With the monster's, a horde moves without a change of colour for each of them.
  if (seen.tile == Tile::Floor && seen.label.empty() && kind_ != ThemeKind::Emoji)
    return {.ink = kLooks[to_index(Tile::Monster)].ink, .bold = has_bold_monsters};
  // Underlined, so that a label is never taken for the piece with the same letter.
  if (seen.tile == Tile::Floor) return {.underline = !seen.label.empty()};
  // In every theme the player's own hero is the one bright block.
  const bool is_own_hero = seen.tile == Tile::Hero && seen.companion == 0;
  if (kind_ == ThemeKind::Emoji && seen.lock_mark == 0)
    return is_own_hero ? Style{.paper = Color::Gold} : Style{};
  const TileLook& look = kLooks[to_index(seen.tile)];
  const Color ink = seen.colour ? ink_of(*seen.colour) : look.ink;
  Style style{.ink = look.grain == Grain::Thing ? ink : shaded(ink, shade_at(place, variation_))};
  style.reverse = seen.tile == Tile::OpenExit || is_own_hero;
  style.bold = has_bold_monsters && seen.tile == Tile::Monster;
  // One column has no room for a suffix.
  if (columns_ == 1) {
    style.bold = seen.about_to_rest || seen.tile == Tile::LitBomb || seen.tile == Tile::Blast ||
                 seen.tile == Tile::EggBlast;
    style.reverse |= seen.about_to_rest || seen.tile == Tile::LockedDoor || seen.tile == Tile::LitBomb ||
                     seen.tile == Tile::EggBlast || seen.tile == Tile::FadingEggBlast;
  }
  return style;
}

}  // namespace grotto::ui
