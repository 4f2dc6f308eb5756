#include "formats/sokoban/sokoban.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "check/game_problem.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/native/game_file.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/sokoban/collection.hpp"
#include "formats/sokoban/lurd.hpp"
#include "model/proof_parts.hpp"
#include "model/stack.hpp"
#include "solve/problem.hpp"

namespace grotto {
namespace {

constexpr std::string_view kCrates = "crates";

struct SokobanCell {
  // The first is the usual one.
  std::string_view glyphs;
  Tile tile;
  bool has_goal;

  Stack stack() const { return {tile, tile == Tile::Own ? "crate" : "", has_goal ? "goal" : ""}; }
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

std::ptrdiff_t count_of(const SokobanLevel& level, std::string_view glyphs) {
  std::ptrdiff_t count = 0;
  for (const std::string& row : level.rows)
    count += std::count_if(row.begin(), row.end(),
                           [&](char glyph) { return glyphs.find(glyph) != std::string_view::npos; });
  return count;
}

void check_level(const SokobanLevel& level, Warnings& warnings) {
  const std::ptrdiff_t heroes = count_of(level, "@+pP");
  const std::ptrdiff_t crates = count_of(level, "$*bB");
  const std::ptrdiff_t goals = count_of(level, ".*+BP");
  if (heroes != 1)
    throw InputError(
        level.place,
        heroes == 0
            ? "this level has no hero; add an @"
            : fmt::format("this level has {} heroes; keep one, or put a blank line between two levels",
                          heroes));
  if (crates != goals)
    warnings.add(level.place,
                 fmt::format("this level has {} for {}", counted(crates, "crate"), counted(goals, "goal")));
  else if (count_of(level, "$b") == 0)
    warnings.add(level.place, "this level starts with every crate on a goal, so the first step wins it");
}

Board board_of(const SokobanLevel& level, Board board) {
  std::size_t width = 1;
  for (const std::string& row : level.rows) width = std::max(width, row.size());
  board.credits = level.credits;
  board.grid = Grid<Piece>({static_cast<int>(width), static_cast<int>(level.rows.size())});
  for (const SokobanCell& cell : kSokobanCells) {
    if (count_of(level, cell.glyphs) == 0) continue;
    if (cell.has_goal && cell.tile != Tile::Floor)
      board.legend[cell.tile == Tile::Hero ? '@' : 'P'] = {"goal",
                                                           cell.tile == Tile::Hero ? "hero" : "crate"};
    const Piece piece = piece_for(board, cell.stack()).value();
    for_each_point(board.grid.size(), [&](Point p) {
      const std::string& row = level.rows[to_index(p.y)];
      if (to_index(p.x) < row.size() && cell.glyphs.find(row[to_index(p.x)]) != std::string_view::npos)
        board.grid[p] = piece;
    });
  }
  return board;
}

// The shortest of those that win. `moves_read` counts those of the whole file.
void keep_solution(const SokobanLevel& level, Board& board, std::size_t& moves_read, Warnings& warnings) {
  for (const SokobanLevel::Solution& solution : level.solutions) {
    if (solution.lurd.empty()) continue;
    const Stage stage(board);
    const BoardState start = stage.begin(Kit::starting(stage.settings));
    Moves moves = parse_lurd(solution.lurd, solution.place);
    // Setting a board up takes about as long as a move for each cell.
    moves_read +=
        std::max(moves.size(), &solution == level.solutions.data() ? 0 : to_index(board.grid.size().area()));
    if (moves_read > kLongestSolution)
      fail_over_limit(solution.place, kLongestSolution, "moves in all solutions", "remove some");
    moves.resize(moves_to_win({stage, start}, moves));
    if (moves.empty())
      warnings.add(solution.place, "this solution does not win its level, so it is left out");
    else if (!board.proof || moves.size() < board.proof->moves.size())
      board.proof = Proof{format_moves(moves), stage.settings.seed, Kit::starting(stage.settings), {}};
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
      board.grid[at].tile == Tile::Border ? Stack{Tile::Wall} : stack_of(board, board.grid[at]);
  for (const SokobanCell& cell : kSokobanCells) {
    if (cell.stack() == stack) return cell.glyphs.front();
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
      fault = fmt::format("holds {} at {}", in_words(stack_of(board, board.grid[p])), describe(p));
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
    if (!has_wall && (y == 0 || y == board.grid.height() - 1))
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
  try {
    const SokobanCollection collection = read_sokoban_text(text, "");
    if (collection.levels.empty()) return false;
    // A board of ours may hold all of the other glyphs.
    const SokobanLevel& first = collection.levels.front();
    return count_of(first, "@") > 0 || (count_of(first, "+pP") == 1 && count_of(first, "-") == 0 &&
                                        count_of(first, "$*bB") == count_of(first, ".*+BP"));
  } catch (const InputError&) {
    return text.find('@') != std::string_view::npos && text.find('J') == std::string_view::npos;
  }
}

Game read_sokoban(std::string_view text, const SourceFile& file, Warnings& warnings) {
  const SokobanCollection collection =
      is_xml(text) ? read_sokoban_xml(text, file.string()) : read_sokoban_text(text, file.string());
  if (collection.levels.empty())
    throw InputError({file.string()}, "there is no Sokoban level here; one is rows of # @ $ and .");
  Board blank;
  blank.rules.set(&Settings::preset, Preset::Puzzle);
  take_stock_mechanic(blank, std::string(kCrates));
  Game game;
  game.credits = collection.credits;
  GameSizeCheck size_check;
  std::size_t moves_read = 0;
  std::vector<std::string> proofs;
  for (const SokobanLevel& level : collection.levels) {
    check_level(level, warnings);
    Board& board = game.boards.emplace_back(board_of(level, blank));
    size_check.add(board, level.place);
    keep_solution(level, board, moves_read, warnings);
    if (board.proof) proofs.push_back(board.proof->moves);
  }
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
    Overrides others = board.rules;
    others.erase(&Settings::preset);
    if (board.rules.resolve().preset != Preset::Puzzle || !others.values().empty() || !board.story.empty() ||
        !board.signs.empty() || !board.labels.empty() || !board.zones.empty())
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
