#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edit/document.hpp"
#include "edit/recovery.hpp"
#include "gc/background.hpp"
#include "gc/editor_view.hpp"
#include "terminal/options.hpp"

namespace grotto::editor {

// One board in the editor: the loop of keys, and all that touches its files.
class Session {
 public:
  Session(ui::Terminal& terminal, ui::Options options, Document document, Overrides settings);

  void run();
  // What to print once the screen has closed.
  std::vector<std::string> farewell() const;

  Desk& desk() { return desk_; }
  ui::Terminal& terminal() { return terminal_; }
  ui::Painter backdrop();
  int visible_rows() const { return view_.visible_rows(); }

  bool save();
  void leave();

  // Returns the moves of a win.
  std::optional<Moves> play(const Board& board);
  // Whether a win here holds for the board as saved: settings from the command line are not.
  bool wins_are_proofs() const { return settings_.only(SettingScope::Rules).values().empty(); }
  void toggle_borders();

 private:
  struct Upkeep {
    std::vector<std::string> problems;
    // Why there is no recovery copy.
    std::optional<std::string> failure;
  };

  void offer_recovery();
  ui::Input next_input();
  void obey(ui::Key key);
  // Brings the problems and the recovery file up to date with the draft.
  void settle();
  void start_survey();
  void start_upkeep();
  void collect_findings();
  void update_recovery();
  void update_borders();

  ui::Terminal& terminal_;
  ui::Options options_;
  Document document_;
  Overrides settings_;
  Recovery recovery_;
  Desk desk_;
  View view_;
  std::uint64_t settled_revision_ = 0;
  bool has_saved_ = false;
  bool draft_is_kept_ = false;
  bool leaving_ = false;
  Background<Survey> solver_;
  // Lists the problems of a large board, and writes its recovery copy.
  Background<Upkeep> upkeep_;
};

}  // namespace grotto::editor
