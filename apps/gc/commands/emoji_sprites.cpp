#include "gc/commands/emoji_sprites.hpp"

#include <fmt/core.h>
#include <pango/pangocairo.h>
#include <memory>

#include "model/sprite_fitting.hpp"

namespace grotto {
namespace {

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// Empty if no font has it.
Image image_of_emoji(const std::string& emoji) {
  constexpr int kSide = PixelArt::kMostSide;
  const Owned<cairo_surface_t> surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, kSide, kSide),
                                       cairo_surface_destroy);
  const Owned<cairo_t> cairo(cairo_create(surface.get()), cairo_destroy);
  const Owned<PangoLayout> layout(pango_cairo_create_layout(cairo.get()),
                                  [](PangoLayout* owned) { g_object_unref(owned); });
  // An emoji is drawn about a fifth larger than its font's size.
  const Owned<PangoFontDescription> font(pango_font_description_from_string("emoji 25px"),
                                         pango_font_description_free);
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_text(layout.get(), emoji.c_str(), -1);
  if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) return {};

  PangoRectangle ink;
  pango_layout_get_pixel_extents(layout.get(), &ink, nullptr);
  const Point corner{(kSide - ink.width) / 2 - ink.x, (kSide - ink.height) / 2 - ink.y};
  cairo_move_to(cairo.get(), corner.x, corner.y);
  cairo_set_source_rgb(cairo.get(), 1, 1, 1);
  pango_cairo_show_layout(cairo.get(), layout.get());
  cairo_surface_flush(surface.get());

  const auto* const pixels =
      reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  Image image({kSide, kSide});
  for_each_point(image.size(), [&](Point p) {
    const std::uint32_t pixel = pixels[p.y * kSide + p.x];
    const std::uint32_t alpha = pixel >> 24U;
    // Cairo has multiplied each part by the alpha.
    const auto part = [&](unsigned shift) {
      return static_cast<std::uint8_t>((pixel >> shift & 0xFFU) * 255 / alpha);
    };
    if (alpha >= 128) image[p] = Rgb{part(16), part(8), part(0)};
  });
  return image;
}

}  // namespace

Game with_emoji_as_sprites(Game game, Warnings& warnings) {
  Catalog catalog = game.catalog();
  const auto draw = [&](Art& art) {
    if (art.emoji.empty() || !art.sprite.empty()) return;
    if (const Image image = image_of_emoji(art.emoji); !image.cells().empty()) {
      art.sprite = fitted_sprite({&image, 1});
    } else {
      warnings.add(Place::whole(game.credits.name),
                   fmt::format("no font here has the emoji {}, so a stand-in is drawn; install a font of "
                               "emoji, or give it a sprite",
                               art.emoji));
    }
  };
  for (Art& look : catalog.looks) draw(look);
  for (CreatureKind& kind : catalog.creatures) draw(kind.art);
  for (Item& item : catalog.items) draw(item.art);
  for (OwnTile& tile : catalog.tiles) draw(tile.art);

  game.own_catalog = SharedCatalog(std::move(catalog));
  for (Board& board : game.boards) board.catalog = game.own_catalog;
  for (Board& board : game.drawings) board.catalog = game.own_catalog;
  for (auto& [key, board] : game.floors) board.catalog = game.own_catalog;
  return game;
}

}  // namespace grotto
