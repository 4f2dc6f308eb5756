#include "text/step_messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "campaign/quests.hpp"
#include "sim/actors/creature_facts.hpp"
#include "text/narration.hpp"
#include "text/phrases.hpp"

namespace grotto {
namespace {

std::string victim_name(const RunState& run, const Event& event) {
  const BoardState& state = run.board;
  // It may have taken its own step since it was hit.
  const auto distance = [&](const Creature& creature) {
    return squared_distance(state.terrain.point_of(creature.at),
                            state.terrain.point_of(event.at.value_or(run.hero().at)));
  };
  const Creature* nearest = nullptr;
  for (const Creature& creature : state.creatures) {
    const bool fits = event.is_champion && creature.is_champion && creature.kind == event.creature &&
                      (creature.health > 0 || creature.since + 1 >= state.steps);
    if (fits && (nearest == nullptr || distance(creature) < distance(*nearest))) nearest = &creature;
  }
  return nearest != nullptr ? champion_name(*run.stage, state, *nearest)
                            : the(run.stage->catalog()[event.creature]);
}

// An event does not say which of a kind struck. Of those within reach, it is the one whose blow is most like
// this one.
std::string attacker_name(const RunState& run, const Event& event) {
  const BoardState& state = run.board;
  const CreatureKind& kind = run.stage->catalog()[event.harm.creature];
  int strength = kind.attack;
  int reach = 1;
  for (const Ability& ability : kind.abilities) {
    const bool is_shot = event.harm.kind == HarmKind::Shot && ability.kind == AbilityKind::Ranged;
    if (is_shot) reach = ability.range;
    if (is_shot || (event.harm.kind == HarmKind::Sting && ability.kind == AbilityKind::Sting))
      strength = ability.amount;
  }
  const Stats stats = stats_of(run.stage->catalog(), state.leading_character());
  const int protection = stats[event.harm.kind == HarmKind::Attack ? Stat::Armour : Stat::Resistance];
  const auto unlikeness = [&](const Creature& creature) {
    return std::abs(scaled(strength, kind, creature.level) - protection - event.amount);
  };
  const Creature* likeliest = nullptr;
  for (const Creature& creature : state.creatures) {
    const bool fits =
        creature.kind == event.harm.creature &&
        (creature.health > 0 || (event.harm.kind == HarmKind::Sting && creature.since + 1 >= state.steps)) &&
        steps_between(state.terrain.point_of(creature.at), state.terrain.point_of(run.hero().at)) <= reach;
    if (fits && (likeliest == nullptr || unlikeness(creature) < unlikeness(*likeliest)))
      likeliest = &creature;
  }
  return likeliest != nullptr && likeliest->is_champion ? champion_name(*run.stage, state, *likeliest)
                                                        : the(kind);
}

bool is_creatures_blow(const Event& event) {
  return event.subject == Tile::Hero && event.harm.source == Tile::Monster;
}

// Empty if the harm is none of a creature's or a hero's doing.
std::string blow_in_words(const RunState& run, const Event& event) {
  const Catalog& catalog = run.stage->catalog();
  const Harm harm = event.harm;
  const bool kills = event.kind == EventKind::Killed;
  if (event.subject == Tile::Hero) {
    if (kills && harm.source == Tile::Monster && harm.creature != CreatureKindId::Monster)
      return attacker_name(run, event) + " killed you.";
    if (kills) return cause_of_death(harm, catalog);
    if (harm.source != Tile::Monster) return {};
    const char* const verb = harm.kind == HarmKind::Sting  ? "stings"
                             : harm.kind == HarmKind::Shot ? "shoots"
                                                           : "hits";
    return fmt::format("{} {} you for {}.", attacker_name(run, event), verb, event.amount);
  }
  if (event.subject != Tile::Monster) return {};
  const std::string victim = victim_name(run, event);
  if (harm.kind == HarmKind::Sting) return victim + " dies of its sting.";
  if (harm.kind != HarmKind::Strike && harm.kind != HarmKind::Arrow)
    return fmt::format("{} {} {}.", harmer(harm, catalog), kills ? "kills" : "hurts", victim);
  if (kills) return fmt::format("You kill {}.", victim);
  return fmt::format("You {} {} for {}.", harm.kind == HarmKind::Arrow ? "shoot" : "hit", victim,
                     event.amount);
}

std::string item_action_done(const Run& run) {
  const Catalog& catalog = run.state().stage->catalog();
  const Action action = run.last_action();
  if (action.verb == Verb::Portal)
    return run.state().world.value().portal ? "You take a portal to town. It stays open for the way back."
                                            : "You step back through the portal, and it closes.";
  const Character& character = run.state().board.leading_character();
  if (action.verb != Verb::Equip)
    return fmt::format("You {}.", item_action_in_words(catalog, character, action));
  return fmt::format("You {} {}.", character.wears(catalog, action.item()) ? "put on" : "take off",
                     the(catalog[action.item()]));
}

bool is_a_catch(const Run& run, const Event& event) {
  return run.last_action().verb == Verb::Fish && event.item != ItemId::Gold;
}

std::string routine_sentence(const Run& run, const Event& event) {
  const Catalog& catalog = run.state().stage->catalog();
  const std::string creature = the(catalog[event.creature]);
  switch (event.kind) {
    case EventKind::Hurt:
    case EventKind::Killed: return blow_in_words(run.state(), event);
    case EventKind::Critical: return "Critical!";
    case EventKind::Healed:
      return fmt::format("{} heals {} by {}.", the(catalog[event.harm.creature]), creature, event.amount);
    case EventKind::Slowed:
      return fmt::format("{} slows you for {}.", attacker_name(run.state(), {.harm = event.harm}),
                         counted(event.amount, "step"));
    case EventKind::Spawned:
      return event.amount == 1 ? creature + " appears."
                               : fmt::format("{} x{} appear.", catalog[event.creature].title, event.amount);
    case EventKind::Gained:
      return fmt::format("You {} {}.", is_a_catch(run, event) ? "catch" : "gain",
                         amounts_in_words(catalog, {{event.item, event.amount}}));
    case EventKind::Experience: return fmt::format("+{} XP.", event.amount);
    case EventKind::ItemActionDone: return item_action_done(run);
    case EventKind::Visited:
      return catalog[event.creature].role == Role::QuestGiver ? "" : fmt::format("You visit {}.", creature);
    case EventKind::PetLeft:
      return fmt::format("Your pet sets off, and is back in {}.", counted(event.amount, "step"));
    case EventKind::WoreOff: return the(catalog[event.item]) + " wears off.";
    default: return {};
  }
}

std::string invulnerability_in_words(const Catalog& catalog, const CreatureKind& kind) {
  return kind.guards ? fmt::format("{} is invulnerable while any {} lives.", the(kind),
                                   catalog[kind.guards->kind].title)
                     : the(kind) + " cannot be hurt.";
}

// Empty if no living creature has guards of this kind.
std::string guards_in_words(const RunState& run, CreatureKindId guard) {
  const Catalog& catalog = run.stage->catalog();
  for (const Creature& creature : run.board.creatures) {
    const CreatureKind& kind = catalog[creature.kind];
    if (creature.health > 0 && kind.guards && kind.guards->kind == guard)
      return invulnerability_in_words(catalog, kind);
  }
  return {};
}

std::string news_sentence(const Run& run, const Event& event) {
  const Catalog& catalog = run.state().stage->catalog();
  const CreatureKind& kind = catalog[event.creature];
  switch (event.kind) {
    case EventKind::Deflected: return invulnerability_in_words(catalog, kind);
    case EventKind::Spawned: return guards_in_words(run.state(), event.creature);
    case EventKind::Exposed:
      return fmt::format("{} is exposed{}!", the(kind),
                         event.amount > 0 ? " for " + counted(event.amount, "step") : "");
    case EventKind::RareSpawned: return fmt::format("A rare creature appears: {}!", the(kind));
    case EventKind::PhaseBegan: return kind.phases[to_index(event.amount)].says;
    case EventKind::LevelledUp: return fmt::format("You reach level {}!", event.amount);
    case EventKind::Achieved: {
      const Achievement& earned = kind.achievements[to_index(event.amount)];
      return fmt::format("Achievement: {} x{} gives {} for good.", kind.title, earned.kills,
                         stats_in_words(earned.bonus));
    }
    case EventKind::QuestGiven:
    case EventKind::QuestDone:
      return fmt::format(
          "{}: {}.", event.kind == EventKind::QuestGiven ? "New quest" : "Quest done",
          quest_title(run.campaign(), run.state().world.value().quests[to_index(event.amount)]));
    case EventKind::PetReturned: return fmt::format("Your pet is back with {} gold.", event.amount);
    case EventKind::Unlocked: return "A door opens.";
    default: return {};
  }
}

// Three blows alike are told once, with their number.
std::string told_once(const std::vector<std::string>& sentences) {
  std::vector<std::string> told;
  for (auto sentence = sentences.begin(); sentence != sentences.end(); ++sentence) {
    if (sentence->empty() || std::find(sentences.begin(), sentence, *sentence) != sentence) continue;
    const auto times = std::count(sentence, sentences.end(), *sentence);
    told.push_back(capitalised(*sentence) + (times > 1 ? fmt::format(" (x{})", times) : ""));
  }
  return fmt::to_string(fmt::join(told, " "));
}

}  // namespace

StepMessages messages_of_step(const Run& run) {
  std::vector<std::string> routine;
  std::vector<std::string> news;
  std::vector<std::string> brief;
  int dealt = 0;
  int taken = 0;
  for (const Event& event : run.events()) {
    const std::string sentence = routine_sentence(run, event);
    routine.push_back(sentence.empty() ? narrate({&event, 1}, run.campaign().catalog()) : sentence);
    news.push_back(news_sentence(run, event));
    const bool is_wound = event.kind == EventKind::Hurt;
    if (is_wound && is_creatures_blow(event)) {
      taken += event.amount;
    } else if (is_wound && event.harm.kind == HarmKind::Strike) {
      dealt += event.amount;
    } else {
      brief.push_back(routine.back());
    }
  }
  if (taken > 0) brief.insert(brief.begin(), fmt::format("You take {}.", taken));
  if (dealt > 0) brief.insert(brief.begin(), fmt::format("You deal {}.", dealt));
  return {told_once(routine), told_once(news), told_once(brief)};
}

std::string death_in_words(const Run& run) {
  const RunState& state = run.state();
  for (const Event& event : run.events()) {
    if (event.kind == EventKind::Killed && event.subject == Tile::Hero && state.stage->has_characters())
      return capitalised(blow_in_words(state, event));
  }
  return cause_of_death(state.hero().killed_by, state.stage->catalog());
}

}  // namespace grotto
