#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "model/board.hpp"
#include "play/view/scene.hpp"
#include "tui/draw/style.hpp"

namespace grotto::ui {

enum class ThemeKind : std::uint8_t { Color, Ascii, Emoji, Table };
inline constexpr std::array<std::string_view, 4> kThemeNames{"color", "ascii", "emoji", "table"};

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
  Sprite sprite(const CellView& seen, Point place = {}) const;

 private:
  Sprite own_sprite(OwnTileView own, const CellView& seen) const;
  Sprite plain_sprite(const CellView& seen, Point place) const;
  std::string picture(const CellView& seen) const;
  Style style(const CellView& seen, Point place) const;

  ThemeKind kind_;
  int columns_;
  Decimal variation_;
};

Color ink_of(Colour colour);

// "↑", "↗"
std::string_view arrow_toward(Direction direction);

}  // namespace grotto::ui
