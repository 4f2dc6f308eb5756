#include <fmt/format.h>
#include <set>

#include "run/replay.hpp"
#include "run/save.hpp"
#include "sim/encounter.hpp"
#include "storage/level_file.hpp"
#include "support/full_scan.hpp"
#include "support/invariants.hpp"
#include "support/property.hpp"
#include "support/random_board.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

// The board that uses every key, with some of the cave's pieces strewn over its floor.
Board strewn_board(Dice& roll) {
  constexpr std::array kStrewn{Tile::Rock,    Tile::Bomb,      Tile::Trap, Tile::Diamond, Tile::Dirt,
                               Tile::Balloon, Tile::Butterfly, Tile::Fire, Tile::Amoeba,  Tile::Quiver};
  static const Board every_key = [] {
    Warnings warnings;
    return load_level(source_path("tests/formats/samples/catalog-1.board"), warnings).boards.at(0);
  }();
  Board board = every_key;
  for (const Point p : board.find(Tile::Floor)) {
    if (roll.one_in(15)) board.grid[p].tile = roll.pick(kStrewn);
  }
  board.proof.reset();
  board.settings.parse("seed", fmt::to_string(roll.below(1'000'000)));
  board.settings.parse("gravity", fmt::to_string(roll.one_in(3) ? "true" : "false"));
  return board;
}

// Often a item_action that works, and now and then one that may not.
Action random_item_action(Dice& roll, const Stage& stage, const BoardState& state, std::size_t hero) {
  Moves item_actions;
  if (state.hero_slots[hero].presence == Presence::Here) list_item_actions(stage, state, hero, item_actions);
  if (!item_actions.empty() && roll.one_in(4)) return roll.pick(item_actions);
  if (!roll.one_in(10)) return random_action(roll);
  constexpr std::array kVerbs{Verb::Use, Verb::Equip, Verb::Upgrade, Verb::Combine, Verb::Buy, Verb::Sell};
  return Action::with(roll.pick(kVerbs),
                      static_cast<ItemId>(roll.below(static_cast<int>(stage.catalog().items.size()))));
}

TEST(EncounterProperty, KeepsItsInvariantsAndAgreesWithTheFullScan) {
  std::set<EventKind> seen;
  check_property(100, [&](Dice& roll) {
    Encounter scene(strewn_board(roll), to_index(roll.between(1, 3)));
    BoardState reference = scene.state;
    Workspace work;
    while (reference.outcome == Outcome::Playing && reference.steps < 200 && !HasFailure()) {
      Moves actions;
      for (std::size_t hero = 0; hero < reference.hero_count; ++hero)
        actions.push_back(random_item_action(roll, scene.stage, reference, hero));
      step(scene.stage, scene.state, actions, scene.work);
      full_scan_step(scene.stage, reference, actions, work);
      ASSERT_EQ(checksum(scene.state), checksum(reference));
      check_invariants(scene.stage, scene.state);
      for (const Event& event : work.events) seen.insert(event.kind);
    }
  });
  for (std::size_t kind = to_index(EventKind::Critical); kind <= to_index(EventKind::WoreOff); ++kind) {
    EXPECT_TRUE(seen.contains(static_cast<EventKind>(kind))) << "random play never reaches event " << kind;
  }
}

TEST(EncounterProperty, SurvivesSavingUndoingAndReplayingWithEveryMove) {
  std::set<Verb> used;
  check_property(40, [&](Dice& roll) {
    const RunSetup setup{roll.one_in(2) ? "knight" : "scout", {{"rat", roll.below(4)}}};
    grotto::Run run(std::make_shared<const Campaign>(Game::of(strewn_board(roll)), Overrides{}, setup));
    const auto play_on = [&](grotto::Run& one, Dice moves) {
      for (int count = 0; count < 60; ++count)
        one.play(random_item_action(moves, *one.state().stage, one.state().board, 0));
    };
    play_on(run, Dice(seed_from_bits(roll.bits())));
    const int halfway = run.state().steps;
    const std::uint64_t at_halfway = checksum(run.state().board);
    grotto::Run loaded = read_save(write_save(run), {"save"});
    play_on(run, roll);
    play_on(loaded, roll);
    ASSERT_EQ(write_save(loaded), write_save(run));

    const Replay replay = read_replay(write_replay(record(run)), "replay");
    ASSERT_EQ(replay.moves, run.party_moves());
    ASSERT_EQ(replay.campaign->setup(), setup);
    ASSERT_FALSE(find_fault(replay).has_value());
    for (const Action action : run.moves()) used.insert(action.verb);
    loaded.rewind_to(halfway);
    ASSERT_EQ(checksum(loaded.state().board), at_halfway);
  });
  EXPECT_EQ(used.size(), to_index(Verb::Sell) + 1);
}

}  // namespace
}  // namespace grotto::testing
