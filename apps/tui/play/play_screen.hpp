#pragma once

#include <string>

#include "play/session/play.hpp"
#include "tui/play/run_view.hpp"

namespace grotto::ui {

// Keys in and a view out, for one Play.
class PlayScreen {
 public:
  // Refers to the first three. `menu_label` tells the player where the menu key leads.
  PlayScreen(Terminal& terminal, Options& options, Run& run, PlayOptions play_options,
             std::string menu_label = "menu");

  // Until there is a request that only the caller can carry out. A terminal that quits asks to leave.
  Request run();
  Play& play() { return play_; }
  // The run as it stands, to go behind a dialog.
  Painter backdrop();

 private:
  void draw(Canvas& canvas, View view);
  void read_input(const View& view);
  void pass_on(Key key, Mode mode);
  void remember_layout();
  Verb verb_for(Key direction_key);
  bool is_stray(Key key);
  // Runs the view's question or list until it is closed.
  void converse(const View& view);
  Paragraph choose_entry(Action action);
  std::optional<Reply> ask(const Question& question);
  void await_advice();

  Terminal& terminal_;
  Options& options_;
  Run& run_;
  std::string menu_label_;
  Play play_;
  RunView view_;
  Advisor advisor_;
  Stopwatch stopwatch_;
};

}  // namespace grotto::ui
