#include "sim/bans.hpp"

#include <algorithm>
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

Stage with_rules_muted(Stage stage, MechanicId mechanic) {
  RuleProgram program = *stage.program;
  for (std::vector<RuleLoop>* loops : {&program.early, &program.late})
    std::erase_if(*loops,
                  [&](const RuleLoop& loop) { return loop.rules.front().rule->mechanic == mechanic; });
  stage.program = std::make_shared<const RuleProgram>(std::move(program));
  return stage;
}

// Judges a step that has been played, by playing it again with something left out.
class BanCheck {
 public:
  BanCheck(const Stage& stage, const BoardState& after, std::span<const Action> actions, Workspace& work)
      : stage_(stage), before_(work.trials[0]), after_(after), actions_(actions), work_(work) {}

  // Rules may undo in a step what they did in it, as a beam is drawn afresh. Only the result counts.
  bool has_used(const Stage& muted) { return !ends_alike(muted, actions_); }

  bool has_used_banned_deed(std::size_t hero) {
    const Action action = hero < actions_.size() ? actions_[hero] : Action{};
    const Presence presence = before_.hero_slots[hero].presence;
    // A companion who is away comes on with their action, and then does it.
    if (presence != Presence::Here && (presence != Presence::Away || action.verb == Verb::Wait)) return false;
    if (action.verb == Verb::Wait) return is_banned(stage_, Deed::Wait);
    if ((action.verb == Verb::Fire && is_banned(stage_, Deed::Fire)) ||
        (action.verb == Verb::Teleport && is_banned(stage_, Deed::Teleport)) ||
        (action.verb == Verb::Grab && is_banned(stage_, Deed::Grab)))
      return true;
    // Walking into a wall changes nothing, so it counts as waiting.
    return presence == Presence::Here && is_banned(stage_, Deed::Wait) && is_idle(hero);
  }

 private:
  bool is_idle(std::size_t hero) {
    if (!stage_.program && after_.hero_slots[hero].at != before_.hero_slots[hero].at) return false;
    std::array<Action, kMaxHeroes> others{};
    std::copy(actions_.begin(), actions_.end(), others.begin());
    others[hero] = {};
    return ends_alike(stage_, std::span(others).first(actions_.size()));
  }

  bool ends_alike(const Stage& stage, std::span<const Action> actions) {
    BoardState& trial = work_.trials[1];
    trial = before_;
    step_freely(stage, trial, actions, work_);
    return checksum(trial) == checksum(after_);
  }

  const Stage& stage_;
  const BoardState& before_;
  const BoardState& after_;
  std::span<const Action> actions_;
  Workspace& work_;
};

}  // namespace

Bans::Bans(const Stage& stage) {
  const std::vector<std::string>& names = stage.setup.without;
  const auto is_named = [&](std::string_view name) {
    return std::count(names.begin(), names.end(), name) > 0;
  };
  for (std::size_t index = 0; index < kDeedNames.size(); ++index) {
    if (is_named(kDeedNames[index])) deeds.add(static_cast<Deed>(index));
  }
  if (!stage.program) return;
  for (const MechanicId id : stage.program->mechanics) {
    if (is_named(stage.catalog()[id].name)) muted.push_back(with_rules_muted(stage, id));
  }
}

void step_under_bans(const Stage& stage, BoardState& state, std::span<const Action> actions,
                     Workspace& work) {
  if (state.outcome != Outcome::Playing) return step_freely(stage, state, actions, work);
  work.trials.resize(2);
  work.trials[0] = state;
  work.has_pushed = false;
  step_freely(stage, state, actions, work);
  if (state.outcome == Outcome::Lost) return;
  const bool has_fired = !work.rules.fired.empty();
  // The run reads the events of the real step, and a trial would replace them.
  const std::vector<Event> events = work.events;
  BanCheck check(stage, state, actions, work);
  bool breaks_a_ban = (work.has_pushed && is_banned(stage, Deed::Push)) ||
                      (has_fired && std::any_of(stage.bans->muted.begin(), stage.bans->muted.end(),
                                                [&](const Stage& muted) { return check.has_used(muted); }));
  for (std::size_t hero = 0; hero < state.hero_count && !breaks_a_ban; ++hero)
    breaks_a_ban = check.has_used_banned_deed(hero);
  work.events.assign(events.begin(), events.end());
  if (!breaks_a_ban) return;
  for (Hero& hero : state.heroes()) hero.presence = Presence::Fallen;
  state.outcome = Outcome::Lost;
}

}  // namespace grotto
