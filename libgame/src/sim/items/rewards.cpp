#include "model/table_rolls.hpp"
#include "sim/actors/creature_facts.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// More than any board has cells.
constexpr std::size_t kMostPiles = std::size_t{1} << 21U;

// The value, times a percentage, raised by a bonus in percent.
int with_bonus(int value, std::int64_t percent, const Stats& stats, Stat bonus) {
  const std::int64_t raised = percent * (100 + stats[bonus]) / 100;
  const std::int64_t fine = percent * stats.fraction(bonus) / 100;
  return static_cast<int>(
      std::clamp<std::int64_t>((value * raised + value * fine / 100) / 100, 0, 100'000'000));
}

// Whoever struck the blow; for a trap, a rock or a blast, the first hero who is still there.
std::size_t credited_hero(const BoardState& state, Harm harm) {
  if (harm.kind == HarmKind::Strike || harm.kind == HarmKind::Arrow) return harm.hero;
  for (std::size_t hero = 0; hero < state.hero_count; ++hero) {
    if (state.hero_slots[hero].presence == Presence::Here) return hero;
  }
  return 0;
}

// Onto the floor; into the hero's pack if there is no floor to be had.
void drop(Step& step, CellIndex origin, std::size_t hero, Amount amount, Roll& roll) {
  if (step.state.piles.size() >= kMostPiles) return step.state.characters[hero].gain(amount);
  step.charge(kWorkOfFindingRoom);
  const std::optional<CellIndex> at =
      step.terrain.top(origin) == Tile::Item ? origin : room_beside(step.terrain, origin, roll);
  if (!at) return give(step, hero, amount);
  step.terrain.put(*at, {Tile::Item});
  step.state.piles.push_back({*at, amount});
}

void count_kill(Step& step, std::size_t hero, CreatureKindId id) {
  const int kills = ++step.state.characters[hero].kills[to_index(id)];
  const std::vector<Achievement>& achievements = step.stage.catalog()[id].achievements;
  for (std::size_t index = 0; index < achievements.size(); ++index) {
    if (achievements[index].kills != kills) continue;
    step.report({.kind = EventKind::Achieved, .amount = static_cast<int>(index), .creature = id});
    heal_hero(step, hero, achievements[index].bonus[Stat::Health]);
  }
}

// Gold from a sale or a rule scores nothing, since it could be made again and again.
void earn(Step& step, std::size_t hero, Amount amount) {
  give(step, hero, amount);
  if (amount.item == ItemId::Gold)
    step.state.score += std::int64_t{step.stage.catalog().points.gold} * amount.count;
}

void pay_for(Step& step, const Creature& dead, std::size_t hero) {
  const Catalog& catalog = step.stage.catalog();
  const CreatureKind& kind = catalog[dead.kind];
  const Stats stats = step.stats_of_hero(hero);
  Roll roll = step.roll(Purpose::Reward, dead.at);
  count_kill(step, hero, dead.kind);

  // A tenth more for each level that it stands above the hero, and a tenth less for each below.
  const int worth = std::clamp(100 + 10 * (dead.level - step.state.characters[hero].level), 20, 200);
  const int experience =
      with_bonus(scaled(kind.experience, kind, dead.level), worth, stats, Stat::ExperienceBonus);
  if (kind.experience > 0) gain_experience(step, hero, std::max(1, experience));
  earn(step, hero,
       {ItemId::Gold,
        with_bonus(scaled(roll_within(kind.gold, roll), kind, dead.level), 100, stats, Stat::GoldBonus)});
  step.state.score += kind.points ? *kind.points : std::int64_t{catalog.points.kill} * dead.level;
  if (kind.drops)
    draw_loot(step, *kind.drops, dead.at, roll,
              [&](Amount amount) { drop(step, dead.at, hero, amount, roll); });
}

void tally_toward_rarities(Step& step, const Creature& dead) {
  const std::vector<CreatureKind>& kinds = step.stage.catalog().creatures;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const std::optional<Rarity>& rarity = kinds[kind].rarity;
    if (!rarity || !step.affords(std::ssize(rarity->kills))) continue;
    int& tally = step.state.rare_tallies[kind];
    const int before = tally;
    for (const Rarity::Weight weight : rarity->kills) tally += weight.kind == dead.kind ? weight.weight : 0;
    if (tally == before || tally < rarity->after) continue;
    step.charge(std::ssize(step.stage.board->zones));
    Roll roll = step.roll(Purpose::Wave, -dead.at);
    const Summons summons{.kind = static_cast<CreatureKindId>(kind),
                          .count = 1,
                          .level = kinds[kind].level,
                          .beside = dead.at,
                          .zone = random_zone(step.stage, std::span(&rarity->zone, 1), roll),
                          .announced_as = EventKind::RareSpawned};
    tally = summon(step, summons) > 0 ? tally % rarity->after : rarity->after;
  }
}

