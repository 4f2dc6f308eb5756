#include <fmt/core.h>
#include "play/progress/bests.hpp"
#include "play/progress/daily.hpp"
#include "play/progress/stage_par.hpp"
#include "play/session/play.hpp"

namespace grotto {

void Play::begin_records() {
  follow_arrival();
  // A replay's steps may be someone else's, so this stage counts as helped.
  if (run_.is_taken_over()) run_.mark_helped(run_.state().stage_index);
  try {
    if (options_.keeper != nullptr)
      say(Daily(options_.keeper->records(), run_.campaign().game()).admit(run_), Tone::News);
  } catch (const InputError& error) {
    say(fmt::format("Could not read your dailies: {}", error.what()), Tone::Bad);
  }
  tell_keepers_news();
}

void Play::tell_keepers_news() {
  if (options_.keeper != nullptr) say(options_.keeper->take_news(), Tone::News);
}

void Play::come_back_to_stage() {
  if (options_.keeper == nullptr || options_.keeper->has_completed_game()) return;
  try {
    const int steps = run_.state().steps;
    options_.keeper->come_back_to_stage();
    // The rounds that were on show are those of a step that is no longer the last.
    if (run_.state().steps != steps) spectator_.start_floor();
    tell_keepers_news();
  } catch (const InputError&) {
    // Saving the run, which comes next, tells what is wrong with the store.
    return;
  }
}

void Play::follow_arrival() {
  const Campaign& campaign = run_.campaign();
  const RunState& state = run_.state();
  arrival_.reset();
  par_before_ = std::exchange(par_, std::nullopt);
  if (campaign.stage_count() == 0 || party_ != nullptr || state.board.hero_count > 1) return;
  RunState& arrival = arrival_.emplace(state.steps == state.arrived_at ? state : begin_run(campaign));
  Workspace work;
  for (int played = arrival.steps; played < state.arrived_at; ++played)
    advance(campaign, arrival, run_.party_moves()[to_index(played)], work);
  // A stage that was left and come back to has the par that it had at first.
  RunState fresh = arrival;
  if (arrival.board.steps > 0) fresh.board = arrival.stage->begin(arrival.hero().kit);
  par_ = par_on_arrival(campaign, fresh);
  try {
    points_elsewhere_ = options_.keeper != nullptr ? options_.keeper->points_elsewhere() : 0;
  } catch (const InputError&) {
    points_elsewhere_ = 0;
  }
}

void Play::note_clearing(const RunState& arrival, int steps) {
  // Coming back through a stage that was cleared before is no way of clearing it.
  if (arrival.board.has_paid_bonus) return;
  const Clearing clearing{steps, par_, run_.helped_stages().contains(arrival.stage_index),
                          run_.state().total() - arrival.total(), run_.ranking()};
  std::optional<Clearing> best;
  std::string failure;
  try {
    if (options_.keeper != nullptr) best = options_.keeper->note_clearing(clearing, arrival);
  } catch (const InputError&) {
    // Saving the run, which comes next, tells what is wrong with the store.
    failure = " It could not be stored.";
  }
  last_clearing_ = clearing_in_words(clearing, best);
  notices_.clear();
  if (run_.state().status == Status::Playing) give_notice(last_clearing_ + failure);
}

}  // namespace grotto
