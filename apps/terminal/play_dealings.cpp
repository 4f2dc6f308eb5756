#include "terminal/belongings.hpp"
#include "terminal/encounter_narration.hpp"
#include "terminal/play_screen.hpp"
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
    terminal_.ignore_held_key();
    return deal([&] { return wares_of(run_.state(), keeper); });
  }
}

void PlayScreen::show_achievements() {
  show_ledger(terminal_, [&] { return achievements_of(run_.state()); });
}

}  // namespace grotto::ui
