// The step on a board with mechanics. docs/reference/mechanics.md gives its six parts.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include "sim/mechanics/matcher.hpp"
#include "sim/mechanics/rule_runner.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

// On a smaller board it is quicker to look at every piece than to keep a journal.
constexpr CellIndex kCellsWorthAJournal = 1024;
constexpr std::size_t kMostBytesOfRounds = std::size_t{32} << 20U;

[[gnu::noinline]] void note_round_start(Step& step) {
  std::optional<RoundStart>& slot = step.work.rules.round_start;
  RoundStart& start = slot ? *slot : slot.emplace();
  start.counters = step.state;
  start.creatures = step.state.creatures;
  start.characters = step.state.characters;
  start.piles = step.state.piles;
  start.rare_tallies = step.state.rare_tallies;
  step.terrain.layers().start_journal();
  start.journal_length = step.terrain.layers().journal().size();
  start.event_count = step.work.events.size();
  start.has_pushed = step.work.has_pushed;
}

[[gnu::noinline]] void take_round_back(Step& step) {
  const RoundStart& start = step.work.rules.round_start.value();
  Layers& layers = step.terrain.layers();
  for (std::size_t index = layers.journal().size(); index-- > start.journal_length;)
    step.terrain.restore(layers.journal()[index]);

  static_cast<BoardCounters&>(step.state) = start.counters;
  step.state.creatures = start.creatures;
  step.has_census = false;
  step.state.characters = start.characters;
  step.state.piles = start.piles;
  step.state.rare_tallies = start.rare_tallies;
  step.work.events.resize(start.event_count);
  step.work.has_pushed = start.has_pushed;
  step.work.blasts.clear();
  step.work.wounds.clear();
  step.work.rules.intents.clear();
}

// Whether some hero walks while another does something else.
bool is_mixed(std::span<const Action> actions) {
  const auto walks = [](Action action) { return action.verb == Verb::Walk; };
  const auto acts = [](Action action) { return action.verb != Verb::Walk && action.verb != Verb::Wait; };
  return actions.size() > 1 && std::any_of(actions.begin(), actions.end(), walks) &&
         std::any_of(actions.begin(), actions.end(), acts);
}

void take_actions(Step& step, std::span<const Action> actions) {
  const std::size_t count = std::min(actions.size(), step.state.hero_count);
  bool all_walk = true;
  for (std::size_t number = 0; number < count; ++number) {
    const Action action = actions[number];
    const Hero& hero = step.state.hero_slots[number];
    if (action.verb != Verb::Walk) {
      all_walk = false;
    } else if (hero.presence == Presence::Here &&
               (step.settings.diagonals || !is_diagonal(action.direction))) {
      set_intent(step, hero.at, LayerId::Object, action.direction);
    }
  }
  if (all_walk) return;
  std::array<Action, kMaxHeroes> at_once{};
  for (std::size_t number = 0; number < count; ++number) {
    if (actions[number].verb != Verb::Walk) at_once[number] = actions[number];
  }
  heroes_act(step, std::span(at_once).first(step.state.hero_count));
  clear_the_way(step);
}

// The first three parts of a round. False if it goes no further.
bool move_by_rules(Step& step, std::span<const Action> actions, Round& round) {
  const bool mixed = is_mixed(actions);
  if (mixed || step.stage.program->effects.cancels) note_round_start(step);
  take_actions(step, actions);
  if (!have_heroes_left(step)) run_rules(step, step.stage.program->early, round);
  if (round.cancel) return false;
  if (mixed && !round.has_fired) {
    // Where no rule has a say, a party acts in the order that it would without mechanics.
    take_round_back(step);
    heroes_act(step, actions);
  } else if (have_heroes_left(step)) {
    step.work.rules.intents.clear();
  } else {
    move_things(step);
  }
  return !end_heroes_turn(step);
}

void win_board(BoardState& state) {
  for (Hero& hero : state.heroes()) {
    if (hero.presence == Presence::Here) hero.presence = Presence::Exited;
  }
  state.outcome = Outcome::Exited;
}

// False if the step ended partway through it.
bool play_round(Step& step, std::span<const Action> actions, Round& round) {
  if (!move_by_rules(step, actions, round)) return false;
  if (round.number == 1) take_other_turns(step);
  if (!step.stage.program->late.empty()) {
    clear_the_way(step);
    run_rules(step, step.stage.program->late, round);
    if (round.cancel || end_heroes_turn(step)) return false;
  }
  if (!step.work.blasts.empty() || !step.state.characters.empty() || !step.work.wounds.empty())
    settle_harm(step);
  judge_deaths(step);
  if (step.state.outcome == Outcome::Playing && (heed_conditions(step) || round.wins)) win_board(step.state);
  return true;
}

// True if every round was whole, and every rule in them ran until it settled.
bool play_rounds(Step& step, std::span<const Action> actions) {
  RuleWork& work = step.work.rules;
  bool has_settled = true;
  for (int number = 1;; ++number) {
    Round round{number};
    const std::uint64_t before = step.terrain.digest();
    const bool is_whole = play_round(step, number == 1 ? actions : std::span<const Action>(), round);
    if (round.cancel) {
      take_round_back(step);
      step.report({.kind = EventKind::Cancelled, .amount = static_cast<int>(*round.cancel)});
    }
    has_settled = has_settled && round.has_settled;
    if (!is_whole) return false;
    if (!round.again || step.state.outcome != Outcome::Playing || step.terrain.digest() == before)
      return has_settled;
    if (number == kMostRounds) {
      step.report({.kind = EventKind::RoundsUnsettled, .amount = static_cast<int>(*round.again)});
      return has_settled;
    }
    // The next round judges the conditions again, and each may look at every cell. Up to seven are not
    // charged.
    work.spent += std::ssize(step.stage.conditions()) / 8 * step.terrain.cell_count();
    if (is_out_of_work(step)) {
      if (has_settled) step.report({.kind = EventKind::OutOfWork, .amount = static_cast<int>(*round.again)});
      return false;
    }
    if (work.keeps_rounds && work.rounds.size() * step.state.bytes() < kMostBytesOfRounds)
      work.rounds.push_back(step.state);
  }
}

}  // namespace

void step_by_rules(Step& step, std::span<const Action> actions) {
  Layers& layers = step.terrain.layers();
  const bool keeps_journal = step.terrain.cell_count() >= kCellsWorthAJournal;
  if (keeps_journal) layers.start_journal();
  const std::size_t journal_length = layers.journal().size();
  step.work.rules.intents.fit(step.terrain.cell_count(), layers.depth());
  ++step.work.rules.spent;
  const bool has_settled = play_rounds(step, actions);
  RuleWork& work = step.work.rules;
  // A run leaves a board that is won at once, so its last round has to be kept too.
  if (work.keeps_rounds && step.state.outcome == Outcome::Exited &&
      (!work.rounds.empty() || step.terrain[step.state.first_out().at].ground != Tile::OpenExit))
    work.rounds.push_back(step.state);
  if (keeps_journal && has_settled) layers.keep_last_step(journal_length);
  if (!keeps_journal || std::ssize(layers.journal()) > step.terrain.cell_count()) layers.stop_journal();
}

}  // namespace grotto
