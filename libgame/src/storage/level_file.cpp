#include "storage/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/format_table.hpp"
#include "formats/tiled/export.hpp"
#include "formats/tiled/tile_ids.hpp"
#include "render/files/png.hpp"
#include "render/sprites/cell_figures.hpp"
#include "render/sprites/figure.hpp"

namespace grotto {
namespace {

// The file itself, or one that differs in the case of its extension.
std::optional<Path> file_in_any_case(const Path& wanted) {
  if (is_file(wanted)) return wanted;
  std::optional<Path> first;
  std::error_code error;
  std::filesystem::directory_iterator entry(wanted.has_parent_path() ? wanted.parent_path() : ".", error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    const Path file = wanted.parent_path() / entry->path().filename();
    const bool matches = file.stem() == wanted.stem() && extension_of(file) == extension_of(wanted);
    if (matches && is_file(file) && (!first || file < *first)) first = file;
  }
  return first;
}

std::vector<Path> places_for(const Path& name, const Path& shipped) {
  std::vector<Path> places{name};
  if (name.is_absolute()) return places;
  for (const Path& root : {Path("."), shipped}) {
    for (const char* folder : {"boards", "games"}) places.push_back(root / folder / name);
  }
  return places;
}

Picture tileset_picture(const ExportedTileset& tileset, const Board& board) {
  Picture picture(tileset.pixels());
  for (int id = 0; to_index(id) < tileset.tiles.size(); ++id) {
    const Point corner = Point{id % kTilesetColumns, id / kTilesetColumns} * kTilePixels;
    const Stack& piece = tileset.tiles[to_index(id)].piece;
    draw_figure(
        picture,
        tileset.name == kTilesetName ? figure_of(piece.tile()) : figure_of(cell_view_of(board, piece)),
        corner, kTilePixels);
  }
  return picture;
}

void save_with_tilesets(const Path& file, std::string_view text, const Board& board) {
  std::vector<Path> made;
  try {
    for (const ExportedTileset& tileset : tilesets_for(board, file)) {
      const Path image = file.parent_path() / tileset.image;
      // Ours may have been repainted by its owner. The level's own has to follow its catalog.
      if (is_file(image) && tileset.name == kTilesetName) continue;
      // The user never named this file, so a link that came with a stranger's level is not written through.
      if (std::error_code error;
          std::filesystem::is_symlink(image, error) && !std::filesystem::remove(image, error))
        throw InputError(Place::whole(image.string()),
                         "it is a link; remove it, so that the tileset can be written");
      const std::string bytes = encode_png(tileset_picture(tileset, board));
      if (!is_file(image)) made.push_back(image);
      write_atomically(image, bytes, [&] {
        if (is_file(image) && read_bytes(image) != bytes) keep_backup(image);
      });
    }
    write_atomically(file, text);
  } catch (const InputError&) {
    std::error_code ignored;
    for (const Path& image : made) std::filesystem::remove(image, ignored);
    throw;
  }
}

void back_up(const Path& file, Backup backup) {
  if (is_file(file) && (backup == Backup::Always || !is_file(file.string() + ".bak"))) keep_backup(file);
}

}  // namespace

Path find_level(const Path& name, const Path& shipped) {
  const std::vector<Path> places = places_for(name, shipped);
  std::vector<std::string> tried;
  for (const Path& place : places) {
    if (const std::optional<Path> file = file_in_any_case(place)) return *file;
    tried.push_back(place.string());
  }
  for (const std::string& place : tried) {
    for (const std::string_view extension : written_extensions()) {
      if (const std::optional<Path> file = file_in_any_case(place + std::string(extension))) return *file;
    }
  }
  std::error_code error;
  throw InputError(Place::whole(name.string()),
                   fmt::format("{}; tried {}",
                               std::filesystem::is_directory(name, error) ? "this is a folder, not a level"
                                                                          : "no such level",
                               fmt::join(tried, ", ")));
}

Game load_level(const Path& file, Warnings& warnings) {
  const SourceFile source = on_disk(file);
  return TextFile(source).parse(warnings,
                                [&](std::string_view text) { return read_level(text, source, warnings); });
}

void save_level(const Path& file, const Game& game, Warnings& warnings) {
  const LevelFormat& format = format_to_write(file);
  const std::string text = format.write(game, file, warnings);
  if (format.names_tileset) return save_with_tilesets(file, text, game.boards.front());
  const bool is_native = format.own_extension == ".board" || format.own_extension == ".game";
  write_atomically(file, text, [&] {
    if (is_native) back_up(file, is_file(file) && read_bytes(file) == text ? Backup::IfNone : Backup::Always);
  });
}

void write_game_with_backup(const Path& target, std::string_view text, Backup backup) {
  const std::string old = is_file(target) ? read_bytes(target) : "";
  const std::string bytes = rewrite_bytes(old, text, target.string());
  if (bytes.size() > kMaxFileBytes)
    throw InputError(Place::whole(target.string()),
                     "the game would be over the limit of 64 MiB; use fewer boards");
  write_atomically(target, bytes, [&] { back_up(target, bytes == old ? Backup::IfNone : backup); });
}

}  // namespace grotto
