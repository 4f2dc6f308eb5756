#pragma once

#include "edit/game_draft.hpp"
#include "edit/recovery.hpp"
#include "gc/stage_list.hpp"
#include "terminal/options.hpp"

namespace grotto::editor {

// Takes the author's keys over the list of a game's stages.
class GameEditor {
 public:
  GameEditor(ui::Terminal& terminal, ui::Options options, GameDraft draft, Path target, Overrides settings);

  void run();
  bool has_saved() const { return has_saved_; }

 private:
  ui::Painter backdrop();
  std::optional<std::string> ask(const ui::Prompt& prompt);
  void move_selection(int places);
  void offer_recovery();
  void keep_recovery();

  // These throw InputError.
  void obey(ui::Key key);
  void obey_mouse(ui::Key report);
  void obey_on_stage(ui::Key key);
  void insert_stages(const std::vector<Board>& boards);
  void add_from_file();
  void shift_stage(int places);
  void edit_stage();
  void extract_stage();
  void edit_credits();
  void save();
  void leave();

  ui::Terminal& terminal_;
  ui::Options options_;
  GameDraft draft_;
  Path target_;
  Overrides settings_;
  Recovery recovery_;
  StageList list_;
  std::size_t selected_ = 0;
  ui::Span message_;
  bool has_saved_ = false;
  bool leaving_ = false;
};

}  // namespace grotto::editor
