#include "generate/floors.hpp"

#include <fmt/core.h>

#include "generate/depths.hpp"
#include "generate/random_cave.hpp"
#include "solve/beam.hpp"
#include "solve/careless.hpp"
#include "solve/obstacles.hpp"

namespace grotto {
namespace {

constexpr int kMostAttempts = 48;
constexpr int kCarelessHabits = 3;

// What one attempt may spend. Counted in positions, never in time, so that every machine makes the same
// floor.
struct ProofBudget {
  std::int64_t positions;
  std::array<int, 2> widths;
};
constexpr ProofBudget kDungeonBudget{8'000, {3, 10}};
constexpr ProofBudget kCaveBudget{120'000, {6, 24}};

bool has_temper(const Problem& problem, Temper temper) {
  for (int habit = 0; habit < kCarelessHabits && temper != Temper::Any; ++habit) {
    if (careless_win(problem, habit).has_value() != (temper == Temper::Forgiving)) return false;
  }
  return true;
}

Verdict prove(const Problem& problem, Temper temper, const ProofBudget& budget) {
  if (auto obstacle = find_obstacle(problem.stage, problem.start)) return *obstacle;
  if (!has_temper(problem, temper)) return {};
  Effort effort(budget.positions);
  for (const int width : budget.widths) {
    Foray foray = beam_search(problem, {.width = width}, effort);
    if (foray.won) return Verdict::beatable(std::move(foray.moves));
  }
  std::optional<Moves> careless = careless_win(problem);
  return careless ? Verdict::beatable(std::move(*careless)) : Verdict{};
}

Board draft_cave(Seed seed, int depth, int attempt, const Overrides& settings) {
  Board board;
  board.rules.set("preset", "cave");
  const Settings values = settings.resolve();
  Roll roll(seed, Purpose::Layout, depth, attempt);
  board.grid = random_cave({values.map_width, values.map_height}, cave_stock(settings), roll);
  return board;
}

}  // namespace

Board make_floor(const Endless& endless, int depth, const Overrides& settings) {
  const Seed seed = seed_from_text(endless.seed);
  const bool is_cave = endless.kind == FloorKind::Cave;
  std::string obstacle;
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    std::optional<Board> board = is_cave ? draft_cave(seed, depth, attempt, settings)
                                         : draft_dungeon_floor(seed, depth, attempt, settings);
    if (!board) continue;
    board->credits.name = fmt::format("{} {}", is_cave ? "Cave" : "Floor", depth);
    board->rules = board->rules.under(settings.only(SettingScope::Rules));
    board->rules.erase("level");
    board->rules.set("seed", Roll(seed, Purpose::Floor, depth, 2).below(kMillion));

    const Stage stage(*board);
    const Kit bare{.health = stage.settings.health};
    const BoardState start = stage.begin(bare);
    const Verdict verdict = is_cave ? prove({stage, start}, Temper::Any, kCaveBudget)
                                    : prove({stage, start}, temper_of(seed, depth, attempt), kDungeonBudget);
    if (verdict.answer == Answer::Beatable) {
      board->proof = Proof{format_moves(verdict.moves), stage.settings.seed, bare, {}};
      return std::move(*board);
    }
    if (verdict.answer == Answer::Impossible) obstacle = fmt::format(" (one of them: {})", verdict.reason);
  }
  throw InputError(Place::whole(std::string(name_of(endless.kind))),
                   fmt::format("these settings allow no winnable {} that {} tries could find{}; lower "
                               "requiredCount, or raise diamonds or timeLimit",
                               is_cave ? "cave" : "floor", kMostAttempts, obstacle));
}

}  // namespace grotto
