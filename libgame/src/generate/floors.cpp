#include "generate/floors.hpp"

#include <fmt/core.h>

#include "generate/dungeon_floor.hpp"
#include "generate/floor_proof.hpp"
#include "generate/random_cave.hpp"

namespace grotto {
namespace {

constexpr prover::Limits kCaveBudget{120'000, {6, 24}};

Board make_cave(Seed seed, int depth, const Overrides& settings, const Checkpoint& checkpoint) {
  const Settings values = settings.resolve();
  Board board;
  board.credits.name = fmt::format("Cave {}", depth);
  board.settings.set(&Settings::preset, Preset::Cave);
  board.settings = board.settings.under(settings.only(SettingScope::Play));
  board.settings.erase(&Settings::level);
  board.settings.set(&Settings::seed,
                     static_cast<Seed>(Roll(seed, Purpose::Floor, depth, 2).below(kMillion)));
  std::string obstacle;
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    Roll roll(seed, Purpose::Layout, depth, attempt);
    board.grid = random_cave({values.map_width, values.map_height}, cave_counts(settings), roll);
    if (const auto cause = attempt == 0 ? why_hopeless(board) : std::nullopt)
      throw InputError(Place::whole("cave"), "these settings allow no winnable cave: " + *cause);
    const Verdict verdict = prove_floor(board, Strictness::Any, kCaveBudget, checkpoint);
    if (verdict.answer == Answer::Beatable) return board;
    if (verdict.answer == Answer::Impossible) obstacle = fmt::format(" (one of them: {})", verdict.reason);
  }
  throw InputError(Place::whole("cave"),
                   fmt::format("these settings allow no winnable cave that {} tries could find{}; lower "
                               "requiredCount, or raise diamonds or timeLimit",
                               kMostAttempts, obstacle));
}

}  // namespace

Board make_floor(const Game& game, int depth, const Overrides& settings, const Checkpoint& checkpoint) {
  const Endless& endless = game.endless.value();
  const Seed seed = seed_from_text(endless.seed);
  if (endless.kind == FloorKind::Cave) return make_cave(seed, depth, settings, checkpoint);
  return make_dungeon_floor(game, {.depth = depth, .level = game.dungeons.at(0).level_for(1)}, seed, settings,
                            checkpoint)
      .board;
}

}  // namespace grotto
