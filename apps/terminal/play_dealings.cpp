#include <fmt/format.h>

#include <algorithm>

#include "terminal/belongings.hpp"
#include "terminal/encounter_narration.hpp"
#include "terminal/play_screen.hpp"
#include "terminal/travel_words.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {

void PlayScreen::deal(const std::function<Ledger()>& compose) {
  stop_clock();
  // In a party one action is the hero's whole turn, so the screen closes on it.
  bool is_done = false;
  show_ledger(
      terminal_, [&] { return run_.state().status == Status::Playing && !is_done ? compose() : Ledger(); },
      [&](Action action) -> Span {
        // What is known to fail costs no step.
        if (std::string refusal = refusal_in_words(stage(), board(), action); !refusal.empty())
          return {std::move(refusal), kBad};
        take_step(action);
        is_done = company_ != nullptr;
        if (is_done) return {};
        const Tidings tidings = tidings_of(run_);
        return {tidings.routine + " " + tidings.news, kStrong};
      });
}

void PlayScreen::answer_visit() {
  for (const Event& event : run_.events()) {
    if (event.kind != EventKind::Visited) continue;
    const CreatureKindId keeper = event.creature;
    if (stage().catalog()[keeper].role == Role::QuestGiver) {
      const auto is_new_quest = [](const Event& other) { return other.kind == EventKind::QuestGiven; };
      if (std::none_of(run_.events().begin(), run_.events().end(), is_new_quest))
        view_.say(capitalised(the(stage().catalog()[keeper])) + " has no new quest for you.", kAccent);
      return;
    }
    terminal_.ignore_held_key();
    return deal([&] { return wares_of(run_.state(), keeper); });
  }
}

bool PlayScreen::visits_at_once(Action action) {
  const Cell ahead = board().terrain[board().leader().at + board().terrain.offset(action.direction)];
  if (action.verb != Verb::Walk || ahead.top != Tile::Monster || board().leader().presence != Presence::Here)
    return false;
  const CreatureKindId keeper = board().creatures[ahead.actor_number()].kind;
  if (const Role role = stage().catalog()[keeper].role; role != Role::Bench && role != Role::Merchant)
    return false;
  terminal_.ignore_held_key();
  deal([&] { return wares_of(run_.state(), keeper); });
  return true;
}

void PlayScreen::attempt(Verb verb) {
  if (std::string refusal = refusal_in_words(run_, {verb}); !refusal.empty())
    return view_.say(std::move(refusal), kTitle);
  if (verb == Verb::Pet &&
      !confirm(terminal_, backdrop(), "Send the pet to town?", pet_trip_in_words(run_.state())))
    return;
  // A key that stayed down would go straight back through the portal.
  if (verb == Verb::Portal) terminal_.ignore_held_key();
  take_step({verb});
}

void PlayScreen::mention_quests() {
  const std::optional<World>& world = run_.state().world;
  if (!world || world->quests.empty()) return;
  view_.say(fmt::format("You have {}; {} opens the log.", counted(std::ssize(world->quests), "quest"),
                        options_.keys.name_for(Command::Quests)),
            kAccent);
}

void PlayScreen::show_achievements() {
  show_ledger(terminal_, [&] { return achievements_of(run_.state()); });
}

}  // namespace grotto::ui