void notify_of_death(Step& step, std::size_t dead) {
  const CreatureKindId kind = step.state.creatures[dead].kind;
  for (Creature& other : spawned_creatures(step)) {
    if (other.master == dead) other.master.reset();
  }
  if (step.stage.catalog().is_plain() || living_of_kind(step, kind) > 0) return;
  // When many of a kind die together, only the newly spawned need to be told again.
  std::vector<CreatureKindId>& died_out = step.work.catalog.died_out;
  const bool is_known = std::find(died_out.begin(), died_out.end(), kind) != died_out.end();
  if (!is_known) died_out.push_back(kind);
  for (Creature& other : is_known ? spawned_creatures(step) : std::span(step.state.creatures)) {
    const std::optional<Guards>& guards = step.stage.catalog()[other.kind].guards;
    if (other.health == 0 || !guards || guards->kind != kind || other.guards_due != 0) continue;
    other.guards_due = guards->window > 0 ? step.state.steps + guards->window : 0;
    step.report_at(other.at, {.kind = EventKind::Exposed,
                              .subject = Tile::Monster,
                              .amount = guards->window,
                              .creature = other.kind});
  }
}

}  // namespace

void give(Step& step, std::size_t hero, Amount amount) {
  if (amount.count == 0) return;
  step.state.characters[hero].gain(amount);
  step.report(
      {.kind = EventKind::Gained, .subject = Tile::Item, .amount = amount.count, .item = amount.item});
}

void take_pile(Step& step, std::size_t hero, CellIndex at) {
  for (const Pile pile : step.state.piles) {
    if (pile.at == at) earn(step, hero, pile.amount);
  }
  remove_pile(step, at);
}

void remove_pile(Step& step, CellIndex at) {
  std::erase_if(step.state.piles, [&](const Pile& pile) { return pile.at == at; });
}

// Its place is negated, and no cell has a negative index.
void lift_pile(Step& step, CellIndex from, CellIndex to) {
  for (Pile& pile : step.state.piles) pile.at = pile.at == from ? -to : pile.at;
}

void land_pile(Step& step, CellIndex to) {
  for (Pile& pile : step.state.piles) pile.at = pile.at == -to ? to : pile.at;
}

void remove_swept_piles(Step& step) {
  std::vector<CellIndex>& swept = step.work.catalog.swept;
  if (swept.empty()) return;
  std::sort(swept.begin(), swept.end());
  std::erase_if(step.state.piles,
                [&](const Pile& pile) { return std::binary_search(swept.begin(), swept.end(), pile.at); });
  swept.clear();
}

void draw_loot(Step& step, TableId table, CellIndex at, Roll& roll,
               const std::function<void(Amount)>& receive) {
  const Catalog& catalog = step.stage.catalog();
  const auto yield = [&](const Table::Entry& entry, int count) {
    if (entry.item) receive({*entry.item, count});
    if (entry.creature)
      summon(
          step,
          {.kind = *entry.creature, .count = count, .level = catalog[*entry.creature].level, .beside = at});
  };
  draw_from(catalog, table, roll, yield, [&](std::int64_t entries) { return step.affords(entries); });
}

void heal_hero(Step& step, std::size_t hero, int amount) {
  int& health = step.state.hero_slots[hero].kit.health;
  if (health > 0) health = std::min(health + std::max(0, amount), step.stats_of_hero(hero)[Stat::Health]);
}

void gain_experience(Step& step, std::size_t hero, int amount) {
  const Catalog& catalog = step.stage.catalog();
  Character& character = step.state.characters[hero];
  step.report({.kind = EventKind::Experience, .amount = amount});
  character.experience += amount;
  while (character.level < catalog.levelling.most &&
         character.experience >= experience_to_advance(catalog, character.level)) {
    character.experience -= experience_to_advance(catalog, character.level++);
    heal_hero(step, hero, catalog.levelling.gains[Stat::Health]);
    step.report({.kind = EventKind::LevelledUp, .amount = character.level});
  }
  if (character.level >= catalog.levelling.most) character.experience = 0;
}

void settle_wounds(Step& step) {
  // A kill's effects add wounds of their own. Those set off no more, so the list has an end.
  const std::size_t first_hand = step.work.wounds.size();
  step.work.catalog.died_out.clear();
  for (std::size_t index = 0; index < step.work.wounds.size(); ++index) {
    const Wound wound = step.work.wounds[index];
    if (wound.is_fatal) {
      const Creature dead = step.state.creatures[wound.creature];
      notify_of_death(step, wound.creature);
      if (!step.affords(1)) continue;
      // The creatures that follow its death are placed before its drops, in case room is short.
      begin_phases(step, wound.creature);
      if (wound.harm.kind == HarmKind::Sting) continue;
      const std::size_t hero = credited_hero(step.state, wound.harm);
      step.concerning(hero, [&] { pay_for(step, dead, hero); });
      tally_toward_rarities(step, dead);
      if (index < first_hand) set_off_effects(step, hero, Trigger::Kill, wound.creature);
    } else if (step.state.creatures[wound.creature].health > 0 && step.affords(1)) {
      begin_phases(step, wound.creature);
    }
  }
}

void wear_off_effects(Step& step) {
  for (std::size_t hero = 0; hero < step.state.characters.size(); ++hero) {
    Character& character = step.state.characters[hero];
    if (character.slowed_for > 0 && --character.slowed_for == 0) character.slowed_by = 0;
    for (std::size_t item = 0; item < character.holdings.size(); ++item) {
      int& steps_left = character.holdings[item].steps_left;
      if (steps_left == 0 || --steps_left > 0) continue;
      step.report({.kind = EventKind::WoreOff, .item = static_cast<ItemId>(item)});
      cap_health(step, hero);
    }
  }
}

}  // namespace grotto
