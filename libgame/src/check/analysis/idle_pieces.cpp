#include "check/analysis/idle_pieces.hpp"

#include <algorithm>
#include "solve/bounds/impossibility.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

bool is_scenery(const Board& board, Point at, Tile tile) {
  return is_masonry(tile) || tile == Tile::Dirt || tile == Tile::Hero || tile == Tile::Entry ||
         tile == Tile::ClosedExit || tile == Tile::OpenExit || board.locks.contains(at);
}

std::string name_on(const Board& board, Point at, const Stack& stack, LayerId layer) {
  const auto placed = board.placed.find(at);
  if (layer == LayerId::Object && placed != board.placed.end() && !placed->second.name.empty())
    return placed->second.name;
  return name_of(*board.catalog, stack.on(layer));
}

Board without_piece(Board board, const DrawnPiece& piece) {
  const Piece drawn = board.grid[piece.at];
  Stack stack = stack_of(board, drawn);
  stack.clear(piece.layer);
  board.grid[piece.at] =
      piece_for(board, stack, piece.layer == LayerId::Object ? Direction::Up : drawn.facing);
  if (piece.layer == LayerId::Object) board.placed.erase(piece.at);
  return board;
}

bool is_asked_for(const Stage& stage, const DrawnPiece& piece) {
  const std::optional<TileId> tile = stage.catalog().tile_named(piece.name);
  const std::span<const CompiledCondition> conditions = stage.conditions();
  return tile && std::any_of(conditions.begin(), conditions.end(), [&](const CompiledCondition& one) {
           return stage.catalog()[one.condition->subject].things.contains(thing_of(*tile));
         });
}

}  // namespace

IdlePieces::IdlePieces(const Arrival& arrival) : arrival_(arrival) {
  const Board& board = *arrival.stage->board;
  for_each_point(board.grid.size(), [&](Point at) {
    const Stack stack = stack_of(board, board.grid[at]);
    for (const LayerId layer : board.catalog->layers_from_top()) {
      if (stack.has(layer) && (layer != LayerId::Object || !is_scenery(board, at, stack.tile())))
        suspects_.push_back({{at, layer, name_on(board, at, stack, layer)}});
    }
  });
}

void IdlePieces::improve(const BestWin& best, std::int64_t positions, SearchBudget& budget) {
  if (best.par() != par_ || best.is_proved != was_proved_) {
    for (Suspect& suspect : suspects_) suspect = {suspect.piece, suspect.seems_idle && best.par() == par_};
    rounds_ = 0;
  }
  par_ = best.par();
  was_proved_ = best.is_proved;
  for (Suspect& suspect : suspects_) {
    if (!suspect.is_certain && !suspect.is_given_up && budget.spend(1))
      examine(suspect, best, positions, budget);
  }
  ++rounds_;
}

void IdlePieces::examine(Suspect& suspect, const BestWin& best, std::int64_t positions,
                         SearchBudget& budget) const {
  const Stage& original = *arrival_.stage;
  const Stage stage(without_piece(*original.board, suspect.piece), arrival_.settings, original.way_back,
                    original.setup);
  const BoardState start = arrival_.start(stage);
  const Problem problem{stage, start};
  const std::size_t length = moves_to_win(problem, best.verdict.moves, budget);
  // A replay that was cut short tells nothing.
  if (length == 0 && budget.is_cancelled()) return;
  budget.spend(static_cast<std::int64_t>(par_) + start.terrain.cell_count() / 8);
  suspect.seems_idle = length == par_;
  if (!best.is_proved) {
    // Any win does without one of its goals, so only a proved par can show that a goal is idle.
    suspect.seems_idle = suspect.seems_idle && !is_asked_for(original, suspect.piece);
    // The first round only plays the win. A second looks for what the piece was in the way of.
    if (suspect.seems_idle && rounds_ > 0)
      suspect.seems_idle = shorten(problem, best.verdict.moves, budget).size() == par_;
    suspect.is_given_up = !suspect.seems_idle || rounds_ > 0;
    return;
  }
  suspect.is_certain = length == 0 ? prove_impossible(stage, start).has_value() : length < par_;
  if (suspect.is_certain) return;
  const ShorterWin<Action> found =
      find_shorter_win(problem, suspect.seems_idle ? par_ : par_ + 1, positions, budget);
  if (found.status == SearchStatus::Won) suspect.seems_idle = found.moves.size() == par_;
  suspect.is_certain = found.is_settled();
  suspect.is_given_up = found.status == SearchStatus::TooLarge;
}

bool IdlePieces::can_improve() const {
  return std::any_of(suspects_.begin(), suspects_.end(),
                     [](const Suspect& suspect) { return !suspect.is_certain && !suspect.is_given_up; });
}

bool IdlePieces::is_proved() const {
  return std::all_of(suspects_.begin(), suspects_.end(),
                     [](const Suspect& suspect) { return suspect.is_certain; });
}

std::vector<DrawnPiece> IdlePieces::found() const {
  std::vector<DrawnPiece> pieces;
  for (const Suspect& suspect : suspects_) {
    if (suspect.seems_idle) pieces.push_back(suspect.piece);
  }
  return pieces;
}

}  // namespace grotto
