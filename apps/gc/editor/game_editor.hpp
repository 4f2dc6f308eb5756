#pragma once

#include "edit/draft/game_draft.hpp"
#include "gc/editor/draft_prompts.hpp"
#include "gc/editor/stage_list.hpp"
#include "storage/draft_recovery.hpp"
#include "storage/file_watch.hpp"
#include "tui/options.hpp"

namespace grotto::editor {

// Takes the author's keys over the list of a game's stages.
class GameEditor {
 public:
  // `target_bytes` is what the target held, if the draft was read from it.
  GameEditor(ui::Terminal& terminal, ui::Options options, GameDraft draft, Path target,
             std::optional<std::string> target_bytes, Overrides settings);

  void show_borders() { shows_borders_ = true; }
  void run();
  std::vector<std::string> exit_messages() const;

 private:
  ui::Painter backdrop();
  std::optional<std::string> ask(const ui::Prompt& prompt);
  void move_selection(int places);
  void offer_recovery();
  ui::Input next_input();

  // These throw InputError.
  // True if another program has changed the file, and the draft is now that.
  bool follow_file();
  void edit_ending();
  void keep_recovery();
  void restore_discarded();
  void obey(ui::Key key);
  void obey_mouse(ui::Key report);
  void obey_on_stage(ui::Key key);
  void insert_stages(const std::vector<Board>& boards, const Warnings& of_reading = {});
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
  // What the target held when it was opened or last saved.
  std::optional<std::string> expected_bytes_;
  Recovery recovery_;
  FileWatch watch_{target_};
  StageList list_;
  std::size_t selected_ = 0;
  ui::Span message_;
  KeptDraft kept_ = KeptDraft::None;
  // From the editor of a stage, if the program was ended there.
  std::vector<std::string> stage_exit_messages_;
  bool shows_borders_ = false;
  bool has_saved_ = false;
  bool leaving_ = false;
};

}  // namespace grotto::editor
