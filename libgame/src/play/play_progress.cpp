#include <fmt/core.h>
#include "play/play.hpp"
#include "play/records/bests.hpp"
#include "play/records/daily.hpp"
#include "play/records/stage_par.hpp"

namespace grotto {

void Play::begin_records() {
  follow_arrival();
  // The steps so far are another's.
  if (run_.is_taken_over()) run_.mark_helped(run_.state().stage_index);
  try {
    if (options_.keeper != nullptr)
      say(Daily(options_.keeper->store(), run_.campaign().game()).admit(run_), Tone::News);
  } catch (const InputError& error) {
    say(fmt::format("Could not read your dailies: {}", error.what()), Tone::Bad);
  }
}

void Play::follow_arrival() {
  const Campaign& campaign = run_.campaign();
  const RunState& state = run_.state();
  arrival_.reset();
  par_before_ = std::exchange(par_, std::nullopt);
  if (campaign.generates_floors() || party_ != nullptr || state.board.hero_count > 1) return;
  RunState& arrival = arrival_.emplace(state.steps == state.arrived_at ? state : begin_run(campaign));
  Workspace work;
  for (int played = arrival.steps; played < state.arrived_at; ++played)
    advance(campaign, arrival, run_.party_moves()[to_index(played)], work);
  // A stage that was left and come back to has the par that it had at first.
  RunState fresh = arrival;
  if (arrival.board.steps > 0) fresh.board = arrival.stage->begin(arrival.hero().kit);
  par_ = par_on_arrival(campaign, fresh);
}

void Play::note_clearing(const RunState& arrival, int steps) {
  // Coming back through a stage that was cleared before is no way of clearing it.
  if (arrival.board.has_paid_bonus) return;
  const Clearing clearing{steps, par_, run_.helped_stages().contains(arrival.stage_index)};
  std::optional<Clearing> best;
  std::string failure;
  try {
    if (options_.keeper != nullptr) {
      Bests bests(options_.keeper->store(), run_.campaign());
      best = bests.of(arrival.stage_index);
      if (!best || clearing.beats(*best)) bests.keep(clearing, arrival, run_);
    }
  } catch (const InputError&) {
    // Saving the run, which comes next, tells what is wrong with the store.
    failure = " It could not be stored.";
  }
  last_clearing_ = clearing_in_words(clearing, best);
  notices_.clear();
  if (run_.state().status == Status::Playing) give_notice(last_clearing_ + failure);
}

}  // namespace grotto
