#pragma once

#include <deque>

#include "check/hint.hpp"
#include "terminal/company.hpp"
#include "terminal/ledger.hpp"
#include "terminal/pacer.hpp"
#include "terminal/run_view.hpp"
#include "terminal/widgets.hpp"

namespace grotto::ui {

// Why play has come back to the caller, who owns menus and storage.
enum class Interruption : std::uint8_t { NewStage, Won, Died, Paused, Quit };

enum class AfterDeath : std::uint8_t { PlayOn, Leave, Menu };

// Where lasting is the contest, a death ends the run and is ranked.
bool is_bottomless(const Run& run);

// Turns keys and the clock into steps of a run.
class PlayScreen {
 public:
  // Refers to the first three. `pause_label` tells the player where the menu key leads.
  PlayScreen(Terminal& terminal, const Options& options, Run& run, bool shows_borders,
             std::string pause_label = "menu");

  // From now on the company decides when the run steps. It must outlive the screen's use.
  void share_with(Company& company) { company_ = &company; }

  // Call it again to go on.
  Interruption play();

  // Says what killed the hero, and retries or undoes if the player wants. `leave` names the remaining choice.
  AfterDeath ask_after_death(const std::string& leave);
  void restart_stage();
  void show_achievements();
  void warn(const std::string& text) { view_.say(text, kBad); }
  // The run as it stands, to go behind a dialog.
  Painter backdrop();

 private:
  enum class Help : std::uint8_t { NextMove, Solution };

  const Stage& stage() const { return *run_.state().stage; }
  const BoardState& board() const { return run_.state().board; }
  bool is_realtime() const { return stage().settings.clock == Clock::Realtime; }

  Overlay overlay() const;
  std::string prompt() const;
  std::optional<Instant> next_step() const;
  void stop_clock();

  // Returns whether the key asks for the menu.
  bool obey(Key key);
  bool is_offered(Command command) const;
  void obey(Command command);
  void act(Action action, Key key);
  void step_on_time();
  void take_step(Action action);
  // A step of the player's own, which may open a bench's or a merchant's screen.
  void take_turn(Action action);
  void tell_of_step(const std::string& refusal = {});
  bool may_go_back();
  void rewind_to(int steps);

  // In play_aids.cpp.
  void seek(Help help);
  void offer_rewind(const Advice& advice);
  void look_around();
  void show_inventory();

  // In play_dealings.cpp.
  void deal(const std::function<Ledger()>& compose);
  void answer_visit();
  // In a party, a bench's or a merchant's screen opens without a step. False if the action is no such visit.
  bool visits_at_once(Action action);
  // A portal, the pet or a cast. What is known to fail costs no step.
  void attempt(Verb verb);
  void mention_quests();

  Terminal& terminal_;
  const Options& options_;
  Run& run_;
  std::string pause_label_;
  Company* company_ = nullptr;
  RunView view_;
  Advisor advisor_;
  Pacer pacer_;
  bool shows_borders_;
  // On a plain board, the key does nothing unless they were asked for.
  bool offers_borders_;
  bool is_story_due_;
  std::optional<Verb> aiming_;
  std::optional<Action> hint_;
  std::deque<Action> solution_;
  Instant solution_due_;
};

}  // namespace grotto::ui
