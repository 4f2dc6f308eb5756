#include "play/progress/new_version.hpp"

#include <algorithm>

#include "formats/native/game_file.hpp"
#include "play/progress/game_version.hpp"
#include "play/progress/stage_choice.hpp"

namespace grotto {
namespace {

constexpr std::string_view kStageHasChanged =
    "The game has changed since you played, so this stage starts again.";

RunSetup setup_like(const Campaign& level, const Campaign& old) {
  RunSetup setup = old.setup();
  if (!find_named<ClassId>(level.catalog().classes, setup.hero_class)) setup.hero_class.clear();
  return setup;
}

// Of the one that a run began in, among the level's. The first, if the level has lost it.
int first_dungeon_of(const Campaign& old, const Campaign& level) {
  return old.is_world() ? find_dungeon(level.game().dungeons, old.game().dungeons.front().name).value_or(0)
                        : 0;
}

// Without what a run adds to it.
std::string text_as_published(const Game& played) {
  Game game = played.endless ? played.reseeded("") : played;
  game.floors.clear();
  return write_game(game);
}

Run started_like(const Campaign& level, const Campaign& old) {
  std::shared_ptr<const Campaign> campaign = set_up_like(level, old);
  const int dungeon = first_dungeon_of(old, level);
  if (starts_further_on(old) && level.graph().dungeon(dungeon).has_floor(old.first_stage() + 1))
    campaign = from_floor(*campaign, dungeon, std::to_string(old.first_stage() + 1));
  return Run(std::make_shared<const Campaign>(campaign->shared_game(), campaign->overrides(),
                                              setup_like(level, old)));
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

// Their settings are left out: one that matters shows in how the moves turn out.
bool are_drawn_alike(const Stage& a, const Stage& b) {
  return drawing_digest(*a.board) == drawing_digest(*b.board);
}

bool stand_alike(const RunState& a, const RunState& b) {
  if (a.status != b.status || a.arrived_at != b.arrived_at || a.hero().at != b.hero().at ||
      a.hero().kit != b.hero().kit)
    return false;
  return a.arrived_at != a.steps || are_drawn_alike(*a.stage, *b.stage);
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
  if (is_alike && position_digest(old) == position_digest(run.state())) return true;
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
    return std::tuple(layout_digest(stage) != digest, !are_drawn_alike(stage, *old.stage),
                      name.empty() || stage.board->credits.name != name, std::abs(index - old.stage_index));
  };
  std::pair best(unlikeness(0), 0);
  for (int index = 1; index < campaign.graph().dungeon(0).floor_count(); ++index)
    best = std::min(best, std::pair(unlikeness(index), index));
  return best.second;
}

// With another kit, or under other rules, the same moves may lead elsewhere. The stage then starts afresh.
CarriedRun from_stage_reached(const Run& begun, const Run& saved) {
  const RunState& old = saved.state();
  const std::string depth = std::to_string(index_like(begun.campaign(), old) + 1);
  CarriedRun afresh{Run(from_floor(begun.campaign(), 0, depth)), std::string(kStageHasChanged)};
  if (!are_drawn_alike(*afresh.run.state().stage, *old.stage)) return afresh;
  Run run = afresh.run;
  for (const PartyMove& move : std::span(saved.party_moves()).subspan(to_index(old.arrived_at))) {
    if (!play_by_name(run, move, saved.campaign().catalog())) return afresh;
  }
  if (run.state().arrived_at > 0 || position_digest(run.state()) != position_digest(old)) return afresh;
  return {std::move(run), "An earlier stage has changed since you played, so the run goes on from this one."};
}

}  // namespace

bool is_same_edition(const Campaign& level, const Campaign& saved) {
  return overrides_digest(level) == overrides_digest(saved) &&
         text_as_published(starting_in(level.game(), first_dungeon_of(saved, level))) ==
             text_as_published(saved.game());
}

std::shared_ptr<const Campaign> set_up_like(const Campaign& level, const Campaign& old) {
  std::shared_ptr<const Game> game = level.shared_game();
  if (const std::optional<Endless>& endless = old.game().endless; endless && game->endless)
    game = std::make_shared<const Game>(game->reseeded(endless->seed));
  Overrides settings = level.overrides();
  if (old.overrides().contains(&Settings::seed))
    settings.set(&Settings::seed, old.overrides().resolve().seed);
  return std::make_shared<const Campaign>(std::move(game), settings, setup_like(level, old));
}

CarriedRun carried_into(const Campaign& level, const Run& saved) {
  CarriedRun carried{started_like(level, saved.campaign())};
  Run& run = carried.run;
  if (!play_alike(run, saved)) {
    const bool may_skip = !level.generates_floors() && !saved.campaign().generates_floors() &&
                          (is_played_by_stage(level) || has_only_a_kit(saved.state().board));
    carried.change =
        run.state().steps >= saved.state().arrived_at
            ? kStageHasChanged
            : "The game has changed since you played, so you go back to the first floor that differs.";
    if (may_skip && index_like(run.campaign(), saved.state()) != run.state().stage_index)
      carried = from_stage_reached(run, saved);
  }
  if (saved.ranking() == Ranking::Assisted) run.mark_assisted();
  if (saved.is_taken_over()) run.mark_taken_over();
  if (saved.helped_stages().contains(saved.state().stage_index)) run.mark_helped(run.state().stage_index);
  run.mark_daily(saved.is_daily());
  run.set_tally({saved.tally().kills});
  return carried;
}

}  // namespace grotto
