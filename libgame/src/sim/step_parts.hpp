#pragma once

// The parts of the step, as they call each other. Outside sim/, only the tests' plain full scan needs this.

#include <functional>

#include "sim/step.hpp"

namespace grotto {

inline constexpr int kArrowDamage = 50;
inline constexpr int kTrapDamage = 100;
// To creatures. A hero never survives a crush or a blast.
inline constexpr int kCrushDamage = 100;
inline constexpr int kArrowsInQuiver = 5;
inline constexpr int kHatchingAge = 61;

// One step in progress.
struct Step {
  const Stage& stage;
  BoardState& state;
  Workspace& work;
  const Settings& settings = stage.settings;
  Terrain& terrain = state.terrain;

  int amoebas_seen = 0;
  bool amoeba_has_room = false;
  // How many creatures the effects of items have looked at.
  std::size_t effect_work = 0;
  // Whether CatalogWork::living holds for this state.
  bool has_census = false;
  // How many of the step's wounds CatalogWork::wounded takes in, once it has been made.
  std::optional<std::size_t> wounds_listed{};

  void charge(std::int64_t catalog_work) { work.catalog.spent += catalog_work; }
  // Charges for the work, and is false if the step has done all that it may.
  [[nodiscard]] bool affords(std::int64_t catalog_work) {
    charge(catalog_work);
    return work.catalog.spent <= kMostCatalogWork || !stage.setup.engine.bounds_catalog_work;
  }
  // A hero's stats, charged for.
  Stats stats_of_hero(std::size_t hero) {
    if (state.characters.empty()) return {};
    charge(stage.stat_rows);
    return stats_of(stage.catalog(), state.characters[hero]);
  }

  void report(EventKind kind, Tile subject = Tile::Floor, Harm harm = {}) {
    work.events.push_back({kind, subject, harm});
  }
  void report(const Event& event) { work.events.push_back(event); }
  void report_at(CellIndex at, const Event& event) { work.events.emplace_back(event).at = at; }
  // Does the work, and marks what it reports as that hero's news, unless the whole party should hear it.
  template <typename Work>
  void concerning(std::size_t hero, Work do_work) {
    const std::size_t first = work.events.size();
    do_work();
    if (state.hero_count > 1) attribute_events(first, hero);
  }
  void attribute_events(std::size_t first, std::size_t hero);
  Roll roll(Purpose purpose, CellIndex at) const { return {settings.seed, purpose, state.steps, at}; }

