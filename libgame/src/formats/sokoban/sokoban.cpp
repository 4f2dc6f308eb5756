#include "formats/sokoban/sokoban.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/text.hpp"
#include "check/game_problem.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/native/game_file.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/sokoban/collection.hpp"
#include "formats/sokoban/level_shape.hpp"
#include "formats/sokoban/lurd.hpp"
#include "model/proof_parts.hpp"
#include "model/spelling.hpp"
#include "solve/problem.hpp"

namespace grotto {
namespace {

constexpr std::string_view kCrates = "crates";

struct SokobanCell {
  // The first is the usual one.
  std::string_view glyphs;
  Tile tile;
  bool has_goal;

  Stack stack(const Catalog& catalog) const {
    Stack stack = tile == Tile::Own ? stack_named(catalog, "crate").value() : Stack{thing_of(tile)};
    if (has_goal) stack.cover_with(stack_named(catalog, "goal").value());
    return stack;
  }
};

constexpr auto kSokobanCells = std::to_array<SokobanCell>({{" -_", Tile::Floor, false},
                                                           {"#", Tile::Wall, false},
                                                           {"@p", Tile::Hero, false},
                                                           {"+P", Tile::Hero, true},
                                                           {"$b", Tile::Own, false},
                                                           {"*B", Tile::Own, true},
                                                           {".", Tile::Floor, true}});

bool is_xml(std::string_view text) {
  return trim(text).starts_with('<') && text.find("<SokobanLevels") != std::string_view::npos;
}

// A dash is our exit, unless the level has many, and no other floor between its walls.
bool may_hold_exit(const SokobanRows& rows) {
  const std::ptrdiff_t dashes = count_of(rows, "-");
  return dashes == 1 || (dashes > 1 && std::any_of(rows.begin(), rows.end(), [](const std::string& row) {
                           return trim(row).find(' ') != std::string_view::npos;
                         }));
}

// Warnings are few, so those after the first are summed up, and no kind can crowd another out.
void warn_of(const std::vector<SokobanFault>& faults, std::size_t most, std::string_view of_the_rest,
             Warnings& warnings) {
  const std::size_t told = faults.size() == most + 1 ? faults.size() : std::min(most, faults.size());
  for (const SokobanFault& fault : std::span(faults).first(told)) warnings.add(fault.place, fault.cause);
  if (told == faults.size()) return;
  constexpr std::size_t kMostLinesNamed = 12;
  const auto rest = std::span(faults).subspan(told);
  std::vector<int> lines;
  for (const SokobanFault& fault : rest.first(std::min(rest.size(), kMostLinesNamed)))
    lines.push_back(fault.place.line);
  warnings.add(rest.front().place,
               fmt::format("{} more {}, at lines {}{}", rest.size(), of_the_rest, fmt::join(lines, ", "),
                           rest.size() > lines.size() ? " and others" : ""));
}

Board board_of(const SokobanLevel& level, Board board) {
  std::size_t width = 1;
  for (const std::string& row : level.rows) width = std::max(width, row.size());
  board.credits = level.credits;
  board.grid = Grid<Piece>({static_cast<int>(width), static_cast<int>(level.rows.size())});
  for (const SokobanCell& cell : kSokobanCells) {
    if (count_of(level.rows, cell.glyphs) == 0) continue;
    if (cell.has_goal && cell.tile != Tile::Floor)
      board.legend[cell.tile == Tile::Hero ? '@' : 'P'] = {"goal",
                                                           cell.tile == Tile::Hero ? "hero" : "crate"};
    const Piece piece = spelled_piece(board, cell.stack(*board.catalog)).value();
    for_each_point(board.grid.size(), [&](Point p) {
      const std::string& row = level.rows[to_index(p.y)];
      if (to_index(p.x) < row.size() && cell.glyphs.find(row[to_index(p.x)]) != std::string_view::npos)
        board.grid[p] = piece;
    });
  }
  return board;
}

// The shortest of those that win. `moves_left` is for the whole file.
void keep_solution(const SokobanLevel& level, Board& board, std::size_t& moves_left,
                   std::vector<SokobanFault>& left_out) {
  for (const SokobanLevel::Solution& solution : level.solutions) {
    auto [moves, fault] = read_stored_lurd(solution.lurd, moves_left);
    if (fault.empty()) {
      const Stage stage(board);
      const BoardState start = stage.begin(Kit::starting(stage.settings));
      // Setting a board up takes about as long as a move for each cell.
      if (&solution != level.solutions.data()) moves_left -= std::min(moves_left, board.grid.cells().size());
      moves.resize(moves_to_win({stage, start}, moves));
      if (moves.empty())
        fault = "does not win its level";
      else if (!board.proof || moves.size() < board.proof->moves.size())
        board.proof = Proof{format_moves(moves), stage.settings.seed, Kit::starting(stage.settings), {}};
    }
    if (!fault.empty() && !solution.is_saved_game)
      left_out.push_back({solution.place, fmt::format("this solution {}, so it is left out", fault)});
  }
}

// Its own rule and condition will do, if they are the stock's word for word.
bool has_only_crate_rules(const Board& board) {
  const auto words_of = [](const Catalog& catalog, std::string_view name) {
    const Mechanic& mechanic = catalog[find_named<MechanicId>(catalog.mechanics, name).value()];
    std::string words = mechanic.needs ? "needs" : "";
    for (const RuleId rule : mechanic.rules) words += catalog[rule].text + "\n";
    for (const WinCondition& condition : mechanic.conditions) words += condition.text + "\n";
    return lowercase(words);
  };
  const auto is_ordinary = [&](std::string_view name) {
    const std::optional<TileId> id = board.catalog->tile_named(name);
    return id && (*board.catalog)[*id].traits == Trait::None && (*board.catalog)[*id].blocks.empty();
  };
  return board.mechanics.size() == 1 &&
         words_of(*board.catalog, board.mechanics.front()) == words_of(*stock_catalog(), kCrates) &&
         is_ordinary("crate") && is_ordinary("goal");
}

std::optional<char> sokoban_glyph(const Board& board, Point at) {
  const Stack stack =
      board.grid[at].tile == Tile::Border ? Stack{thing_of(Tile::Wall)} : stack_of(board, board.grid[at]);
  for (const SokobanCell& cell : kSokobanCells) {
    if (cell.stack(*board.catalog) == stack) return cell.glyphs.front();
  }
  return std::nullopt;
}

// Empty if it is a Sokoban level.
std::string what_else_is_on(const Board& board) {
  if (!has_only_crate_rules(board))
    return board.mechanics.empty() ? "lacks the mechanic crates"
                                   : "has other mechanics than the stock crates";
  std::string fault;
  for_each_point(board.grid.size(), [&](Point p) {
    if (fault.empty() && !sokoban_glyph(board, p))
      fault = fmt::format("holds {} at {}", in_words(*board.catalog, stack_of(board, board.grid[p])),
                          describe(p));
  });
  if (fault.empty() && board.count(Tile::Hero) != 1) fault = "has several starts";
  return fault;
}

std::string credit_lines(const Credits& credits, std::string_view title_key) {
  std::string text;
  for (const auto& [key, value] : {std::pair(title_key, &credits.name),
                                   {"Author", &credits.author},
                                   {"Copyright", &credits.license},
                                   {"Comment", &credits.description}}) {
    if (!trim(*value).empty()) text += fmt::format("{}: {}\n", key, printable(*value));
  }
  return text;
}

std::string rows_text(const Board& board, const Place& place) {
  std::string text;
  for (int y = 0; y < board.grid.height(); ++y) {
    std::string row;
    for (int x = 0; x < board.grid.width(); ++x) row += sokoban_glyph(board, {x, y}).value_or(' ');
    const bool has_wall = row.find('#') != std::string::npos;
    if (row.find_first_of("#*") == std::string::npos && (y == 0 || y == board.grid.height() - 1))
      throw InputError(place, "a Sokoban level needs walls round it; draw them");
    // A row with no wall must not look blank.
    if (!has_wall) std::replace(row.begin(), row.end(), ' ', '-');
    text += std::string(trim_end(row)) + "\n";
  }
  return text;
}

}  // namespace

bool looks_like_sokoban(std::string_view text) {
  if (is_xml(text)) return true;
  if (text.find("\n[") != std::string_view::npos || text.find_first_of("@+pP") == std::string_view::npos ||
      looks_like_game(text))
    return false;
  const bool has_their_hero =
      text.find('@') != std::string_view::npos && text.find('J') == std::string_view::npos;
  try {
    const std::vector<SokobanLevel> levels = read_sokoban_text(text, "").levels;
    if (levels.empty()) return false;
    for (const SokobanLevel& level : levels) {
      if (level.fault ? has_their_hero : count_of(level.rows, "@") > 0) return true;
    }
    // A board of ours may hold all of the other glyphs.
    const SokobanRows& first = levels.front().rows;
    return !levels.front().fault && count_of(first, "+pP") == 1 && !may_hold_exit(first) &&
           count_of(first, kCrateGlyphs) == count_of(first, kGoalGlyphs);
  } catch (const InputError&) {
    return has_their_hero;
  }
}

Game read_sokoban(std::string_view text, const SourceFile& file, Warnings& warnings) {
  SokobanCollection collection =
      is_xml(text) ? read_sokoban_xml(text, file.string()) : read_sokoban_text(text, file.string());
  if (collection.levels.empty())
    throw InputError({file.string()}, "there is no Sokoban level here; one is rows of # @ $ and .");
  std::vector<SokobanFault> bad_levels;
  std::vector<SokobanFault> oddities;
  for (SokobanLevel& level : collection.levels) {
    settle_level(level, oddities);
    if (level.fault) bad_levels.push_back(*level.fault);
  }
  if (bad_levels.size() == collection.levels.size())
    throw InputError(bad_levels.front().place, bad_levels.front().cause);
  for (SokobanFault& fault : bad_levels) fault.cause = "a level is left out: " + fault.cause;
  warn_of(bad_levels, 4, "levels cannot be played and are left out", warnings);
  warn_of(collection.doubts, 2, "drawings or lines are passed over", warnings);
  warn_of(oddities, 2, "levels play, but may not be as their author meant", warnings);

  Board blank;
  blank.settings.set(&Settings::preset, Preset::Puzzle);
  take_stock_mechanic(blank, std::string(kCrates));
  Game game;
  game.credits = collection.credits;
  GameSizeCheck size_check;
  std::size_t moves_left = kLongestSolution;
  std::vector<SokobanFault> bad_solutions;
  std::vector<std::string> proofs;
  for (const SokobanLevel& level : collection.levels) {
    if (level.fault) continue;
    Board& board = game.boards.emplace_back(board_of(level, blank));
    size_check.add(board, level.place);
    keep_solution(level, board, moves_left, bad_solutions);
    if (board.proof) proofs.push_back(board.proof->moves);
  }
  warn_of(bad_solutions, 2, "solutions are left out", warnings);
  if (proofs.size() == game.boards.size()) {
    game.proof = game.boards.front().proof;
    game.proof.value().moves = joined_parts(proofs);
  }
  if (game.boards.size() == 1 && game.credits == Credits{}) game.credits = game.boards.front().credits;
  return game;
}

bool is_sokoban(const Game& game) {
  return !game.boards.empty() && !game.endless &&
         std::all_of(game.boards.begin(), game.boards.end(),
                     [](const Board& board) { return what_else_is_on(board).empty(); });
}

std::string write_sokoban(const Game& game, const Path& file, Warnings& warnings) {
  const Place place = Place::whole(file.string());
  if (game.boards.empty() || game.endless)
    throw InputError(place,
                     "a Sokoban file holds fixed levels, and this game makes its floors; write a .game");
  const bool is_lone = game.boards.size() == 1 && (game.credits == game.boards.front().credits ||
                                                   game.credits == Credits{game.credits.name, {}, {}, {}});
  std::string text = is_lone ? "" : credit_lines(game.credits, "Collection");
  const std::vector<std::string> parts = proof_parts(game);
  for (std::size_t index = 0; index < game.boards.size(); ++index) {
    const Board& board = game.boards[index];
    if (const std::string fault = what_else_is_on(board); !fault.empty())
      throw InputError(
          place,
          fmt::format("a Sokoban file holds only walls, a hero, crates and goals, and {} {}; write a .game",
                      game.boards.size() == 1 ? "this board" : fmt::format("stage {}", index + 1), fault));
    Overrides others = board.settings;
    others.erase(&Settings::preset);
    if (board.settings.resolve().preset != Preset::Puzzle || !others.values().empty() ||
        !board.story.empty() || !board.signs.empty() || !board.labels.empty() || !board.zones.empty())
      warnings.add(place,
                   "settings other than the puzzle preset, and any story, sign, label or zone, are left out");
    Credits credits = board.credits;
    if (credits.name.empty())
      credits.name = is_lone && !game.credits.name.empty() ? game.credits.name : std::to_string(index + 1);
    text += (text.empty() ? "" : "\n") + rows_text(board, place) + credit_lines(credits, "Title");
    const Campaign alone(Game::of(board));
    const Moves moves = moves_of(board.proof                             ? board.proof->moves
                                 : !parts.empty()                        ? parts[index]
                                 : game.proof && game.boards.size() == 1 ? game.proof->moves
                                                                         : "",
                                 *board.catalog);
    if (const auto win = winning_part(GameProblem::onward(alone, begin_run(alone)), moves))
      text += "Solution:\n" + lurd_of(alone, *win) + "\n";
  }
  return text;
}

}  // namespace grotto
