#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/input_budget.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/losses.hpp"
#include "formats/tiled/neighbours.hpp"

namespace grotto {

struct TiledPiece {
  Piece piece;
  // The catalog's creature or item.
  Thing row = Thing::Nothing;
  TileId own = TileId::None;

  friend bool operator==(const TiledPiece&, const TiledPiece&) = default;
};

// The pieces that a class can name, in any case and with any separators.
class PieceNames {
 public:
  explicit PieceNames(const Catalog& catalog);

  std::optional<TiledPiece> find(std::string_view class_name) const;
  // A class that means this row: its name, or "creature:NAME" where that is also another piece's.
  std::string class_for(std::string_view sort, const std::string& name) const;

 private:
  void add(std::string_view name, TiledPiece piece);

  // Two rows may differ only in case or separators, so the exact spelling is tried first.
  std::map<std::string, TiledPiece, std::less<>> exact_;
  std::map<std::string, TiledPiece, std::less<>> folded_;
};

// What the tiles of a map's tilesets stand for. It counts what is asked of it, to report what was lost.
class TiledPieces {
 public:
  // Opens the external tilesets, and refers to the catalog. Throws InputError.
  TiledPieces(std::vector<TiledTilesetEntry> tilesets, const TiledSource& map, const TiledHeader& header,
              const Catalog& catalog, InputBudget input_budget, Warnings& warnings);

  // Nothing for decoration. These throw LayerError.
  std::optional<TiledPiece> in_layer(Gid gid, Point at);
  std::optional<TiledPiece> as_object(const TiledObject& object, std::string_view label, Point at,
                                      TiledLosses& losses);
  // The template's object, with a gid of this map. Nothing if the file or its tileset is not to be had.
  // Throws InputError.
  const std::optional<TiledObject>& from_template(const std::string& name, const Place& place);
  std::string_view object_alignment(Gid gid) const;

  // Whether pieces were drawn, and all by names that the map's author gave.
  bool are_authors_own() const { return drew_own_ && !drew_numbered_; }
  bool left_any_out() const { return left_any_out_; }
  void add_losses(TiledLosses& losses) const;
  // A [[look]] for each piece that a tile with a picture stands for, unless the level gives it a sprite or an
  // emoji. Of several tiles, the most used is taken.
  std::string looks(const TiledSource& map, Warnings& warnings) const;

 private:
  // What an unnamed tile's id means.
  enum class Numbering : std::uint8_t { None, Rockfall, Grotto };

  struct DescribedTile {
    std::string class_name;
    std::optional<TiledPiece> piece;
    long long used = 0;
    long long left_out = 0;
  };

  struct Tileset {
    TiledTilesetEntry entry;
    // Empty if it is embedded.
    Path file;
    std::optional<TiledLoss> unread;
    Numbering numbering = Numbering::None;
    std::map<std::int64_t, DescribedTile> described;
    long long numbered = 0;
    long long decoration = 0;

    std::string_view label() const { return entry.source.empty() ? entry.contents.name : entry.source; }
  };

  // The caller reports a classed object that is left out, under its own class.
  enum class Use : std::uint8_t { Layer, Object, ClassedObject };

  void add_tileset(TiledTilesetEntry entry, const TiledSource& map);
  std::optional<TiledObject> read_template(const std::string& name, const Place& place);
  // Past the end if the gid is in none.
  std::size_t index_of(Gid gid) const;
  std::optional<TiledPiece> find(Gid gid, Point at, Use use);
  [[noreturn]] void fail_as_unknown(const Tileset& tileset, std::int64_t id, Point at) const;
  TiledPiece facing_as(Gid gid, TiledPiece found) const;

  const Catalog& catalog_;
  PieceNames names_;
  TiledNeighbours files_;
  InputBudget input_budget_;
  std::vector<Tileset> tilesets_;
  std::map<std::string, std::optional<TiledObject>> templates_;
  // How often each gid was the picture of an object with a class of its own.
  std::map<std::pair<Gid, std::string>, long long> classed_;
  // No tileset is known or has a name of ours, so ids are all that there is to go by.
  bool is_guessing_ = false;
  bool is_export_ = false;
  bool left_any_out_ = false;
  bool drew_own_ = false;
  bool drew_numbered_ = false;
};

}  // namespace grotto
