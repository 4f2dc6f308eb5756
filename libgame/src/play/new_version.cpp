#include "play/new_version.hpp"

#include <algorithm>

#include "play/stage_choice.hpp"

namespace grotto {
namespace {

Run started_like(const Campaign& level, const Campaign& old) {
  std::shared_ptr<const Game> game = level.shared_game();
  if (game->endless && old.game().endless)
    game = std::make_shared<const Game>(game->reseeded(old.game().endless->seed));
  RunSetup setup = old.setup();
  if (!find_named<ClassId>(level.catalog().classes, setup.hero_class)) setup.hero_class.clear();
  Overrides settings = level.overrides();
  if (old.overrides().contains(&Settings::seed))
    settings.set(&Settings::seed, old.overrides().resolve().seed);
  if (old.first_stage() > 0 && level.graph().dungeon(0).has_floor(old.first_stage() + 1))
    settings.set(&Settings::level, old.first_stage() + 1);
  return Run(std::make_shared<const Campaign>(std::move(game), settings, setup));
}

// A move names its item by number, and the catalog may have been put in another order. False if the item has
// gone.
bool play_by_name(Run& run, const PartyMove& move, const Catalog& old) {
  try {
    run.play(parse_party_moves(format_move(move, old), kMaxHeroes, run.campaign().catalog()).at(0));
    return true;
  } catch (const InputError&) {
    return false;
  }
}

bool stand_alike(const RunState& a, const RunState& b) {
  if (a.status != b.status || a.arrived_at != b.arrived_at || a.hero().at != b.hero().at ||
      a.hero().kit != b.hero().kit)
    return false;
  return a.arrived_at != a.steps || layout_digest(*a.stage) == layout_digest(*b.stage);
}

// False if it goes otherwise, and then `run` is left at the start of that floor.
bool play_alike(Run& run, const Run& saved) {
  RunState old = begin_run(saved.campaign());
  Workspace work;
  bool is_alike = stand_alike(old, run.state());
  for (auto move = saved.party_moves().begin(); is_alike && move != saved.party_moves().end(); ++move) {
    advance(saved.campaign(), old, *move, work);
    is_alike = play_by_name(run, *move, saved.campaign().catalog()) && stand_alike(old, run.state());
  }
  if (is_alike) return true;
  // Going back is not the player's doing, so it leaves nothing to undo or redo.
  run.rewind_to(run.state().arrived_at);
  run = Run(run.shared_campaign(), run.state(), run.party_moves(), Ranking::Unassisted);
  return false;
}

bool has_only_a_kit(const BoardState& board) {
  const auto is_new = [](const Character& hero) {
    return hero.level == 1 && std::all_of(hero.holdings.begin(), hero.holdings.end(),
                                          [](const Holding& held) { return held == Holding{}; });
  };
  return std::all_of(board.characters.begin(), board.characters.end(), is_new);
}

// The same board, or else one of its name, or else the one in its place. Of several, the nearest to its
// place.
int index_like(const Campaign& campaign, const RunState& old) {
  const std::uint64_t digest = layout_digest(*old.stage);
  const std::string& name = old.stage->board->credits.name;
  const auto unlikeness = [&](int index) {
    const Stage& stage = *campaign.stage(index);
    return std::tuple(layout_digest(stage) != digest, name.empty() || stage.board->credits.name != name,
                      std::abs(index - old.stage_index));
  };
  int best = 0;
  for (int index = 1; index < campaign.graph().dungeon(0).floor_count(); ++index)
    best = unlikeness(index) < unlikeness(best) ? index : best;
  return best;
}

// With another kit the same moves may be fatal, and then the stage starts afresh.
Run from_stage_reached(const Run& begun, const Run& saved) {
  const RunState& old = saved.state();
  Run arrived = run_from(begun, 0, std::to_string(index_like(begun.campaign(), old) + 1));
  if (layout_digest(*arrived.state().stage) != layout_digest(*old.stage)) return arrived;
  Run run = arrived;
  for (const PartyMove& move : std::span(saved.party_moves()).subspan(to_index(old.arrived_at))) {
    if (!play_by_name(run, move, saved.campaign().catalog())) return arrived;
  }
  return run.state().status == Status::Playing ? run : arrived;
}

}  // namespace

std::uint64_t layout_digest(Board board) {
  board.catalog = {};
  return Digest{}.add(grid_digest(board)).add(rules_digest(board.rules.resolve())).value();
}

CarriedRun carried_into(const Campaign& level, const Run& saved) {
  CarriedRun carried{started_like(level, saved.campaign())};
  Run& run = carried.run;
  carried.is_whole = play_alike(run, saved);
  const bool may_skip = !level.generates_floors() && has_only_a_kit(saved.state().board);
  if (!carried.is_whole && may_skip && index_like(run.campaign(), saved.state()) > run.state().stage_index)
    run = from_stage_reached(run, saved);
  if (saved.ranking() == Ranking::Assisted) run.mark_assisted();
  if (saved.is_taken_over()) run.mark_taken_over();
  if (saved.helped_stages().contains(saved.state().stage_index)) run.mark_helped(run.state().stage_index);
  if (saved.is_daily()) run.mark_daily();
  run.set_tally({saved.tally().kills});
  return carried;
}

}  // namespace grotto
