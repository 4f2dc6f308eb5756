#include "generate/floors.hpp"

#include <fmt/core.h>

#include "generate/dungeon_floor.hpp"
#include "generate/proving.hpp"
#include "generate/random_cave.hpp"

namespace grotto {
namespace {

constexpr ProofBudget kCaveBudget{120'000, {6, 24}};

Board make_cave(Seed seed, int depth, const Overrides& settings) {
  const Settings values = settings.resolve();
  Board board;
  board.credits.name = fmt::format("Cave {}", depth);
  board.rules.set("preset", "cave");
  board.rules = board.rules.under(settings.only(SettingScope::Rules));
  board.rules.erase("level");
  board.rules.set("seed", Roll(seed, Purpose::Floor, depth, 2).below(kMillion));
  std::string obstacle;
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    Roll roll(seed, Purpose::Layout, depth, attempt);
    board.grid = random_cave({values.map_width, values.map_height}, cave_stock(settings), roll);
    const Verdict verdict = prove_floor(board, Strictness::Any, kCaveBudget);
    if (verdict.answer == Answer::Beatable) return board;
    if (verdict.answer == Answer::Impossible) obstacle = fmt::format(" (one of them: {})", verdict.reason);
  }
  throw InputError(Place::whole("cave"),
                   fmt::format("these settings allow no winnable cave that {} tries could find{}; lower "
                               "requiredCount, or raise diamonds or timeLimit",
                               kMostAttempts, obstacle));
}

}  // namespace

Board make_floor(const Game& game, int depth, const Overrides& settings) {
  const Endless& endless = game.endless.value();
  const Seed seed = seed_from_text(endless.seed);
  if (endless.kind == FloorKind::Cave) return make_cave(seed, depth, settings);
  return make_dungeon_floor(game, {.depth = depth, .level = game.dungeons.at(0).level_for(1)}, seed, settings)
      .board;
}

}  // namespace grotto
