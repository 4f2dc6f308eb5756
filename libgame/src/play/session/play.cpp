#include "play/session/play.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "check/rule_warnings.hpp"
#include "play/aids/danger.hpp"
#include "text/inventory_views.hpp"
#include "text/phrases.hpp"
#include "text/quest_log.hpp"
#include "text/rule_text.hpp"
#include "text/run_text.hpp"
#include "text/travel_text.hpp"

namespace grotto {
namespace {

constexpr std::chrono::milliseconds kSolutionStep{100};

}  // namespace

Play::Play(Run& run, PlayOptions options)
    : run_(run),
      options_(std::move(options)),
      hot_seat_(run, options_.control_name(Command::Hint)),
      party_(options_.party == nullptr && board().hero_count > 1 ? &hot_seat_ : options_.party),
      spectator_(run, options_.keeper != nullptr ? options_.keeper->log_so_far() : Log()),
      pacer_(step_duration(stage().settings)),
      shows_borders_(options_.shows_borders),
      arrived_at_(run.state().arrived_at) {
  const RunState& state = run.state();
  run.keep_rounds();
  if (state.steps == 0) tell_story();
  if (state.steps == 0 && state.world && !state.world->quests.empty())
    say(fmt::format("You have {}; {} opens the log.", counted(std::ssize(state.world->quests), "quest"),
                    options_.control_name(Command::Quests)),
        Tone::Aside);
  if (is_realtime()) forget_held_keys();
  begin_records();
  follow_run();
  name_new_pieces();
}

void Play::handle(Command command, Press press, Verb instead) {
  if (!guard_.admits(command, press)) return;
  // A key that is meant for the floor on the screen must not act on the next.
  const bool is_behind = spectator_.rounds().is_behind();
  if (!press.is_repeat || !(is_behind || is_over())) spectator_.rounds().skip();
  if (is_behind || question_ || list_ || ending_) return;
  if (instead == Verb::Grab && !stage().settings.grab) instead = Verb::Walk;
  if (thinking_ || trip_ || !solution_.empty()) {
    if (!press.is_repeat) interrupt();
    return;
  }
  if (const std::optional<Direction> shown = direction_of(command)) {
    if (is_diagonal(*shown) && !stage().settings.diagonals)
      return spectator_.reply("There are no diagonal moves here.", Tone::Aside);
    const Direction direction = on_board(stage().settings, *shown);
    if (std::exchange(is_about_to_run_, false)) return begin_trip(Trip::running(direction));
    if (!cursor_) return act({aiming_.value_or(instead), direction}, press);
    if (board().terrain.size().contains(*cursor_ + delta(direction))) cursor_ = *cursor_ + delta(direction);
  } else if (cursor_ && command == Command::Travel) {
    begin_trip(Trip::to(*cursor_));
  } else if (cursor_ || aiming_ || is_about_to_run_) {
    if (!aiming_ || verb_of(command) != aiming_) interrupt();
  } else if (command == Command::Wait) {
    act({}, press);
  } else if (party_ != nullptr && (command == Command::Hint || command == Command::Solve)) {
    // The solver plays one hero, so a party has another use for the key.
    party_->switch_hero();
    if (!is_realtime() || command == Command::Solve) say("A party has no hints.", Tone::Aside);
  } else {
    obey(command);
  }
}

void Play::interrupt() {
  aiming_.reset();
  cursor_.reset();
  thinking_.reset();
  is_about_to_run_ = false;
  end_trip();
  if (!solution_.empty()) stop_clock();
}

void Play::pause() {
  if (thinking_ == Command::Solve) thinking_.reset();
  end_trip();
  stop_clock();
  guard_.spend_held_keys();
}

bool Play::drops_stray_move(Duration elapsed) {
  guard_.tick(elapsed);
  return guard_.drops_move();
}

void Play::obey(Command command) {
  // Among dungeons, a command with no use on this floor says why. Borders that were asked for can always be
  // hidden.
  const bool is_about_dungeons = verb_of(command).has_value() || command == Command::Quests;
  if (!has_use(command, run_) && !(is_about_dungeons && run_.state().world) &&
      !(command == Command::Borders && options_.shows_borders))
    return;
  // Quick taps that still wait for their steps come before what was pressed after them.
  while (verb_of(command) && party_ == nullptr && pacer_.has_taps()) {
    const int arrived_at = arrived_at_;
    take_turn(pacer_.take(now_));
    if (question_ || list_ || arrived_at != arrived_at_) return;
  }
  if (is_over() && verb_of(command)) return;
  if (command != Command::Danger && command != Command::Borders) stop_clock();
  switch (command) {
    case Command::Fire:
    case Command::Teleport:
    case Command::Grab: aiming_ = verb_of(command); break;
    case Command::Portal:
    case Command::Pet:
    case Command::Fish: return attempt(verb_of(command).value());
    case Command::Undo: return undo();
    case Command::Redo:
      return go_back(
          [&] { run_.redo() ? show_new_moment() : spectator_.reply("Nothing to redo.", Tone::Aside); });
    case Command::Restart: return ask_to_restart();
    case Command::Hint:
    case Command::Solve: return offer_advice(command);
    case Command::Run: is_about_to_run_ = !is_over(); break;
    case Command::Travel: return begin_trip(Trip::to_the_exit());
    case Command::Explore: return begin_trip(Trip::exploring());
    case Command::Danger:
      shows_danger_ = !shows_danger_;
      return spectator_.reply(
          shows_danger_ ? "Marked cells will be deadly after the next step." : "Danger is no longer marked.",
          Tone::Aside);
    case Command::Clue: question_ = {QuestionKind::Story, heading_of(run_).name, clue_of(run_)}; break;
    case Command::Log: return open_list([this] { return spectator_.log(); });
    case Command::Inventory: return show_inventory();
    case Command::Achievements: return open_list([this] { return achievements_of(run_.state()); });
    case Command::Quests: return open_list([this] { return quest_log_of(run_); });
    case Command::Look: cursor_ = board().terrain.point_of(board().leader().at); break;
    case Command::Borders: shows_borders_ = !shows_borders_; break;
    case Command::Help: return request(Request::ShowHelp);
    case Command::Menu: return request(Request::ShowMenu);
    default: break;
  }
}

void Play::act(Action action, Press press) {
  if (is_over()) return;
  // An aimed action happens once, however long its key stays down.
  if (std::exchange(aiming_, std::nullopt)) {
    press = {};
    guard_.spend_held_keys();
  }
  if (is_realtime()) {
    pacer_.press(action, press, now_);
  } else if (!holds_back(action)) {
    take_turn(action);
  }
}

void Play::tick(Duration elapsed) {
  now_ += elapsed;
  if (spectator_.rounds().rounds_left() == 0) guard_.tick(elapsed);
  spectator_.rounds().tick(elapsed);
  save_if_due();
  follow_party();
  if (trip_) {
    if (trip_due_ && now_ >= *trip_due_ && !is_still_showing()) follow_trip();
  } else if (!solution_.empty()) {
    if (now_ < solution_due_ || is_still_showing()) return;
    solution_due_ = now_ + std::min<Duration>(kSolutionStep, step_duration(stage().settings));
    const Action action = solution_.front();
    solution_.pop_front();
    take_step(action);
  } else if (const std::optional<Instant> due = pacer_.due(); due && now_ >= *due) {
    follow_clock();
  }
}

// A key that may be down, and has not begun to repeat, gets the time to do so before standing still kills.
void Play::follow_clock() {
  if (party_ == nullptr && pacer_.is_in_doubt(now_) && Danger(stage(), board()).is_certain_death({}))
    return pacer_.await_repeat();
  take_turn(pacer_.take(now_));
}

std::optional<Duration> Play::time_to_next_tick() const {
  if (const std::optional<Duration> round = spectator_.rounds().time_to_next_round()) return round;
  const std::optional<Instant> due = earliest(save_due_, trip_               ? trip_due_
                                                         : solution_.empty() ? pacer_.due()
                                                                             : solution_due_);
  return earliest(due ? std::optional(*due - now_) : std::nullopt,
                  party_ != nullptr ? party_->time_between_news() : std::nullopt);
}

// A step of the player's own, which may open a bench's or a merchant's list.
void Play::take_turn(Action action) {
  if (party_ != nullptr && visits_at_once(action)) return;
  take_step(action);
  if (party_ == nullptr) answer_visit();
}

void Play::take_step(Action action) {
  hint_.reset();
  const std::string refusal = refusal_in_words(run_, action);
  const int stage_before = run_.state().stage_index;
  if (party_ == nullptr) {
    const int steps = board().steps + 1;
    run_.play(action);
    if (arrival_ && (run_.state().status == Status::Won || run_.state().stage_index > arrival_->stage_index))
      note_clearing(*arrival_, steps);
  } else if (!party_->submit(action)) {
    return say(refusal, Tone::News);
  }
  tell_of_step(refusal, run_.state().stage_index > stage_before);
  follow_party();
}

// The others' steps wait behind a story, so that it is read on the floor that it is about.
void Play::follow_party() {
  if (party_ == nullptr || is_over()) return;
  while (!question_ && !is_over() && party_->catch_up()) {
    tell_of_step();
    // The host may step before a trip's action arrives, and in real time its clock sets the pace.
    if (trip_ && !run_.party_moves().empty() && run_.party_moves().back()[board().viewed_hero] == trip_step_)
      review_trip(is_realtime() ? Duration{} : kTripStep);
  }
  if (!question_ && !is_over() && party_->has_broken_up()) request(Request::Leave);
}

void Play::tell_of_step(const std::string& refusal, bool has_gone_on) {
  spectator_.catch_up(refusal);
  if (options_.shows_rules) {
    say(firings_in_words(stage().catalog(), run_.fired()), Tone::Aside);
    for (const Event& event : run_.events())
      say(capitalised(rule_warning(stage().catalog(), event)), Tone::Bad);
  }
  for (const Event& event : run_.events()) {
    if (event.kind == EventKind::Story) tell_story();
  }
  if (has_gone_on) come_back_to_stage();
  follow_run();
  name_new_pieces();
  if (question_ || is_over()) guard_.startle();
}

void Play::forget_held_keys() {
  guard_.spend_held_keys();
  request(Request::ForgetHeldKeys);
}

void Play::stop_clock() {
  pacer_ = Pacer(step_duration(stage().settings));
  solution_.clear();
}

std::optional<Request> Play::take_request() {
  if (requests_.empty() || is_still_showing()) return std::nullopt;
  const Request first = requests_.front();
  requests_.pop_front();
  return first;
}

}  // namespace grotto
