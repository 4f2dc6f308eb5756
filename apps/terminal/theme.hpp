#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "model/board.hpp"
#include "terminal/style.hpp"

namespace grotto::ui {

enum class ThemeKind : std::uint8_t { Color, Ascii, Emoji, Table };
inline constexpr std::array<std::string_view, 4> kThemeNames{"color", "ascii", "emoji", "table"};

// A cell is lit or dark only where sight is limited. In the dark, it holds what is remembered.
enum class Light : std::uint8_t { Everywhere, Lit, Dark };

// What there is to see in one cell.
struct Sight {
  Tile tile = Tile::Floor;
  Direction facing = Direction::Up;
  bool about_to_rest = false;
  std::string_view label{};
  // Of a creature or an item from the catalog.
  char glyph = 0;
  std::optional<Hue> hue{};
  bool invulnerable = false;
  bool has_sign = false;
  bool is_champion = false;
  Light light = Light::Everywhere;
  // For a hero other than the player's own: their number, from 1.
  int companion = 0;

  bool is_bare() const { return tile == Tile::Floor && label.empty() && !has_sign; }
};

struct Sprite {
  std::string text;
  Style style;
};

// How cells look, given the display settings of a level.
class Theme {
 public:
  // Without Unicode, the colour and emoji themes fall back to ASCII.
  Theme(ThemeKind kind, const Settings& settings, bool unicode = true);

  // The width of every sprite.
  int columns() const { return columns_; }
  // Whether lines run between the cells.
  bool is_ruled() const { return kind_ == ThemeKind::Table; }
  // Whether a creature's sprite has room to show where it faces.
  bool shows_facing() const { return kind_ != ThemeKind::Emoji && columns_ > 1; }

  // The place only chooses the shade.
  Sprite sprite(const Sight& sight, Point place = {}) const;

 private:
  std::string picture(const Sight& sight) const;
  Style style(const Sight& sight, Point place) const;

  ThemeKind kind_;
  int columns_;
  Decimal variation_;
};

Color ink_of(Hue hue);

// "↑", "↗"
std::string_view arrow_toward(Direction direction);

}  // namespace grotto::ui
