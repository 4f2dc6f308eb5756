#include "gc/editor/board_editor.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "edit/tools/tools.hpp"
#include "edit/verdicts/problems.hpp"
#include "formats/native/board_file.hpp"
#include "gc/editor/commands.hpp"
#include "gc/editor/tools_input.hpp"
#include "text/phrases.hpp"
#include "tui/play/playtest.hpp"

namespace grotto::editor {
namespace {

// A larger board is checked and written out only when the author pauses, so that no key waits for it.
constexpr int kQuickArea = 200 * 200;
constexpr std::chrono::milliseconds kPause{300};

}  // namespace

BoardEditor::BoardEditor(ui::Terminal& terminal, ui::Options options, Document document,
                         const Overrides& settings, Overrides supplies)
    : terminal_(terminal),
      options_(std::move(options)),
      document_(std::move(document)),
      supplies_(std::move(supplies)),
      settings_(supplies_.under(settings)),
      recovery_(drafts_folder(), document_.target()),
      state_(document_.opened()),
      view_(document_.target().string()) {
  state_.problems = list_problems(state_.draft.board(), settings_);
  start_analysis();
  // A mistyped name must not look like a board that has been emptied.
  state_.say(document_.is_new() ? "New board; type X, J, $ or - to paint, or F7 to start from a floor or map"
                                : "Arrows move; type X, J, $ or - to paint",
             ui::kAccent);
}

void BoardEditor::run() {
  if (state_.message.style != ui::kBad && !recovery_.drafts_set_aside().empty())
    state_.say(std::string(document_.is_new() ? "New board; " : "") + kDiscardedDraftHint, ui::kAccent);
  offer_recovery();
  while (!leaving_ && !terminal_.is_quitting()) {
    terminal_.report_mouse(true);
    try {
      obey(next_input());
    } catch (const InputError& error) {
      state_.draft.end_step();
      state_.say(error.what(), ui::kBad);
    }
  }
  if (!leaving_ && state_.draft.revision() > 0) update_recovery();
}

ui::Painter BoardEditor::backdrop() {
  return [this](ui::Canvas& canvas) {
    const Settings display = state_.draft.board().settings.under(settings_).resolve();
    view_.draw(canvas, state_, display, options_.theme, terminal_.is_unicode());
  };
}

bool BoardEditor::save() {
  const std::string file = document_.target().string();
  follow_file();
  std::string notice;
  try {
    if (document_.would_overwrite(state_.draft.board()) &&
        !ui::confirm(terminal_, backdrop(), "Replace it?",
                     file + " exists, and is not what was opened here." +
                         (state_.file_fault.empty() ? "" : " It cannot be read: " + state_.file_fault))) {
      state_.say("Not saved", ui::kBad);
      return false;
    }
    notice = document_.save(state_.draft.board());
  } catch (const InputError& error) {
    state_.say("Not saved; the draft is still here", ui::kBad);
    ui::tell(terminal_, backdrop(), "Not saved", error.what());
    return false;
  }
  has_saved_ = true;
  state_.file_fault.clear();
  state_.draft.mark_saved();
  update_recovery();
  state_.say(notice.empty() ? "Saved " + file : "Saved. " + notice);
  return true;
}

void BoardEditor::leave() {
  if (state_.draft.modified()) {
    const LeaveChoice choice = ask_before_leaving(terminal_, backdrop());
    if (choice == LeaveChoice::Stay || (choice == LeaveChoice::Save && !save())) return;
  }
  if (state_.draft.revision() > 0) update_recovery();
  kept_ = state_.draft.modified() && recovery_.set_aside() ? KeptDraft::Discarded : KeptDraft::None;
  leaving_ = true;
}

void BoardEditor::restore_discarded() {
  const std::optional<Path> file = ask_which_discarded(terminal_, backdrop(), recovery_);
  if (!file) return;
  try {
    Warnings ignored;
    state_.draft.become(read_board(read_text(*file), SourceFile(*file), ignored));
    state_.say(kRecoveredDraftNews);
  } catch (const InputError& error) {
    ui::tell(terminal_, backdrop(), "That draft is damaged", error.what());
  }
}

std::optional<Moves> BoardEditor::play(const Board& board) {
  try {
    return ui::playtest(terminal_, options_, board, settings_, state_.borders.has_value());
  } catch (const InputError& error) {
    ui::tell(terminal_, backdrop(), "Cannot playtest", error.what());
    return std::nullopt;
  }
}

void BoardEditor::keep_as_proof(const Moves& moves) {
  set_proof(state_.draft, make_proof(state_.draft.board(), supplies_, moves));
}

void BoardEditor::toggle_borders() {
  if (state_.borders) return state_.borders.reset();
  update_borders();
}

void BoardEditor::update_borders() {
  const Stage stage = stage_of_draft(state_.draft.board(), settings_);
  state_.borders = borders_of(stage, stage.begin(Kit::starting(stage.settings)));
}

void BoardEditor::offer_recovery() {
  std::optional<Board> draft;
  try {
    draft = recovery_.find();
  } catch (const InputError& error) {
    return tell_of_damaged_draft(terminal_, backdrop(), recovery_, error);
  }
  if (!draft) return;
  if (*draft == state_.draft.board()) return recovery_.discard();

  // It is shown behind the question, as an edit that undo takes back.
  state_.draft.become(*draft);
  state_.draft.end_step();
  state_.jump(state_.cursor);
  settle();
  state_.message = {};
  if (!ask_to_recover(terminal_, backdrop())) {
    upkeep_.wait();
    recovery_.set_aside();
    state_.undo();
    state_.say(kDiscardedDraftHint, ui::kAccent);
  } else {
    state_.say(kRecoveredDraftNews);
  }
}

ui::Input BoardEditor::next_input() {
  // Keys that are already waiting come before any drawing.
  if (ui::Input waiting = terminal_.read(ui::now()); waiting.kind != ui::InputKind::Timeout) return waiting;
  if (state_.draft.board().grid.size().area() <= kQuickArea) settle();
  collect_findings();
  terminal_.draw(backdrop());
  if (settled_revision_ != state_.draft.revision()) return terminal_.read(ui::now() + kPause);
  Instant next_look = ui::now() + kFilePollInterval;
  for (const bool is_busy = solver_.is_busy() || upkeep_.is_busy();;) {
    ui::Input input = terminal_.read(ui::now() + (is_busy ? kJobPollInterval : kFilePollInterval));
    if (input.kind != ui::InputKind::Timeout || terminal_.is_quitting() || solver_.has_news() ||
        upkeep_.has_news())
      return input;
    if (ui::now() < next_look) continue;
    if (follow_file()) return input;
    next_look = ui::now() + kFilePollInterval;
  }
}

bool BoardEditor::follow_file() {
  try {
    const std::optional<Board> newer = document_.newer_version();
    if (!newer) return false;
    state_.file_fault.clear();
    state_.draft.take_in(*newer);
    state_.jump(state_.cursor);
    fit_tools(state_);
    state_.say(state_.draft.modified() ? "Took in the changed file, and kept your edits"
                                       : "Took in the changed file");
  } catch (const InputError& error) {
    state_.file_fault = error.what();
    state_.message = {};
  }
  return true;
}

void BoardEditor::obey(const ui::Input& input) {
  if (input.kind == ui::InputKind::Mouse) obey_mouse(state_, view_, input.key);
  if (input.kind == ui::InputKind::Key) obey(input.key);
  if (input.kind == ui::InputKind::Paste) obey_paste(state_, input.pasted);
  if (input.kind == ui::InputKind::Timeout) settle();
}

void BoardEditor::obey(ui::Key key) {
  state_.message = {};
  if (obey_typing(state_, key) || (key.is(ui::Key::Escape) && let_go(state_))) return;
  if (const Command* command = command_for(key)) {
    if (command->kind != CommandKind::Stroke) {
      state_.pen_down = false;
      state_.draft.end_step();
    }
    if (command->kind == CommandKind::Dialog) settle();
    terminal_.report_mouse(command->kind != CommandKind::Dialog);
    command->run(*this, key);
  } else if (key.is_text() && !state_.type(key.code)) {
    state_.say(fmt::format("'{}' is no piece or command; ? helps", to_utf8(key.character())), ui::kAccent);
  }
  if (!state_.pen_down) state_.draft.end_step();
  state_.jump(state_.cursor);
  fit_tools(state_);
}

void BoardEditor::settle() {
  if (settled_revision_ == state_.draft.revision()) return;
  settled_revision_ = state_.draft.revision();
  start_analysis();
  if (state_.borders) update_borders();
  if (state_.draft.board().grid.size().area() > kQuickArea) return start_upkeep();
  update_recovery();
  state_.problems = list_problems(state_.draft.board(), settings_);
}

void BoardEditor::start_analysis() {
  state_.analysis.result.reset();
  solver_.start([this, board = state_.draft.board(), settings = settings_](SearchBudget& budget) {
    return analyze_board(board, settings, AnalysisDepth::Whole, budget,
                         [this](const BoardAnalysis& news) { solver_.publish(news); });
  });
}

void BoardEditor::start_upkeep() {
  const bool modified = state_.draft.modified();
  upkeep_.start(
      [board = state_.draft.board(), settings = settings_, recovery = recovery_, modified](SearchBudget&) {
        Upkeep upkeep;
        try {
          modified ? recovery.keep(board) : recovery.discard();
        } catch (const InputError& error) {
          upkeep.failure = error.what();
        }
        upkeep.problems = list_problems(board, settings);
        return upkeep;
      });
}

void BoardEditor::collect_findings() {
  if (settled_revision_ != state_.draft.revision()) {
    solver_.cancel();
    state_.analysis.result.reset();
  }
  if (std::optional<BoardAnalysis> result = solver_.take()) {
    const std::optional<BoardAnalysis>& shown = state_.analysis.result;
    if (!result->rule_warnings.empty() && (!shown || shown->rule_warnings.empty()))
      state_.say(capitalised(result->rule_warnings.front()), ui::kBad);
    state_.analysis.result = std::move(result);
  }
  if (std::optional<Upkeep> upkeep = upkeep_.take()) {
    state_.problems = std::move(upkeep->problems);
    if (upkeep->failure) state_.say("No recovery copy: " + *upkeep->failure, ui::kBad);
  }
}

void BoardEditor::update_recovery() {
  upkeep_.wait();
  kept_ = KeptDraft::None;
  if (!state_.draft.modified()) return recovery_.discard();
  try {
    recovery_.keep(state_.draft.board());
    kept_ = KeptDraft::Unsaved;
  } catch (const InputError& error) {
    if (state_.message.text.empty()) state_.say(std::string("No recovery copy: ") + error.what(), ui::kBad);
  }
}

}  // namespace grotto::editor