  // Places a piece that the one at `cursor` moved or made, so that it gets no further turn in this scan.
  [[gnu::always_inline]] void put_spent(CellIndex cursor, CellIndex at, Cell piece) {
    terrain.put(at, at > cursor ? piece.with(Mark::Waiting) : piece);
  }
  // The same for the piece at `cursor` itself, going to an empty cell.
  [[gnu::always_inline]] void shift_spent(CellIndex cursor, CellIndex to, Cell piece) {
    terrain.shift(cursor, to, to > cursor ? piece.with(Mark::Waiting) : piece);
  }
};

// step.cpp: a step is `open_step`, then if that says so `take_turn` for each cell in reading order and
// `close_step`.
bool open_step(Step& step, std::span<const Action> actions);
void take_turn(Step& step, CellIndex at);
void close_step(Step& step);
// A whole step, which takes no notice of the stage's bans.
void step_freely(const Stage& stage, BoardState& state, std::span<const Action> actions, Workspace& work);
// The same step in smaller parts, between which mechanics run their rules.
bool have_heroes_left(const Step& step);
// True if the heroes have left the board, which ends the step.
bool end_heroes_turn(Step& step);
// Cells, arrows, creatures and blasts.
void take_other_turns(Step& step);
// While others play on, takes heroes who are out or down off the board.
void clear_the_way(Step& step);
// Settles the blasts and wounds that rules have caused since the other turns were taken.
void settle_harm(Step& step);
void judge_deaths(Step& step);

// rounds.cpp
void step_by_rules(Step& step, std::span<const Action> actions);

// movement.cpp
inline void set_intent(Step& step, CellIndex at, LayerId layer, Intent intent) {
  step.work.rules.intents.set(at, layer, intent);
  step.terrain.layers().note({at, step.terrain[at]});
}
void move_things(Step& step);

// conditions.cpp: opens or shuts the exits. True if the board has none, and is won.
bool heed_conditions(Step& step);

// party.cpp
// Brings the next hero of the party on: the first at `origin`, and the rest near it.
void add_hero(const Stage& stage, BoardState& state, Kit kit, CellIndex origin);
// Before anyone acts: heroes join, leave and come back.
void update_party(Step& step, std::span<const Action> actions);

// hero_placement.cpp
// The nearest empty cell that one could walk to from `origin`; failing that, the nearest at all; failing
// that, itself.
CellIndex room_near(const Terrain& terrain, CellIndex origin);
struct Placement {
  CellIndex at = 0;
  bool is_safe = false;
};

// The nearest cell where this hero and the party can wait unharmed, or else the one where they last longest.
Placement safe_room_near(const Stage& stage, const BoardState& state, std::size_t number, CellIndex origin);

// heroes.cpp
void heroes_act(Step& step, std::span<const Action> actions);
// Stands a hero on a cell, with the consequences of what was there.
void settle_hero(Step& step, std::size_t number, CellIndex at);
// The same for one who has come from another cell, and so leaves by a door.
void set_hero_down(Step& step, std::size_t number, CellIndex at);
// The same for one whom a rule puts there, in place of whatever a hero cannot enter.
void force_hero_down(Step& step, std::size_t number, CellIndex at);
void open_exits(Step& step);

// pushing.cpp: one attempt. True if the row gave way and left its first cell empty.
bool try_push(Step& step, Hero& hero, Direction direction);

// falling.cpp
void loose_piece_turn(Step& step, CellIndex at);
void bomb_turn(Step& step, CellIndex at);
void egg_turn(Step& step, CellIndex at);
// True only if the cell's turn would surely do nothing.
bool lies_still(const Terrain& terrain, CellIndex at);

// cave_creatures.cpp
void enemy_turn(Step& step, CellIndex at);

// amoeba_and_fire.cpp
void amoeba_turn(Step& step, CellIndex at);
void decide_amoeba_fate(Step& step);
// Call it before a rule makes an amoeba.
void expect_new_amoeba(Step& step);
void fire_turn(Step& step, CellIndex at);

// arrows.cpp
void arrow_enters(Step& step, CellIndex at, Flight flight);
void fly_arrows(Step& step);

// creature_ai.cpp
void creatures_act(Step& step);
// On to a cell that it could walk into, with the consequences of what was there.
void shove_creature(Step& step, std::size_t number, CellIndex to);

// signals.cpp: true if marking a blow took the creature's action.
bool signals_blow(Step& step, std::size_t number);
void land_signalled_blow(Step& step, std::size_t number);

// combat.cpp
void hero_meets_creature(Step& step, std::size_t hero, std::size_t number);
void creature_attacks(Step& step, std::size_t number, std::size_t hero);
// True if healing or shooting took the creature's action.
bool uses_ability(Step& step, std::size_t number);
void arrow_hits_creature(Step& step, CellIndex at, std::size_t archer);

// creature_facts.cpp
// These count the creatures once in a step, however many blows fall. Each birth and death must be noted.
int living_of_kind(Step& step, CreatureKindId kind);
bool is_invulnerable(Step& step, const Creature& creature);
inline void note_in_census(Step& step, CreatureKindId kind, int change) {
  if (step.has_census) step.work.catalog.living[to_index(kind)] += change;
}
// Those that were not drawn on the board. Only these can be minions.
inline std::span<Creature> spawned_creatures(Step& step) {
  return std::span(step.state.creatures)
      .subspan(std::min(step.stage.drawn_creatures, step.state.creatures.size()));
}

// spawning.cpp
struct Summons {
  CreatureKindId kind{};
  int count = 1;
  int level = 1;
  // Where they appear, unless there is a zone.
  CellIndex beside = 0;
  std::optional<Area> zone{};
  std::optional<std::uint16_t> master{};
  std::optional<std::uint8_t> target{};
  EventKind announced_as = EventKind::Spawned;
  bool is_champion = false;
  // If set, they appear on that very cell, whatever its ground.
  bool is_forced = false;
};
struct Wave {
  Roll roll;
  int count = 0;
  std::optional<Area> zone;
};
Creature new_creature(const Catalog& catalog, CreatureKindId kind, int level, CellIndex at, int step);
// Only on to empty cells, and within the cap. Returns how many came.
int summon(Step& step, const Summons& summons);
// One, on an empty cell. False if the cap allows no more.
bool spawn(Step& step, CreatureKindId kind, CellIndex at);
// The cell itself if it is empty, or one a few steps from it.
std::optional<CellIndex> room_beside(const Terrain& terrain, CellIndex origin, Roll& roll);
// The catalog work that a call of room_beside is charged.
inline constexpr int kWorkOfFindingRoom = 256;
std::optional<Area> random_zone(const Stage& stage, std::span<const std::string> names, Roll& roll);
// What one of a creature's rules for minions sends in this step or the next.
std::optional<Wave> wave_at(const Stage& stage, const BoardState& state, std::size_t number,
                            std::size_t rule_index, int at_step);
void begin_phases(Step& step, std::size_t number);
void run_spawners(Step& step);

// rewards.cpp
// Phases, rewards and rare spawns wait for the end of the step, when blasts can no longer undo them.
void settle_wounds(Step& step);
void give(Step& step, std::size_t hero, Amount amount);
void take_pile(Step& step, std::size_t hero, CellIndex at);
void remove_pile(Step& step, CellIndex at);
// A pile that is bound for another cell is off the board in between, so that clearing either cell spares it.
void lift_pile(Step& step, CellIndex from, CellIndex to);
void land_pile(Step& step, CellIndex to);
// The same for all of CatalogWork::swept, in one pass over the piles.
void remove_swept_piles(Step& step);
// Draws from a table. Creatures come beside the cell, and items go to `receive`.
void draw_loot(Step& step, TableId table, CellIndex at, Roll& roll,
               const std::function<void(Amount)>& receive);
void heal_hero(Step& step, std::size_t hero, int amount);
// Brings health down to the most that the hero can now have.
inline void cap_health(Step& step, std::size_t hero) { heal_hero(step, hero, 0); }
void gain_experience(Step& step, std::size_t hero, int amount);
void wear_off_effects(Step& step);

// effects.cpp
void set_off_effects(Step& step, std::size_t hero, Trigger trigger, std::size_t creature);
void cast_spell(Step& step, std::size_t hero, ItemId spell);
void restore_mana(Step& step, std::size_t hero, int amount);

// fishing.cpp
void hero_fishes(Step& step, std::size_t hero);

// item_actions.cpp
void hero_uses_item(Step& step, std::size_t hero, Action action);

// locks.cpp: a lock is tried by walking into it, or by using an item that it needs.
std::optional<std::size_t> lock_tried_by(const Stage& stage, const BoardState& state, std::size_t hero,
                                         Action action);
void try_lock(Step& step, std::size_t hero, Action action);
void open_locks_named(Step& step, std::string_view name);

// damage.cpp: `damage` hurts the hero or creature on a cell.
void damage(Step& step, CellIndex at, int amount, Harm harm);
void kill_hero(Step& step, CellIndex at, Harm harm);
// Kills the hero or creature on a cell, whatever protects it.
void remove_actor(Step& step, CellIndex at, Harm harm);
void queue_blast(Step& step, CellIndex centre, Harm harm);
void set_off_blasts(Step& step);

}  // namespace grotto
