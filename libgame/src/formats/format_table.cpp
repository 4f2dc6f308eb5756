#include <fmt/format.h>

#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "formats/format_table.hpp"
#include "formats/legacy/dungeon_script.hpp"
#include "formats/legacy/gacre_game.hpp"
#include "formats/native/board_file.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/native/game_file.hpp"
#include "formats/sokoban/sokoban.hpp"
#include "formats/tiled/export.hpp"
#include "formats/tiled/import.hpp"
#include "formats/toml/outline.hpp"
#include "formats/torchlight/dat_file.hpp"
#include "formats/torchlight/parser.hpp"

namespace grotto {
namespace {

// Under that extension, even one that is empty or broken from its first line is faulted as a .dat.
bool is_meant_as_dat(std::string_view text, const Path& file) {
  if (extension_of(file) != ".dat" || text.starts_with('{')) return false;
  if (text.starts_with('<')) return text.find("<map") == std::string_view::npos;
  const std::string_view first_line = text.substr(0, text.find('\n'));
  return text.empty() || text.starts_with("//") || first_line.find_first_of("[]") != std::string_view::npos ||
         (text.find('<') != std::string_view::npos && text.find('>') != std::string_view::npos);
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
  if (!game.ending.empty()) warnings.add(place, "the game's ending is left out; a .game keeps it");
  Board board = game.boards.front();
  if (!board.proof) board.proof = game.proof;
  return with_credits_of(game, std::move(board));
}

Board only_plain_board(const Game& game, const Path& file, Warnings& warnings) {
  Board board = only_board(game, file, warnings);
  if (board.catalog->digest == 0 && board.legend.empty() && board.zones.empty() && board.signs.empty() &&
      board.locks.empty() && board.placed.empty() && board.destinations.empty() && board.story.empty() &&
      board.count(Tile::Water) == 0) {
    if (!board.catalog->source.empty())
      warnings.add(Place::whole(file.string()),
                   "the level's own art is left out; a .board or a .game keeps it");
    return board;
  }
  throw InputError(
      Place::whole(file.string()),
      fmt::format("a {} file cannot hold a catalog, legend, zone, sign or lock, nor a story, water, gold, "
                  "a champion or a door to a dungeon; write a .board or a .game",
                  extension_of(file)));
}

Game game_of_board(Board board, const SourceFile& file) {
  require_start(board, {file.string()});
  return Game::of(std::move(board));
}

// Refuses what could not be read back. The TOML begins at `tables`.
std::string within_limits(std::string text, std::size_t tables, const Path& file) {
  InputBudget().spend_bytes(text.size(), Place::whole(file.string()));
  outline_toml(std::string_view(text).substr(tables), file.string());
  return text;
}

template <TiledMap (*Read)(const TiledSource&, Warnings&)>
Game read_tiled(std::string_view text, const SourceFile& file, Warnings& warnings) {
  return game_of_board(import_tiled_map(Read({file, text}, warnings), warnings), file);
}

template <std::string (*Write)(const ExportedMap&)>
std::string write_tiled(const Game& game, const Path& file, Warnings& warnings) {
  return Write(export_tiled_map(only_board(game, file, warnings), file));
}

// A file goes to the first row that recognises it, and the last recognises anything.
constexpr auto kLevelFormats = std::to_array<LevelFormat>({
    {"", "",
     [](std::string_view text, const Path& file) {
       return looks_like_dat(text) || is_meant_as_dat(text, file);
     },
     read_dat, nullptr},
    {".sok", "", [](std::string_view text, const Path&) { return looks_like_sokoban(text); }, read_sokoban,
     write_sokoban},
    {".xsb", "", [](std::string_view, const Path&) { return false; }, read_sokoban, write_sokoban},
    {".slc", "", [](std::string_view, const Path&) { return false; }, read_sokoban, nullptr},
    {".tmj", ".json", [](std::string_view text, const Path&) { return text.starts_with('{'); },
     read_tiled<read_tiled_json>, write_tiled<write_tiled_json>, true},
    {".tmx", "", [](std::string_view text, const Path&) { return text.starts_with('<'); },
     read_tiled<read_tiled_xml>, write_tiled<write_tiled_xml>, true},
    {"", ".txt", [](std::string_view text, const Path&) { return looks_like_dungeon_script(text); },
     [](std::string_view text, const SourceFile& file, Warnings& warnings) {
       return game_of_board(read_dungeon_script(text, file.string(), warnings), file);
     },
     [](const Game& game, const Path& file, Warnings& warnings) {
       return write_dungeon_script(only_plain_board(game, file, warnings), file.string(), warnings);
     }},
    {".game", "", [](std::string_view text, const Path&) { return looks_like_game(text); },
     [](std::string_view text, const SourceFile& file, Warnings& warnings) {
       return is_gacre_game(text) ? read_gacre_game(text, file, warnings) : read_game(text, file, warnings);
     },
     [](const Game& game, const Path& file, Warnings&) { return within_limits(write_game(game), 0, file); }},
    {".board", "", [](std::string_view, const Path&) { return true; },
     [](std::string_view text, const SourceFile& file, Warnings& warnings) {
       return Game::of(read_playable_board(text, file, warnings));
     },
     [](const Game& game, const Path& file, Warnings& warnings) {
       const std::string text = write_board(only_board(game, file, warnings));
       return within_limits(text, tables_offset(text), file);
     }},
});

const LevelFormat& format_to_read(std::string_view text, const Path& file) {
  const std::string extension = extension_of(file);
  for (const LevelFormat& format : kLevelFormats) {
    if (!extension.empty() && format.own_extension == extension) return format;
  }
  return *std::find_if(kLevelFormats.begin(), kLevelFormats.end(),
                       [&](const LevelFormat& format) { return format.recognises(trim(text), file); });
}

}  // namespace

Game read_level(std::string_view text, const SourceFile& file, Warnings& warnings) {
  Game game = format_to_read(text, file.path()).read(text, file, warnings);
  if (game.credits.name.empty()) game.credits.name = title_from(file.path());
  return game;
}

const LevelFormat& format_to_write(const Path& file) {
  const std::string extension = extension_of(file);
  for (const LevelFormat& format : kLevelFormats) {
    if (format.write != nullptr && !extension.empty() &&
        (format.own_extension == extension || format.shared_extension == extension))
      return format;
  }
  throw InputError(Place::whole(file.string()),
                   fmt::format("the extension names no format; end the name in one of {}, in .png for a "
                               "picture, or in .html for a page",
                               fmt::join(written_extensions(), " ")));
}

std::vector<std::string_view> written_extensions() {
  // Our own formats come first, since a name most often means one of them.
  std::vector<std::string_view> extensions{".game", ".board"};
  for (const auto field : {&LevelFormat::own_extension, &LevelFormat::shared_extension}) {
    for (const LevelFormat& format : kLevelFormats) {
      const std::string_view extension = format.*field;
      if (format.write != nullptr && !extension.empty() &&
          std::count(extensions.begin(), extensions.end(), extension) == 0)
        extensions.push_back(extension);
    }
  }
  return extensions;
}

}  // namespace grotto
