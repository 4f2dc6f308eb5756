#include "formats/tiled/pieces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <variant>

#include "base/text.hpp"
#include "formats/catalog/art.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/source_file.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/tile_images.hpp"
#include "model/stack.hpp"

namespace grotto {
namespace {

constexpr std::size_t kMostTilesetFiles = 1000;

// "Closed_Exit", "closed-exit" and "ClosedExit" are one name.
std::string folded_name(std::string_view name) {
  std::string folded = lowercase(name);
  std::erase_if(folded,
                [](char symbol) { return std::string_view(" \t_-.").find(symbol) != std::string::npos; });
  return folded;
}

template <typename Row>
TiledPiece piece_of_row(Tile tile, const std::vector<Row>& rows, std::size_t index) {
  if (rows[index].glyph != 0) return {{tile, Direction::Up, rows[index].glyph}, std::nullopt};
  return {{tile}, static_cast<std::uint16_t>(index)};
}

// The text of a tileset's file, or why it was not read.
std::variant<std::string, TiledLoss> tileset_text(const SourceFile& map, const std::string& source) {
  const Path folder = map.real_folder();
  const Path file = map.resolver().real_path(folder / source);
  if (source.find('\0') != std::string::npos || !lies_beneath(file, folder.parent_path()))
    return TiledLoss::DistantTileset;
  const std::string extension = extension_of(file);
  const bool is_tileset = extension == ".tsx" || extension == ".tsj" || extension == ".json";
  if (!is_tileset || !map.resolver().is_file(file)) return TiledLoss::MissingTileset;
  return TextFile({file, map.resolver()}).text();
}

bool is_called(const TiledTilesetEntry& entry, std::string_view name) {
  const std::string_view file = std::string_view(entry.source).substr(entry.source.find_last_of("/\\") + 1);
  return lowercase(file).find(name) != std::string::npos ||
         lowercase(entry.contents.name).find(name) != std::string::npos;
}

std::pair<std::string, const Art*> named_art(const Catalog& catalog, const TiledPiece& found) {
  if (found.own != TileId::None) return {catalog[found.own].name, &catalog[found.own].art};
  const auto of_row = [&](const auto& rows) {
    const auto row =
        found.row ? rows.begin() + *found.row : std::find_if(rows.begin(), rows.end(), [&](const auto& one) {
          return one.glyph == found.piece.glyph;
        });
    return std::pair(row->name, &row->art);
  };
  if (!found.row && found.piece.glyph == 0)
    return {std::string(info(found.piece.tile).name), &catalog.looks[to_index(found.piece.tile)]};
  return found.piece.tile == Tile::Item ? of_row(catalog.items) : of_row(catalog.creatures);
}

}  // namespace

PieceNames::PieceNames(const Catalog& catalog) {
  for (const TileInfo& row : kTiles) {
    // These two are nothing without a row of the catalog, or a lock.
    if (row.tile != Tile::Item && row.tile != Tile::LockedDoor) add(row.name, {{row.tile}, std::nullopt});
  }
  const auto add_row = [&](const std::string& sort, const std::string& name, const TiledPiece& piece) {
    add(name, piece);
    add(sort + ":" + name, piece);
  };
  for (std::size_t index = 0; index < catalog.creatures.size(); ++index)
    add_row("creature", catalog.creatures[index].name, piece_of_row(Tile::Monster, catalog.creatures, index));
  for (std::size_t index = 0; index < catalog.items.size(); ++index)
    add_row("item", catalog.items[index].name, piece_of_row(Tile::Item, catalog.items, index));
  for (const OwnTile& tile : catalog.tiles)
    add_row("tile", tile.name, {{Tile::Own}, std::nullopt, catalog.id_of(tile)});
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
                         const TiledHeader& header, const Catalog& catalog, InputBudget input_budget)
    : catalog_(catalog), names_(catalog), is_export_(header.property(kFormatProperty) != nullptr) {
  if (tilesets.empty()) tilesets.emplace_back();
  std::stable_sort(tilesets.begin(), tilesets.end(),
                   [](const auto& a, const auto& b) { return a.first_gid < b.first_gid; });
  if (tilesets.front().first_gid < 1)
    throw InputError(map.at(tilesets.front().offset), "a tileset's firstgid must be at least 1");
  for (TiledTilesetEntry& entry : tilesets) add_tileset(std::move(entry), map, input_budget);
  is_guessing_ = std::all_of(tilesets_.begin(), tilesets_.end(), [](const Tileset& tileset) {
    return tileset.numbering == Numbering::None &&
           std::none_of(tileset.described.begin(), tileset.described.end(),
                        [](const auto& tile) { return tile.second.piece.has_value(); });
  });
  if (!is_guessing_) return;
  for (Tileset& tileset : tilesets_) tileset.numbering = is_export_ ? Numbering::Grotto : Numbering::Rockfall;
}

void TiledPieces::add_tileset(TiledTilesetEntry entry, const TiledSource& map, InputBudget& input_budget) {
  const Place place = map.at(entry.offset);
  Tileset& tileset = tilesets_.emplace_back();
  if (!entry.source.empty()) {
    check_path_length(entry.source, place);
    if (++files_ > kMostTilesetFiles) fail_over_limit(place, kMostTilesetFiles, "tileset files", "join some");
    const auto found = tileset_text(map.file(), entry.source);
    if (const auto* text = std::get_if<std::string>(&found)) {
      input_budget.spend_bytes(text->size(), place);
      const TiledSource source(SourceFile(map.file().path().parent_path() / entry.source), *text);
      entry.contents = trim(*text).starts_with('<') ? read_tileset_xml(source) : read_tileset_json(source);
    } else {
      tileset.unread = std::get<TiledLoss>(found);
    }
  }
  input_budget.spend_values(1 + entry.contents.tiles.size(), place);
  for (auto& [id, tile] : std::exchange(entry.contents.tiles, {})) {
    const std::optional<TiledPiece> piece = names_.find(tile.class_name);
    tileset.described.emplace(id, DescribedTile{std::move(tile), piece});
  }
  if (is_called(entry, kRockfallTilesetName)) tileset.numbering = Numbering::Rockfall;
  if (is_called(entry, kTilesetName)) tileset.numbering = Numbering::Grotto;
  tileset.entry = std::move(entry);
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

std::optional<TiledPiece> TiledPieces::as_object(const TiledObject& object, Point at, TiledLosses& losses) {
  if (object.class_name.empty()) return find(object.gid, at, Use::Object);
  if (const std::optional<TiledPiece> named = names_.find(object.class_name)) {
    drew_own_ = true;
    return facing_as(object.gid, *named);
  }
  const std::optional<TiledPiece> piece = find(object.gid, at, Use::ClassedObject);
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
  const bool has_class = described != nullptr && !described->tile.class_name.empty();
  if (tileset.numbering != Numbering::None) {
    const std::size_t known = tileset.numbering == Numbering::Grotto ? kTiledIds.size() : kRockfallIdCount;
    // A tile that its author calls a crate is no hero, whatever its id.
    if (to_index(id) < known && !(is_guessing_ && (has_class || use == Use::ClassedObject))) {
      drew_numbered_ = true;
      ++tileset.numbered;
      return facing_as(gid, {{kTiledIds[to_index(id)]}, std::nullopt});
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
  const bool has_class = found != tileset.described.end() && !found->second.tile.class_name.empty();
  TiledLosses causes;
  if (tileset.unread) causes.add(*tileset.unread, tileset.label(), 0);
  throw LayerError(
      fmt::format(
          "has the unknown tile id {} (gid {}) at {}, {}{}", id, id + tileset.entry.first_gid, describe(at),
          has_class ? fmt::format("whose class '{}' names no piece", excerpt(found->second.tile.class_name))
                    : "which has no name and is not one of Rockfall's",
          causes.likely_causes()),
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
      losses.add(TiledLoss::UnknownClass, described.tile.class_name, offset, described.left_out);
      if (described.tile.has_properties)
        losses.add(TiledLoss::Properties, described.tile.class_name, offset, described.used);
    }
  }
}

std::string TiledPieces::looks(const TiledSource& map, const Catalog& catalog, Warnings& warnings) const {
  struct Look {
    PixelArt sprite;
    long long used = 0;
  };
  std::map<std::string, Look> looks;
  TileImages images(map.file());
  for (const Tileset& tileset : tilesets_) {
    // Rockfall's tiles and ours look as they always have.
    if (tileset.numbering != Numbering::None ||
        (is_export_ && tileset.entry.contents.name == kOwnTilesetName))
      continue;
    for (const auto& [id, described] : tileset.described) {
      if (!described.piece) continue;
      const auto [name, art] = named_art(catalog, *described.piece);
      if (!art->sprite.empty() || !art->emoji.empty() ||
          (looks.contains(name) && looks[name].used >= described.used))
        continue;
      if (auto sprite =
              images.sprite_of(tileset.entry, id, described.tile, map.at(tileset.entry.offset), warnings))
        looks[name] = {std::move(*sprite), described.used};
    }
  }
  std::string text;
  for (const auto& [name, look] : looks)
    text += "\n[[look]]\n" + TomlEntry{"name", toml_string(name)}.line() +
            toml_lines(sprite_entries(look.sprite));
  return text;
}

}  // namespace grotto
