#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "check/hint.hpp"
#include "play/aids/notices.hpp"
#include "play/aids/trip.hpp"
#include "play/progress/run_keeper.hpp"
#include "play/session/command.hpp"
#include "play/session/input_guard.hpp"
#include "play/session/pacer.hpp"
#include "play/session/party_controller.hpp"
#include "play/view/spectator.hpp"

namespace grotto {

// What only a front end can do, and Play asks it to.
enum class Request : std::uint8_t {
  ShowMenu,
  ShowHelp,
  // A key that is still down must not carry over into what comes next.
  ForgetHeldKeys,
  // The hero has died, and the run has been stored as it is.
  NoteDeath,
  // The run has ended for good; see Play::ending.
  ShowEnding,
  // The player, or the party, is done with this run for now.
  Leave,
};

struct PlayOptions {
  // The key or button for a command, as a message should name it.
  std::function<std::string(Command)> control_name{};
  // Without one nothing is stored, as in a playtest.
  RunKeeper* keeper = nullptr;
  // For heroes who are played elsewhere. Without it, a party takes turns at one keyboard.
  PartyController* party = nullptr;
  bool shows_borders = false;
  // For an author: tells which rules fired in each step.
  bool shows_rules = false;
  // The choice of not going on after a death.
  std::string leave_label = "Quit";
  // The same where a death ends the run.
  std::string end_label = "Sign the score";
  // What follows a hint that no command stands for.
  std::string accept_name = "Enter";
  // How long a step may stay unsaved, since a player can be cut off with no warning.
  std::optional<Duration> saves_after{};
  // Whether to ask before a step of turn play that is certain death. If it is not given, Play never asks.
  std::function<bool()> warns_of_death{};
};

struct Ending {
  Standing standing = Standing::Lost;
  // A win, or the end of a run that a death ends. Any other is no contest.
  bool is_ranked = false;
  // The key of its score, or why it has none.
  std::optional<std::string> entry;
  std::string failure;
  // What it is ranked in: the run's own campaign, or the whole game where that was finished stage by stage.
  std::shared_ptr<const Campaign> contest;
  // The stage to go on with, where some are left.
  std::optional<int> unsolved;
  // How it went, on a few lines.
  std::string summary;
  // For a daily attempt: the lines to paste to friends.
  std::string share;
};

// Everything about playing a run that is not drawing. A front end passes it commands and time, draws its
// view, and carries out its requests. No call blocks.
class Play {
 public:
  // Refers to the run, and to what the options point at.
  Play(Run& run, PlayOptions options);
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  // `instead` makes a direction fire, teleport or grab at once, with no aiming.
  void handle(Command command, Press press = {}, Verb instead = Verb::Walk);
  // A click or a tap on a cell of the screen: aims there, looks at it, or travels there.
  void point_at(Point shown);
  void release(char32_t control) { pacer_.release(control, now_); }
  // Shift has gone down or up under a held direction.
  void set_grabbing(bool grabs) {
    pacer_.change_held(grabs && stage().settings.grab ? Verb::Grab : Verb::Walk);
  }
  // The keys that are down have done their work. It tells a front end that has to guess at repeats when to.
  bool ignores_repeats() const { return guard_.ignores_repeats(); }
  // For a front end that does not tick under a question or a list: whether a move that comes after that much
  // more time is to be kept from it. See View::sudden_for.
  bool drops_stray_move(Duration elapsed);
  // For a key that is no command. It ends aiming, looking, thinking or a solution.
  void interrupt();
  void tick(Duration elapsed);
  // How soon time alone will change something.
  std::optional<Duration> time_to_next_tick() const;
  // Stops real time until the next move, and ends a trip or a solution.
  void pause();

  View view();
  std::optional<Request> take_request();
  void say(std::string text, Tone tone) { spectator_.say(std::move(text), tone); }

  // Answers the view's question, or dismisses it if there is no reply. Where the question was about an entry
  // of a list, returns what came of it.
  Paragraph answer(std::optional<Reply> reply);
  // Takes the action of an entry in the view's list, and says what came of it. It may ask first.
  Paragraph choose(Action action);
  void close_list();

  // In Mode::Thinking, a front end has an Advisor look at the run's moves, on another thread, and brings its
  // advice.
  void take_advice(const Advice& advice);
  // Plays a hinted action that no command stands for, such as using an item. False if there is none.
  bool follow_hint();
  bool has_hint_to_follow() const { return hint_ && has_operand(hint_->verb) && mode() == Mode::Playing; }

