#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gc/editor/background.hpp"
#include "gc/editor/draft_prompts.hpp"
#include "gc/editor/view.hpp"
#include "storage/board_document.hpp"
#include "storage/draft_recovery.hpp"
#include "tui/options.hpp"

namespace grotto::editor {

// One board in the editor: the loop of keys, and all that touches its files.
class BoardEditor {
 public:
  // `supplies` are those of the game, if the board is one of its later stages.
  BoardEditor(ui::Terminal& terminal, ui::Options options, Document document, const Overrides& settings,
              Overrides supplies = {});

  void run();
  std::vector<std::string> exit_messages() const {
    return exit_message_lines(document_.target(), has_saved_, kept_);
  }
  KeptDraft kept_draft() const { return kept_; }

  EditorState& state() { return state_; }
  ui::Terminal& terminal() { return terminal_; }
  ui::Painter backdrop();
  int visible_rows() const { return view_.visible_rows(); }

  bool save();
  void leave();
  void restore_discarded();

  // Returns the moves of a win.
  std::optional<Moves> play(const Board& board);
  // Whether a win here holds for the board as saved: settings from the command line are not.
  bool wins_are_proofs() const { return settings_.only(SettingScope::Play) == supplies_; }
  void keep_as_proof(const Moves& moves);
  void toggle_borders();

 private:
  struct Upkeep {
    std::vector<std::string> problems;
    // Why there is no recovery copy.
    std::optional<std::string> failure;
  };

  void offer_recovery();
  ui::Input next_input();
  // True if there is something new to show.
  bool follow_file();
  void obey(const ui::Input& input);
  void obey(ui::Key key);
  // Brings the problems and the recovery file up to date with the draft.
  void settle();
  void start_analysis();
  void start_upkeep();
  void collect_findings();
  void update_recovery();
  void update_borders();

  ui::Terminal& terminal_;
  ui::Options options_;
  Document document_;
  Overrides supplies_;
  Overrides settings_;
  Recovery recovery_;
  EditorState state_;
  View view_;
  std::uint64_t settled_revision_ = 0;
  bool has_saved_ = false;
  KeptDraft kept_ = KeptDraft::None;
  bool leaving_ = false;
  Background<BoardAnalysis> solver_;
  // Lists the problems of a large board, and writes its recovery copy.
  Background<Upkeep> upkeep_;
};

}  // namespace grotto::editor
