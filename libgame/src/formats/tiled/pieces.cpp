#include "formats/tiled/pieces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "base/text.hpp"
#include "formats/catalog/art.hpp"
#include "formats/source_file.hpp"
#include "formats/tiled/footing.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/tile_images.hpp"
#include "model/stack.hpp"

namespace grotto {
namespace {

bool is_called(const TiledTilesetEntry& entry, std::string_view name) {
  const std::string_view file = std::string_view(entry.source).substr(entry.source.find_last_of("/\\") + 1);
  return lowercase(file).find(name) != std::string::npos ||
         lowercase(entry.contents.name).find(name) != std::string::npos;
}

std::pair<std::string, const Art*> named_art(const Catalog& catalog, const TiledPiece& found) {
  if (found.own != TileId::None) return {catalog[found.own].name, &catalog[found.own].art};
  if (found.row == Thing::Nothing)
    return {std::string(info(found.piece.tile).name), &catalog.looks[to_index(found.piece.tile)]};
  return {name_of(catalog, found.row), found.piece.tile == Tile::Item ? &catalog[item_of(found.row)].art
                                                                      : &catalog[creature_of(found.row)].art};
}

}  // namespace

PieceNames::PieceNames(const Catalog& catalog) {
  for (const TileInfo& row : kTiles) {
    // These two are nothing without a row of the catalog, or a lock.
    if (row.tile != Tile::Item && row.tile != Tile::LockedDoor) add(row.name, {{row.tile}});
  }
  const auto add_row = [&](const std::string& sort, const std::string& name, const TiledPiece& piece) {
    add(name, piece);
    add(sort + ":" + name, piece);
  };
  for (std::size_t index = 0; index < catalog.creatures.size(); ++index)
    add_row("creature", catalog.creatures[index].name,
            {{Tile::Monster}, thing_of(static_cast<CreatureKindId>(index))});
  for (std::size_t index = 0; index < catalog.items.size(); ++index)
    add_row("item", catalog.items[index].name, {{Tile::Item}, thing_of(static_cast<ItemId>(index))});
  for (const OwnTile& tile : catalog.tiles)
    add_row("tile", tile.name, {{Tile::Own}, Thing::Nothing, catalog.id_of(tile)});
}

std::string PieceNames::class_for(std::string_view sort, const std::string& name) const {
  const std::string qualified = fmt::format("{}:{}", sort, name);
  return find(name) == find(qualified) ? name : qualified;
}

void PieceNames::add(std::string_view name, TiledPiece piece) {
  exact_.emplace(name, piece);
  folded_.emplace(folded_name(name), piece);
}

std::optional<TiledPiece> PieceNames::find(std::string_view class_name) const {
  if (class_name.empty()) return std::nullopt;
  if (const auto found = exact_.find(class_name); found != exact_.end()) return found->second;
  if (const auto found = folded_.find(folded_name(class_name)); found != folded_.end()) return found->second;
  return std::nullopt;
}

TiledPieces::TiledPieces(std::vector<TiledTilesetEntry> tilesets, const TiledSource& map,
                         const TiledHeader& header, const Catalog& catalog, InputBudget input_budget,
                         Warnings& warnings)
    : catalog_(catalog),
      names_(catalog),
      files_(map.file(), warnings),
      input_budget_(input_budget),
      is_export_(header.property(kFormatProperty) != nullptr) {
  if (tilesets.empty()) tilesets.emplace_back();
  std::stable_sort(tilesets.begin(), tilesets.end(),
                   [](const auto& a, const auto& b) { return a.first_gid < b.first_gid; });
  if (tilesets.front().first_gid < 1)
    throw InputError(map.at(tilesets.front().offset), "a tileset's firstgid must be at least 1");
  for (TiledTilesetEntry& entry : tilesets) add_tileset(std::move(entry), map);
  is_guessing_ = std::all_of(tilesets_.begin(), tilesets_.end(), [](const Tileset& tileset) {
    return tileset.numbering == Numbering::None &&
           std::none_of(tileset.described.begin(), tileset.described.end(),
                        [](const auto& tile) { return tile.second.piece.has_value(); });
  });
  if (!is_guessing_) return;
  for (Tileset& tileset : tilesets_) tileset.numbering = is_export_ ? Numbering::Grotto : Numbering::Rockfall;
}

void TiledPieces::add_tileset(TiledTilesetEntry entry, const TiledSource& map) {
  const Place place = map.at(entry.offset);
  Tileset& tileset = tilesets_.emplace_back();
  if (!entry.source.empty()) {
    tileset.file = files_.find(entry.source, place);
    const auto found = files_.text_of(entry.source, place, input_budget_);
    if (const auto* text = std::get_if<std::string>(&found)) {
      const TiledSource source(files_.source_named(entry.source), *text);
      entry.contents = trim(*text).starts_with('<') ? read_tileset_xml(source) : read_tileset_json(source);
    } else {
      const bool is_distant = std::get<TiledNeighbours::Unread>(found) == TiledNeighbours::Unread::Distant;
      tileset.unread = is_distant ? TiledLoss::DistantTileset : TiledLoss::MissingTileset;
    }
  }
  input_budget_.spend_values(1 + entry.contents.tiles.size(), place);
  for (const auto& [id, tile] : entry.contents.tiles)
    tileset.described.emplace(id, DescribedTile{tile.class_name, names_.find(tile.class_name)});
  if (is_called(entry, kRockfallTilesetName)) tileset.numbering = Numbering::Rockfall;
  if (is_called(entry, kTilesetName)) tileset.numbering = Numbering::Grotto;
  tileset.entry = std::move(entry);
}

std::optional<TiledObject> TiledPieces::read_template(const std::string& name, const Place& place) {
  const auto found = files_.text_of(name, place, input_budget_);
  const auto* const text = std::get_if<std::string>(&found);
  if (text == nullptr) return std::nullopt;
  const TiledSource source(files_.source_named(name), *text);
  TiledTemplate read = trim(*text).starts_with('<') ? read_template_xml(source) : read_template_json(source);
  const std::int64_t gid = read.object.gid & kGidWithoutFlags;
  if (gid == 0) return std::move(read.object);
  const Path file = files_.find(Path(name).parent_path() / read.tileset, place);
  const auto tileset =
      std::find_if(tilesets_.begin(), tilesets_.end(), [&](const Tileset& one) { return one.file == file; });
  if (file.empty() || tileset == tilesets_.end() || read.first_gid < 1 || gid < read.first_gid ||
      tileset->entry.first_gid > kGidWithoutFlags - (gid - read.first_gid))
    return std::nullopt;
  read.object.gid = (read.object.gid & ~kGidWithoutFlags) |
                    static_cast<Gid>(gid - read.first_gid + tileset->entry.first_gid);
  return std::move(read.object);
}

const std::optional<TiledObject>& TiledPieces::from_template(const std::string& name, const Place& place) {
  const auto [entry, is_new] = templates_.try_emplace(name);
  std::optional<TiledObject>& object = entry->second;
  if (is_new) object = read_template(name, place);
  // Each use is a copy.
  if (object) {
    input_budget_.spend_values(object->points.size(), place);
    input_budget_.spend_bytes(object->name.size() + object->class_name.size(), place);
  }
  return object;
}

TiledPiece TiledPieces::facing_as(Gid gid, TiledPiece found) const {
  if (has(found.piece.tile, Trait::Faces)) found.piece.facing = flipped_by(gid, Direction::Up);
  if (found.own == TileId::None || (gid & ~kGidWithoutFlags) == 0) return found;
  const auto name = redirected(catalog_[found.own].name, [&](Direction way) { return flipped_by(gid, way); });
  return name ? names_.find("tile:" + *name).value_or(found) : found;
}

std::size_t TiledPieces::index_of(Gid gid) const {
  const auto after = std::partition_point(tilesets_.begin(), tilesets_.end(), [&](const Tileset& tileset) {
    return tileset.entry.first_gid <= (gid & kGidWithoutFlags);
  });
  return after == tilesets_.begin() ? tilesets_.size() : to_index(after - tilesets_.begin() - 1);
}

std::string_view TiledPieces::object_alignment(Gid gid) const {
  const std::size_t index = index_of(gid);
  if (index == tilesets_.size()) return {};
  return tilesets_[index].entry.contents.object_alignment;
}

std::optional<TiledPiece> TiledPieces::in_layer(Gid gid, Point at) { return find(gid, at, Use::Layer); }

std::optional<TiledPiece> TiledPieces::as_object(const TiledObject& object, std::string_view label, Point at,
                                                 TiledLosses& losses) {
  const Gid gid = turned_gid(object);
  const Gid unflipped = gid & kGidWithoutFlags;
  if (const std::optional<TiledPiece> named = names_.find(object.class_name)) {
    drew_own_ = true;
    if (unflipped != 0) ++classed_[{unflipped, object.class_name}];
    return facing_as(gid, *named);
  }
  if (unflipped == 0) {
    if (stock_with_tile(object.class_name))
      losses.add(TiledLoss::UnknownClass, object.class_name, object.offset);
    else
      losses.add(TiledLoss::Shape, label, object.offset);
    return std::nullopt;
  }
  if (object.class_name.empty()) return find(gid, at, Use::Object);
  const std::optional<TiledPiece> piece = find(gid, at, Use::ClassedObject);
  if (!piece) losses.add(TiledLoss::UnknownClass, object.class_name, object.offset);
  return piece;
}

std::optional<TiledPiece> TiledPieces::find(Gid gid, Point at, Use use) {
  const std::size_t index = index_of(gid);
  if (index == tilesets_.size()) {
    throw LayerError(
        fmt::format("has gid {} at {}, which is in no tileset", gid & kGidWithoutFlags, describe(at)));
  }
  Tileset& tileset = tilesets_[index];
  const std::int64_t id = (gid & kGidWithoutFlags) - tileset.entry.first_gid;
  const auto found = tileset.described.find(id);
  DescribedTile* const described = found == tileset.described.end() ? nullptr : &found->second;
  if (described != nullptr && described->piece) {
    (tileset.numbering == Numbering::None ? drew_own_ : drew_numbered_) = true;
    ++described->used;
    return facing_as(gid, *described->piece);
  }
  const bool has_class = described != nullptr && !described->class_name.empty();
  if (tileset.numbering != Numbering::None) {
    const std::size_t known = tileset.numbering == Numbering::Grotto ? kTiledIds.size() : kRockfallIdCount;
    // A tile that its author calls a crate is no hero, whatever its id.
    if (to_index(id) < known && !(is_guessing_ && (has_class || use == Use::ClassedObject))) {
      drew_numbered_ = true;
      ++tileset.numbered;
      return facing_as(gid, {{kTiledIds[to_index(id)]}});
    }
    const bool is_decoration = !is_guessing_ && id < tileset.entry.contents.tile_count;
    if (use == Use::Layer && !is_decoration) fail_as_unknown(tileset, id, at);
  }
  left_any_out_ = true;
  if (use != Use::ClassedObject) ++(has_class ? described->left_out : tileset.decoration);
  return std::nullopt;
}

void TiledPieces::fail_as_unknown(const Tileset& tileset, std::int64_t id, Point at) const {
  const auto found = tileset.described.find(id);
  const bool has_class = found != tileset.described.end() && !found->second.class_name.empty();
  TiledLosses causes;
  if (tileset.unread) causes.add(*tileset.unread, tileset.label(), 0);
  const std::optional<std::string> stock =
      has_class ? stock_with_tile(found->second.class_name) : std::nullopt;
  throw LayerError(
      fmt::format(
          "has the unknown tile id {} (gid {}) at {}, {}{}{}", id, id + tileset.entry.first_gid, describe(at),
          has_class ? fmt::format("whose class '{}' names no piece", excerpt(found->second.class_name))
                    : "which has no name and is not one of Rockfall's",
          causes.likely_causes(), stock ? "; " + how_to_get_stock({*stock}) : ""),
      kHowToNameTiles);
}

void TiledPieces::add_losses(TiledLosses& losses) const {
  for (const Tileset& tileset : tilesets_) {
    const std::size_t offset = tileset.entry.offset;
    const long long guessed = is_guessing_ ? tileset.numbered : 0;
    if (tileset.unread && guessed + tileset.decoration > 0)
      losses.add(*tileset.unread, tileset.label(), offset);
    if (!is_export_) losses.add(TiledLoss::GuessedIds, tileset.label(), offset, guessed);
    losses.add(TiledLoss::Decoration, tileset.label(), offset, tileset.decoration);
    for (const auto& [id, described] : tileset.described) {
      losses.add(TiledLoss::UnknownClass, described.class_name, offset, described.left_out);
      if (tileset.entry.contents.tiles.at(id).has_properties)
        losses.add(TiledLoss::Properties, described.class_name, offset, described.used);
    }
  }
}

std::string TiledPieces::looks(const TiledSource& map, Warnings& warnings) const {
  struct Source {
    const Tileset* tileset;
    std::int64_t id;
    Gid flips;
    TiledPiece piece;
    long long used;
  };
  std::vector<Source> sources;
  const auto offer = [&](const Tileset& tileset, std::int64_t id, const TiledPiece& piece, long long used) {
    // Rockfall's tiles and ours look as they always have.
    if (tileset.numbering != Numbering::None ||
        (is_export_ && tileset.entry.contents.name == kOwnTilesetName))
      return;
    sources.push_back({&tileset, id, 0, piece, used});
    // A belt that points right is drawn as the one that points up, turned.
    for (const Gid flips : kFlips) {
      if (const TiledPiece other = facing_as(flips, piece); other.own != piece.own)
        sources.push_back({&tileset, id, flips, other, used});
    }
  };
  for (const Tileset& tileset : tilesets_) {
    for (const auto& [id, described] : tileset.described) {
      if (described.piece) offer(tileset, id, *described.piece, described.used);
    }
  }
  for (const auto& [use, count] : classed_) {
    const std::size_t index = index_of(use.first);
    const std::optional<TiledPiece> piece = names_.find(use.second);
    if (index == tilesets_.size() || !piece) continue;
    const std::int64_t id = use.first - tilesets_[index].entry.first_gid;
    // The picture of another piece would mislead.
    const auto described = tilesets_[index].described.find(id);
    if (described == tilesets_[index].described.end() || !described->second.piece)
      offer(tilesets_[index], id, *piece, count);
  }

  struct Look {
    PixelArt sprite;
    std::pair<bool, long long> merit;
  };
  std::map<std::string, Look> looks;
  TileImages images(map, warnings);
  for (const Source& source : sources) {
    const auto [name, art] = named_art(catalog_, source.piece);
    // A look of the level's own still comes before one that is added for the stock's tile.
    const bool is_stock = source.piece.own != TileId::None && !catalog_[source.piece.own].stock.empty();
    const std::pair merit(source.flips == 0, source.used);
    if ((!is_stock && (!art->sprite.empty() || !art->emoji.empty())) ||
        (looks.contains(name) && looks[name].merit >= merit))
      continue;
    if (auto sprite = images.sprite_of(source.tileset->entry, source.id, source.flips))
      looks[name] = {std::move(*sprite), merit};
  }
  images.report();
  std::string text;
  for (const auto& [name, look] : looks)
    text += "\n[[look]]\n" + TomlEntry{"name", toml_string(name)}.line() +
            toml_lines(sprite_entries(look.sprite));
  return text;
}

}  // namespace grotto
