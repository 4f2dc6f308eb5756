#include "formats/level_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/board_file.hpp"
#include "formats/board_tables.hpp"
#include "formats/dat_file.hpp"
#include "formats/dat_text.hpp"
#include "formats/dungeon_script.hpp"
#include "formats/game_file.hpp"
#include "formats/tiled_export.hpp"
#include "formats/tiled_import.hpp"

namespace grotto {
namespace {

// In the order that a name without one tries them.
constexpr std::array<std::string_view, 6> kLevelExtensions{".game", ".board", ".tmj",
                                                           ".tmx",  ".json",  ".txt"};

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

enum class LevelFormat : std::uint8_t { Game, Board, TiledJson, TiledXml, DungeonScript, Torchlight };

std::optional<LevelFormat> format_by_extension(const Path& file) {
  const std::string extension = extension_of(file);
  if (extension == ".game") return LevelFormat::Game;
  if (extension == ".board") return LevelFormat::Board;
  if (extension == ".tmj") return LevelFormat::TiledJson;
  if (extension == ".tmx") return LevelFormat::TiledXml;
  return std::nullopt;
}

// Under that extension, even one that is empty or broken from its first line is faulted as a .dat.
bool is_meant_as_dat(std::string_view text, const Path& file) {
  if (extension_of(file) != ".dat" || text.starts_with('{')) return false;
  if (text.starts_with('<')) return text.find("<map") == std::string_view::npos;
  const std::string_view first_line = text.substr(0, text.find('\n'));
  return text.empty() || text.starts_with("//") || first_line.find_first_of("[]") != std::string_view::npos ||
         (text.find('<') != std::string_view::npos && text.find('>') != std::string_view::npos);
}

LevelFormat format_of(std::string_view text, const Path& file) {
  if (const std::optional<LevelFormat> named = format_by_extension(file)) return *named;
  text = trim(text);
  if (looks_like_dat(text) || is_meant_as_dat(text, file)) return LevelFormat::Torchlight;
  if (text.starts_with('{')) return LevelFormat::TiledJson;
  if (text.starts_with('<')) return LevelFormat::TiledXml;
  if (looks_like_dungeon_script(text)) return LevelFormat::DungeonScript;
  return looks_like_game(text) ? LevelFormat::Game : LevelFormat::Board;
}

Board read_one_board(LevelFormat format, std::string_view text, const std::string& file, Warnings& warnings) {
  switch (format) {
    case LevelFormat::TiledJson: return import_tiled_map(read_tiled_json({file, text}, warnings), warnings);
    case LevelFormat::TiledXml: return import_tiled_map(read_tiled_xml({file, text}, warnings), warnings);
    case LevelFormat::DungeonScript: return read_dungeon_script(text, file, warnings);
    default: return read_playable_board(text, file, warnings);
  }
}

Game read_level(std::string_view text, const Path& file, Warnings& warnings) {
  const LevelFormat format = format_of(text, file);
  if (format == LevelFormat::Torchlight) return read_dat(text, file, warnings);
  if (format == LevelFormat::Game) return read_game(text, file, warnings);
  Board board = read_one_board(format, text, file.string(), warnings);
  require_start(board, {file.string()});
  return Game::of(std::move(board));
}

// Refuses what could not be read back. The TOML begins at `tables`.
void write_readable(const Path& file, std::string_view text, std::size_t tables) {
  Allowance().spend_bytes(text.size(), Place::whole(file.string()));
  outline_toml(text.substr(tables), file.string());
  write_atomically(file, text);
}

// A game is named after its file if need be, so a name alone is no credit worth handing down.
Board with_credits_of(const Game& game, Board board) {
  Credits besides_name = game.credits;
  besides_name.name = board.credits.name;
  if (besides_name == board.credits || game.credits == Credits{game.credits.name, {}, {}, {}}) return board;
  for (const CreditField& field : kCreditFields) {
    if ((board.credits.*field.text).empty()) board.credits.*field.text = game.credits.*field.text;
  }
  return board;
}

Board only_board(const Game& game, const Path& file, Warnings& warnings) {
  const Place place = Place::whole(file.string());
  if (game.endless || game.boards.size() != 1) {
    const std::string stages = game.endless ? "endless floors"
                               : game.is_world()
                                   ? "dungeons (gc generate writes one floor)"
                                   : counted(static_cast<long long>(game.boards.size()), "stage");
    throw InputError(place, fmt::format("a {} file holds one board, but this game has {}; write a .game",
                                        extension_of(file), stages));
  }
  if (!game.old_scores.empty()) warnings.add(place, "the game's scores are left out; a .game keeps them");
  return with_credits_of(game, game.boards.front());
}

Board only_plain_board(const Game& game, const Path& file, Warnings& warnings) {
  Board board = only_board(game, file, warnings);
  if (board.catalog->is_plain() && board.legend.empty() && board.zones.empty() && board.signs.empty() &&
      board.locks.empty() && board.placed.empty() && board.destinations.empty() && board.story.empty() &&
      board.count(Tile::Water) == 0)
    return board;
  throw InputError(
      Place::whole(file.string()),
      fmt::format("a {} file cannot hold a catalog, legend, zone, sign or lock, nor a story, water, gold, "
                  "a champion or a door to a dungeon; write a .board or a .game",
                  extension_of(file)));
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
    for (const std::string_view extension : kLevelExtensions) {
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
  Game game = read_level(read_text(file), file, warnings);
  if (game.credits.name.empty()) game.credits.name = title_from(file);
  return game;
}

void save_level(const Path& file, const Game& game, Warnings& warnings) {
  const std::string extension = extension_of(file);
  if (extension == ".game") {
    write_readable(file, write_game(game), 0);
  } else if (extension == ".board") {
    const std::string text = write_board(only_board(game, file, warnings));
    write_readable(file, text, tables_offset(text));
  } else if (extension == ".tmj" || extension == ".json") {
    save_with_tileset(file, write_tiled_json(export_tiled_map(only_plain_board(game, file, warnings))));
  } else if (extension == ".tmx") {
    save_with_tileset(file, write_tiled_xml(export_tiled_map(only_plain_board(game, file, warnings))));
  } else if (extension == ".txt") {
    write_atomically(file,
                     write_dungeon_script(only_plain_board(game, file, warnings), file.string(), warnings));
  } else {
    throw InputError(
        Place::whole(file.string()),
        fmt::format("the extension names no format; end the name in one of {}, or in .png for a picture",
                    fmt::join(kLevelExtensions, " ")));
  }
}

}  // namespace grotto
