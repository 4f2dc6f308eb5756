#include "solve/planner/piece_model.hpp"

#include <algorithm>
#include "sim/mechanics/cell_things.hpp"
#include "solve/bounds/delivery.hpp"

namespace grotto {
namespace {

constexpr std::size_t kMostSpots = 2000;
constexpr std::size_t kMostPieces = 250;
constexpr std::size_t kMostKinds = 8;
constexpr int kMostPresses = 8;

// The model tries one piece at a time. The win conditions are removed so that bringing that piece to a target
// does not end the board or open an exit.
Stage without_conditions(Stage stage) {
  RuleProgram program = *stage.program;
  program.conditions.clear();
  stage.program = std::make_shared<const RuleProgram>(std::move(program));
  stage.last_step = 0;
  stage.bans = nullptr;
  return stage;
}

class ModelLearner {
 public:
  ModelLearner(const Problem& problem, SearchBudget& budget)
      : start_(problem.start),
        stage_(without_conditions(problem.stage)),
        budget_(budget),
        bare_(problem.start),
        spots_(to_index(start_.terrain.cell_count())) {}

  std::optional<PieceModel> learn(const std::vector<Delivery>& deliveries) {
    lift_heroes(bare_);
    for (const Delivery& delivery : deliveries) {
      if (!lift_kind(delivery.pieces, delivery.targets, delivery.needed)) return std::nullopt;
    }
    lift_other_pieces();
    if (!number_spots() || lifted_.size() > kMostKinds) return std::nullopt;
    learn_walks();
    for (const Lifted& kind : lifted_) learn_kind(kind);
    model_.hero = spot_of(start_.leader().at);
    model_.is_whole = model_.is_whole && !stage_.settings.gravity && start_.creatures.empty();
    return budget_.is_over() ? std::nullopt : std::optional(std::move(model_));
  }

 private:
  struct Lifted {
    Cell sample;
    std::vector<CellIndex> cells;
    std::vector<CellIndex> targets;
    std::size_t needed = 0;
  };

  static bool can_be_lifted(Tile tile) { return is_own(tile) || has(tile, Trait::Pushable); }
  Spot spot_of(CellIndex at) const { return spots_[to_index(at)]; }

  // False if they are not such as the model can follow, or another delivery has them.
  bool lift_kind(const std::vector<CellIndex>& cells, std::vector<CellIndex> targets, std::size_t needed) {
    piece_count_ += cells.size();
    if (cells.size() < needed || targets.size() > kMostPieces || piece_count_ > kMostPieces) return false;
    if (cells.empty()) return true;
    lifted_.push_back({bare_.terrain[cells.front()], cells, std::move(targets), needed});
    return std::all_of(cells.begin(), cells.end(), [&](CellIndex at) {
      const bool can_be = can_be_lifted(bare_.terrain.top(at));
      bare_.terrain.put(at, {});
      return can_be;
    });
  }

  // Those that are wanted nowhere may still be moved out of the way.
  void lift_other_pieces() {
    const Terrain& terrain = bare_.terrain;
    for (CellIndex at = 0; at < terrain.cell_count(); ++at) {
      const Cell cell = terrain[at];
      if (!has(cell.top, Trait::Pushable) &&
          !(is_own(cell.top) && stage_.effects().moved.contains(index_key(cell))))
        continue;
      std::vector<CellIndex> alike;
      for (CellIndex other = at; other < terrain.cell_count(); ++other) {
        if (index_key(terrain[other]) == index_key(cell)) alike.push_back(other);
      }
      if (!lift_kind(alike, {}, 0)) return;
    }
  }

  // The floor that the hero, a piece or a target is joined to, so that what lies outside the walls is left
  // out.
  bool number_spots() {
    cells_ = {0};
    const auto add = [&](CellIndex at) {
      if (spot_of(at) != 0 || !bare_.terrain.empty(at) || cells_.size() > kMostSpots) return;
      spots_[to_index(at)] = static_cast<Spot>(cells_.size());
      cells_.push_back(at);
    };
    add(start_.leader().at);
    for (const Lifted& kind : lifted_) {
      std::for_each(kind.cells.begin(), kind.cells.end(), add);
      std::for_each(kind.targets.begin(), kind.targets.end(), add);
    }
    for (std::size_t next = 1; next < cells_.size(); ++next) {
      for (const Direction direction : stage_.directions())
        add(cells_[next] + bare_.terrain.offset(direction));
    }
    model_.spot_count = cells_.size();
    return cells_.size() <= kMostSpots && piece_count_ <= kMostPieces && spot_of(start_.leader().at) != 0;
  }

  void set_up(CellIndex hero) {
    trial_ = bare_;
    trial_.hero_slots[0].at = hero;
    trial_.terrain.put(hero, Cell::actor(Tile::Hero, 0, Tile::Floor));
  }

  void play(Action action) {
    step(stage_, trial_, action, work_);
    budget_.spend(1 + rule_cost(work_));
  }

  // Whether the trial has left all as it was, but for the hero.
  bool is_bare_again() const {
    return leader_plays(trial_) &&
           trial_.terrain.digest_without_actor(trial_.leader().at) == bare_.terrain.digest();
  }

