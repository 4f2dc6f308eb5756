#pragma once

#include <optional>
#include <string>
#include <vector>

#include "edit/document.hpp"
#include "edit/recovery.hpp"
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
  void playtest();
  void keep_proof();
  void toggle_borders();

 private:
  void offer_recovery();
  ui::Input next_input();
  void obey(ui::Key key);
  // Brings the problems and the recovery file up to date with the draft.
  void settle();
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
  std::optional<Proof> last_win_;
  bool has_saved_ = false;
  bool draft_is_kept_ = false;
  bool leaving_ = false;
};

}  // namespace grotto::editor
