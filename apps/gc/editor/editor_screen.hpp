#pragma once

#include "gc/editor/board_screen.hpp"
#include "gc/editor/editor_files.hpp"
#include "gc/editor/stage_list.hpp"
#include "tui/options.hpp"

namespace grotto::editor {

// The editor in a terminal: it turns keys into input, draws the view, and carries out the requests.
class EditorScreen {
 public:
  EditorScreen(ui::Terminal& terminal, ui::Options options, edit::Editor& editor, EditorFiles& files)
      : terminal_(terminal), options_(std::move(options)), editor_(editor), files_(files) {}

  void run();

 private:
  ui::Painter backdrop();
  // Gives the editor the time and the solver's findings.
  void catch_up();
  ui::Input next_input();
  std::optional<edit::Input> input_for(ui::Key key);
  void obey(const ui::Input& input);
  edit::Reply ask(const edit::Question& question);

  void carry_out_requests();
  void carry_out(edit::Job& job);
  void carry_out(edit::Playtest& request);
  void carry_out(edit::Close&) { is_closed_ = true; }
  void carry_out(auto& request) { files_.carry_out(request); }

  ui::Terminal& terminal_;
  ui::Options options_;
  edit::Editor& editor_;
  EditorFiles& files_;
  BoardScreen board_;
  StageList list_;
  ui::Stopwatch stopwatch_;
  Instant next_look_;
  bool is_closed_ = false;
  Background<edit::Finding> solver_;
};

}  // namespace grotto::editor