  // Asks first.
  void give_up();
  // Makes it safe to leave. Empty, or else why it is not.
  std::string secure();
  std::optional<Ending> ending() const { return is_still_showing() ? std::nullopt : ending_; }

 private:
  const Stage& stage() const { return *run_.state().stage; }
  const BoardState& board() const { return run_.state().board; }
  bool is_over() const { return run_.state().status != Status::Playing; }
  bool is_realtime() const { return stage().settings.clock == Clock::Realtime; }
  // What follows a step waits for its rounds, and for the game's last card.
  bool is_still_showing() const { return spectator_.rounds().rounds_left() > 0 || (ending_ && question_); }
  void request(Request request) { requests_.push_back(request); }

  // In play.cpp: commands, time and steps.
  void obey(Command command);
  void act(Action action, Press press);
  void take_turn(Action action);
  void take_step(Action action);
  void follow_party();
  void tell_of_step(const std::string& refusal = {}, bool has_gone_on = false);
  void stop_clock();
  void follow_clock();
  void forget_held_keys();

  // In play_history.cpp: going back, saving, and what follows a death or a win.
  bool may_go_back();
  void go_back(const std::function<void()>& change);
  void show_new_moment();
  void undo();
  void ask_to_restart();
  void restart();
  void obey_answer(QuestionKind kind, std::optional<Reply> reply);
  void follow_run();

  void save_if_due();
  void finish();

  // In play_aids.cpp: hints, lists, notices, and actions that are checked or confirmed first.
  void open_list(std::function<TabbedList()> compose);
  void show_inventory();
  void show_wares(CreatureKindId keeper);
  bool visits_at_once(Action action);
  void answer_visit();
  void attempt(Verb verb);
  void confirm(QuestionKind kind, std::string title, std::string text);
  void tell_story();

  void ask_for_advice(Command command);
  void offer_advice(Command command);
  bool holds_back(Action action);
  bool warns_of(Action action);
  bool asks_about_deal(Action action);
  Paragraph carry_out(Action action);
  void name_new_pieces();
  void give_notice(std::string text);

  // In play_trips.cpp.
  void begin_trip(Trip trip);
  void plan_trip();
  void follow_trip();
  // Once its step has been taken: ends the trip, or plans the next for after the pause.
  void review_trip(Duration pause);
  bool is_hot_seat() const { return party_ == &hot_seat_; }
  void end_trip(const std::string& reason = {});

  // In play_progress.cpp: par, bests and the daily.
  void begin_records();
  void follow_arrival();
  void note_clearing(const RunState& arrival, int steps);
  void come_back_to_stage();
  void tell_keepers_news();

  // In play_view.cpp.
  Mode mode() const;
  Highlights marks() const;
  std::string prompt() const;
  std::optional<Question> question() const;

  Run& run_;
  PlayOptions options_;
  HotSeat hot_seat_;
  PartyController* party_;
  Spectator spectator_;
  Instant now_;
  Pacer pacer_;
  InputGuard guard_;
  std::deque<Request> requests_;
  bool shows_borders_;

  // As they were when the run was last followed.
  int arrived_at_;
  Status status_ = Status::Playing;
  std::optional<Ending> ending_;
  std::optional<Instant> save_due_;
  bool has_failed_to_save_ = false;

  // The run as it came to the present stage, if that is drawn, and the par that follows from it.
  std::optional<RunState> arrival_;
  std::optional<int> par_;
  // For as long as the last rounds of the stage before are shown.
  std::optional<int> par_before_;
  std::string last_clearing_;
  std::int64_t points_elsewhere_ = 0;
  Notices notices_;
  bool shows_danger_ = false;

  std::optional<Trip> trip_;
  int trip_began_ = 0;
  Action trip_step_;
  int trip_notices_ = 0;
  // Nothing while the step waits for the rest of the party.
  std::optional<Instant> trip_due_;
  // Run waits for its direction.
  bool is_about_to_run_ = false;
  // What an Assist, a Peril or a Spend question is about.
  Command wanted_advice_ = Command::Hint;
  Action in_question_;
  // What was last agreed to in the list that is open.
  std::optional<Action> last_deal_;

  std::optional<Verb> aiming_;
  std::optional<Point> cursor_;
  // Hint or Solve, while advice is awaited.
  std::optional<Command> thinking_;
  std::optional<Action> hint_;
  std::deque<Action> solution_;
  Instant solution_due_;
  // Of the advice that a Rewind question is about.
  Advice setback_;
  std::optional<Question> question_;
  std::function<TabbedList()> list_;
};

}  // namespace grotto
