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
  show_ledger(
      terminal_, [&] { return run_.state().status == Status::Playing ? compose() : Ledger(); },
      [&](Action action) -> Span {
        // What is known to fail costs no step.
        if (std::string refusal = refusal_in_words(stage(), board(), action); !refusal.empty())
          return {std::move(refusal), kBad};
        take_step(action);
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
