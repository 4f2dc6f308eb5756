#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/catalog/fields.hpp"
#include "formats/source_file.hpp"
#include "formats/toml/writer.hpp"

namespace grotto {

// The keys for art, in a tile, a creature, an item or a [[look]]. These throw InputError.

KeyNames art_keys();
// What a row says about play. A colour's name counts, since stored digests cover it.
toml::table without_art(const Fields& row);

// The picture that the row's `image` names, as a sprite. It is looked for beside the file that names it, and
// then beside the level.
std::optional<PixelArt> read_image(const Fields& row, const std::optional<SourceFile>& level,
                                   InputBudget& input_budget);
// Sets those parts that the row gives.
void read_art(const Fields& row, const std::optional<PixelArt>& image, Art& art);

// The tile's own spelling, if the name is a built-in tile's in any case and with `_` or `-` for a space.
std::string look_name(const Fields& look);
Art& art_named(Catalog& catalog, const Word& name);
void read_look_title(const Fields& look, Catalog& catalog);
// Once all art is read: keys that have no colour get different ones.
void settle_colours(Catalog& catalog);

// `palette` and `sprite`.
std::vector<TomlEntry> sprite_entries(const PixelArt& sprite);

}  // namespace grotto
