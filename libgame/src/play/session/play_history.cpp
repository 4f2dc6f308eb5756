#include "play/session/play.hpp"

#include <fmt/core.h>
#include "play/progress/bests.hpp"
#include "play/progress/daily.hpp"
#include "text/run_text.hpp"

namespace grotto {

bool Play::may_go_back() {
  if (party_ == nullptr || party_->may_go_back()) return true;
  say("A shared game cannot go back.", Tone::Aside);
  return false;
}

void Play::go_back(const std::function<void()>& change) {
  if (!may_go_back()) return;
  if (party_ != nullptr) party_->forget_choices();
  hint_.reset();
  notices_.clear();
  const Ranking before = run_.ranking();
  change();
  if (before < run_.ranking() && options_.keeper != nullptr)
    give_notice(par_ ? "Going back marks the score as assisted. Par and your best still count."
                     : "Going back marks the score as assisted, and it is ranked apart.");
  follow_run();
  follow_party();
}

void Play::show_new_moment() {
  spectator_.forget_messages();
  spectator_.catch_up();
}

// A held key rewinds to the start of the stage. To go back further takes a press for the purpose.
void Play::undo() {
  go_back([&] {
    if (run_.undo()) show_new_moment();
    if (run_.state().steps == run_.state().arrived_at) forget_held_keys();
  });
}

void Play::ask_to_restart() {
  // One move after a restart, taking it back is no longer free. That is a real loss only after this many.
  constexpr int kLongAttempt = 40;
  const int steps = run_.state().steps - run_.state().arrived_at;
  const bool is_long = steps >= kLongAttempt && !is_realtime() && options_.keeper != nullptr;
  if (is_over() || !(run_.restart_costs_rank() || is_long)) return restart();
  if (!may_go_back()) return;
  confirm(QuestionKind::Restart, "Restart",
          run_.restart_costs_rank() ? "Restarting a floor marks this run as assisted. Restart?"
                                    : fmt::format("Restarting drops your {} steps here. Restart?", steps));
}

void Play::restart() {
  guard_.spend_held_keys();
  go_back([&] {
    const bool drops_moves = run_.state().steps > run_.state().arrived_at;
    run_.restart_stage();
    spectator_.start_floor();
    if (drops_moves)
      spectator_.reply(fmt::format("Restarted; {} takes it back.", options_.control_name(Command::Undo)),
                       Tone::Aside);
  });
}

// A run is stored on each new floor and at a death, so that a crash costs one floor at most.
void Play::follow_run() {
  if (options_.saves_after && !save_due_) save_due_ = now_ + *options_.saves_after;
  const RunState& state = run_.state();
  const bool has_arrived = std::exchange(arrived_at_, state.arrived_at) != state.arrived_at;
  const Status before = std::exchange(status_, state.status);
  if (!has_arrived && before == state.status) return;
  stop_clock();
  end_trip();
  guard_.spend_held_keys();
  if (has_arrived) follow_arrival();
  if (is_over()) {
    close_list();
    interrupt();
  }
  // The key that carried the hero through a door must not start the next floor's clock.
  if (is_over() || (has_arrived && is_realtime())) forget_held_keys();

  const bool has_completed = options_.keeper != nullptr && options_.keeper->has_completed_game();
  if (state.status == Status::Won || has_completed ||
      (is_over() && party_ != nullptr && !party_->may_go_back()))
    return finish();
  // Where the death had ended the run, taking that back needs a new save.
  if (has_arrived || is_over() || run_.ends_at_death()) say(secure(), Tone::Bad);
  if (is_over()) request(Request::NoteDeath);
}

void Play::save_if_due() {
  if (!save_due_ || now_ < *save_due_) return;
  save_due_.reset();
  if (is_over() || ending_) return;
  // The player is told of a failure once, and not at every step.
  const std::string failure = secure();
  if (!std::exchange(has_failed_to_save_, !failure.empty())) say(failure, Tone::Bad);
}

std::string Play::secure() {
  try {
    // A run that was given up is still in play, but must not come back as a save.
    if (options_.keeper != nullptr && !(ending_ && ending_->entry))
      options_.keeper->secure(spectator_.lines());
    tell_keepers_news();
    return {};
  } catch (const InputError& error) {
    return fmt::format("Could not save: {}", error.what());
  }
}

void Play::finish() {
  const Campaign& campaign = run_.campaign();
  RunKeeper::End end{run_.state().status == Status::Won ? Standing::Finished : Standing::Lost, {}, {}};
  Ending& ending = ending_.emplace();
  std::string progress;
  try {
    if (options_.keeper != nullptr) {
      end = options_.keeper->end();
      ending.entry = end.entry;
      ending.share = Daily(options_.keeper->records(), campaign.game()).share(run_);
      const std::vector<StageMark> marks = Bests(options_.keeper->records(), campaign).all();
      if (marks.size() > 1) progress = progress_in_words(marks);
      if (end.standing == Standing::PartWon) ending.unsolved = first_unsolved(marks);
    }
  } catch (const InputError& error) {
    ending.failure = fmt::format("Could not store the score: {}", error.what());
  }
  const Run& listed = end.whole ? *end.whole : run_;
  ending.standing = end.standing;
  ending.is_ranked = listed.is_ranked();
  ending.contest = listed.shared_campaign();
  ending.summary = result_summary(listed);
  if (end.standing != Standing::Lost && !last_clearing_.empty()) ending.summary += "\n" + last_clearing_;
  if (!progress.empty()) ending.summary += "\n" + progress + ".";
  // It takes the place of the next stage's card, where the game was finished out of order.
  question_.reset();
  if (end.standing == Standing::Finished && !campaign.game().ending.empty())
    question_ = {QuestionKind::Story, campaign.game().credits.name, campaign.game().ending};
  request(Request::ShowEnding);
}

void Play::give_up() { confirm(QuestionKind::GiveUp, "Give up", "End this run for good?"); }

Paragraph Play::answer(std::optional<Reply> reply) {
  spectator_.rounds().skip();
  const std::optional<Question> asked = question();
  question_.reset();
  if (!asked) return {};
  guard_.settle();
  guard_.spend_held_keys();
  if (reply == Reply::Yes && (asked->kind == QuestionKind::Spend || asked->kind == QuestionKind::SendPet))
    return warns_of(in_question_) ? Paragraph() : carry_out(in_question_);
  if (reply == Reply::Yes && asked->kind == QuestionKind::Peril) return carry_out(in_question_);
  obey_answer(asked->kind, reply);
  return {};
}

void Play::obey_answer(QuestionKind kind, std::optional<Reply> reply) {
  if (kind == QuestionKind::Death) {
    if (!reply) return request(Request::ShowMenu);
    if (reply == Reply::GiveUp) return give_up();
    if (reply != Reply::Leave) return obey(reply == Reply::Undo ? Command::Undo : Command::Restart);
    return run_.ends_at_death() ? finish() : request(Request::Leave);
  }
  if (kind == QuestionKind::Story && is_realtime()) forget_held_keys();
  if (reply != Reply::Yes) return;
  switch (kind) {
    case QuestionKind::Rewind:
      return go_back([&] {
        run_.rewind_to(setback_.rewind_to.value_or(run_.state().steps));
        show_new_moment();
      });
    case QuestionKind::Restart: return restart();
    case QuestionKind::GiveUp: return finish();
    case QuestionKind::Assist: return ask_for_advice(wanted_advice_);
    default: return;
  }
}

}  // namespace grotto