  void learn_walks() {
    model_.directions = stage_.directions().size();
    model_.walks.resize(cells_.size() * model_.directions);
    for (std::size_t spot = 1; spot < cells_.size() && !budget_.is_over(); ++spot) {
      for (const Direction direction : stage_.directions()) {
        const CellIndex ahead = cells_[spot] + bare_.terrain.offset(direction);
        if (is_masonry(bare_.terrain.top(ahead))) continue;
        set_up(cells_[spot]);
        play({Verb::Walk, direction});
        const bool is_plain = is_bare_again();
        if (is_plain && trial_.leader().at == ahead)
          model_.walks[spot * model_.directions + to_index(direction)] = spot_of(ahead);
        else if (!is_plain || trial_.leader().at != cells_[spot])
          model_.is_whole = false;
      }
    }
  }

  void learn_kind(const Lifted& lifted) {
    PieceKind& kind = model_.kinds.emplace_back();
    kind.moves.resize(cells_.size());
    kind.needed = lifted.needed;
    for (const CellIndex at : lifted.cells) kind.starts.push_back(spot_of(at));
    for (const CellIndex at : lifted.targets) {
      if (spot_of(at) != 0) kind.targets.push_back(spot_of(at));
    }
    for (std::size_t spot = 1; spot < cells_.size() && !budget_.is_over(); ++spot) {
      for (const Direction side : kStraightDirections) {
        const CellIndex stance = cells_[spot] + bare_.terrain.offset(side);
        if (spot_of(stance) == 0) continue;
        for (const Direction direction : {turned(side, Turn::Back), side}) {
          const std::optional<PieceMove> move = try_move(lifted.sample, cells_[spot], stance, direction);
          if (move) kind.moves[spot].push_back(*move);
          if (!move || direction != side) continue;
          model_.pulled_spots.resize(model_.walks.size());
          model_.pulled_spots[move->stance * model_.directions + to_index(direction)] = move->from;
        }
      }
    }
  }

  std::optional<PieceMove> try_move(Cell piece, CellIndex from, CellIndex stance, Direction direction) {
    set_up(stance);
    trial_.terrain.put(from, piece);
    std::uint8_t presses = 0;
    do {
      play({Verb::Walk, direction});
    } while (++presses < kMostPresses && trial_.leader().pushing);
    const Terrain& terrain = trial_.terrain;
    const auto holds_it = [&](CellIndex at) { return index_key(terrain[at]) == index_key(piece); };
    if (holds_it(from)) return std::nullopt;
    const auto landing = std::find_if(cells_.begin() + 1, cells_.end(), holds_it);
    if (landing != cells_.end()) trial_.terrain.put(*landing, {});
    if (landing != cells_.end() && is_bare_again() && spot_of(trial_.leader().at) != 0) {
      // A piece that slides farther than one cell may be stopped on the way, which the model cannot follow.
      model_.is_whole =
          model_.is_whole && steps_between(terrain.point_of(from), terrain.point_of(*landing)) == 1;
      return PieceMove{
          spot_of(from), spot_of(*landing), spot_of(stance), spot_of(trial_.leader().at), direction, presses};
    }
    model_.is_whole = false;
    return std::nullopt;
  }

  const BoardState& start_;
  Stage stage_;
  SearchBudget& budget_;
  // The board without hero or pieces.
  BoardState bare_;
  BoardState trial_;
  Workspace work_;
  std::vector<Lifted> lifted_;
  std::size_t piece_count_ = 0;
  std::vector<CellIndex> cells_;
  std::vector<Spot> spots_;
  PieceModel model_;
};

}  // namespace

std::optional<PieceModel> PieceModel::learn(const Problem& problem, SearchBudget& budget) {
  if (problem.start.hero_count > 1 || problem.door) return std::nullopt;
  const std::vector<Delivery> deliveries = deliveries_of(problem.stage, problem.start);
  if (deliveries.empty() || deliveries.size() > kMostKinds) return std::nullopt;
  return ModelLearner(problem, budget).learn(deliveries);
}

std::optional<PieceModel> PieceModel::reversed() const {
  PieceModel back{
      spot_count, directions, std::vector<Spot>(walks.size()), std::vector<Spot>(pulled_spots.size()), {},
      0,          is_whole};
  for (std::size_t index = 0; index < walks.size(); ++index) {
    const Direction opposite = turned(static_cast<Direction>(index % directions), Turn::Back);
    if (walks[index] == 0) continue;
    const std::size_t back_index = walks[index] * directions + to_index(opposite);
    back.walks[back_index] = static_cast<Spot>(index / directions);
    if (!pulled_spots.empty()) back.pulled_spots[back_index] = pulled_spots[index];
  }
  for (const PieceKind& kind : kinds) {
    if (kind.has_spares() || kind.targets.size() != kind.needed) return std::nullopt;
    PieceKind& mirrored = back.kinds.emplace_back(
        PieceKind{std::vector<std::vector<PieceMove>>(spot_count), kind.targets, kind.starts, kind.needed});
    for (const std::vector<PieceMove>& moves : kind.moves) {
      for (const PieceMove& move : moves) mirrored.moves[move.to].push_back(move.reversed());
    }
  }
  return back;
}

}  // namespace grotto
