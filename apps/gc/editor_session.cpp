#include "gc/editor_session.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "edit/problems.hpp"
#include "edit/tools.hpp"
#include "gc/editor_commands.hpp"
#include "gc/editor_questions.hpp"
#include "gc/editor_tools_input.hpp"
#include "terminal/playtest.hpp"

namespace grotto::editor {
namespace {

// A larger board is checked and written out only when the author pauses, so that no key waits for it.
constexpr int kQuickArea = 200 * 200;
constexpr std::chrono::milliseconds kPause{300};

}  // namespace

Session::Session(ui::Terminal& terminal, ui::Options options, Document document, Overrides settings)
    : terminal_(terminal),
      options_(std::move(options)),
      document_(std::move(document)),
      settings_(std::move(settings)),
      recovery_(data_folder() / "drafts", document_.target()),
      desk_(document_.opened()),
      view_(document_.target().string()) {
  desk_.problems = list_problems(desk_.draft.board(), settings_);
  start_survey();
  // A mistyped name must not look like a board that has been emptied.
  desk_.say(document_.is_new() ? "New board; type X, J, $ or - to paint, or F7 to start from a floor or map"
                               : "Arrows move; type X, J, $ or - to paint",
            ui::kAccent);
}

void Session::run() {
  offer_recovery();
  while (!leaving_ && !terminal_.is_quitting()) {
    terminal_.report_mouse(true);
    const ui::Input input = next_input();
    if (input.kind == ui::InputKind::Mouse) obey_mouse(desk_, view_, input.key);
    if (input.kind == ui::InputKind::Key) obey(input.key);
    if (input.kind == ui::InputKind::Timeout) settle();
  }
  if (!leaving_ && desk_.draft.revision() > 0) update_recovery();
}

std::vector<std::string> Session::farewell() const {
  const std::string file = document_.target().string();
  std::vector<std::string> lines;
  if (has_saved_) lines.push_back("Saved " + file);
  if (draft_is_kept_)
    lines.push_back("The unsaved draft of " + file + " is kept; open it again to get it back");
  return lines;
}

ui::Painter Session::backdrop() {
  return [this](ui::Canvas& canvas) {
    const Settings display = desk_.draft.board().rules.under(settings_).resolve();
    view_.draw(canvas, desk_, display, options_.theme, terminal_.is_unicode());
  };
}

bool Session::save() {
  const std::string file = document_.target().string();
  try {
    if (document_.would_overwrite(desk_.draft.board()) &&
        !ui::confirm(terminal_, backdrop(), "Replace it?",
                     file + " exists, and is not what was opened here.")) {
      desk_.say("Not saved", ui::kBad);
      return false;
    }
    document_.save(desk_.draft.board());
  } catch (const InputError& error) {
    desk_.say("Not saved; the draft is still here", ui::kBad);
    ui::tell(terminal_, backdrop(), "Not saved", error.what());
    return false;
  }
  has_saved_ = true;
  desk_.draft.mark_saved();
  update_recovery();
  desk_.say("Saved " + file);
  return true;
}

void Session::leave() {
  if (desk_.draft.modified()) {
    const Parting parting = ask_parting(terminal_, backdrop());
    if (parting == Parting::Stay || (parting == Parting::Save && !save())) return;
  }
  upkeep_.wait();
  if (desk_.draft.revision() > 0) recovery_.discard();
  draft_is_kept_ = false;
  leaving_ = true;
}

std::optional<Moves> Session::play(const Board& board) {
  try {
    return ui::playtest(terminal_, options_, board, settings_, desk_.borders.has_value());
  } catch (const InputError& error) {
    ui::tell(terminal_, backdrop(), "Cannot playtest", error.what());
    return std::nullopt;
  }
}

void Session::toggle_borders() {
  if (desk_.borders) return desk_.borders.reset();
  update_borders();
}

void Session::update_borders() {
  const Stage stage = stage_of_draft(desk_.draft.board(), settings_);
  desk_.borders = ui::borders_of(stage, stage.begin(Kit::starting(stage.settings)));
}

void Session::offer_recovery() {
  std::optional<Board> draft;
  try {
    draft = recovery_.find();
  } catch (const InputError& error) {
    return ui::tell(terminal_, backdrop(), "An unsaved draft is damaged", error.what());
  }
  if (!draft) return;
  if (*draft == desk_.draft.board()) return recovery_.discard();

  // It is shown behind the question, as an edit that undo takes back.
  desk_.draft.become(*draft);
  desk_.draft.end_step();
  desk_.jump(desk_.cursor);
  settle();
  desk_.message = {};
  if (!ask_to_recover(terminal_, backdrop())) {
    desk_.undo();
  } else {
    desk_.say("Draft recovered; u undoes that");
  }
}

ui::Input Session::next_input() {
  // Keys that are already waiting come before any drawing.
  if (const ui::Input waiting = terminal_.read(ui::now()); waiting.kind != ui::InputKind::Timeout)
    return waiting;
  if (desk_.draft.board().grid.size().area() <= kQuickArea) settle();
  collect_findings();
  terminal_.draw(backdrop());
  if (settled_revision_ != desk_.draft.revision()) return terminal_.read(ui::now() + kPause);
  return solver_.is_busy() || upkeep_.is_busy() ? terminal_.read(ui::now() + kGlance) : terminal_.read();
}

void Session::obey(ui::Key key) {
  desk_.message = {};
  if (obey_typing(desk_, key) || (key.is(ui::Key::Escape) && let_go(desk_))) return;
  if (const Command* command = command_for(key)) {
    if (command->kind != CommandKind::Stroke) {
      desk_.pen_down = false;
      desk_.draft.end_step();
    }
    if (command->kind == CommandKind::Dialog) settle();
    terminal_.report_mouse(command->kind != CommandKind::Dialog);
    command->run(*this, key);
  } else if (key.is_text() && !desk_.type(key.code)) {
    desk_.say(fmt::format("'{}' is no piece or command; ? helps", to_utf8(key.code)), ui::kAccent);
  }
  if (!desk_.pen_down) desk_.draft.end_step();
  desk_.jump(desk_.cursor);
  fit_tools(desk_);
}

void Session::settle() {
  if (settled_revision_ == desk_.draft.revision()) return;
  settled_revision_ = desk_.draft.revision();
  start_survey();
  if (desk_.borders) update_borders();
  if (desk_.draft.board().grid.size().area() > kQuickArea) return start_upkeep();
  update_recovery();
  desk_.problems = list_problems(desk_.draft.board(), settings_);
}

void Session::start_survey() {
  desk_.insight.survey.reset();
  solver_.start([board = desk_.draft.board(), settings = settings_](Effort& effort) {
    return survey_board(board, settings, SurveyDepth::WithOverlays, effort);
  });
}

void Session::start_upkeep() {
  const bool modified = desk_.draft.modified();
  upkeep_.start([board = desk_.draft.board(), settings = settings_, recovery = recovery_, modified](Effort&) {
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

void Session::collect_findings() {
  if (settled_revision_ != desk_.draft.revision()) {
    solver_.cancel();
    desk_.insight.survey.reset();
  }
  if (std::optional<Survey> survey = solver_.take()) desk_.insight.survey = std::move(survey);
  if (std::optional<Upkeep> upkeep = upkeep_.take()) {
    desk_.problems = std::move(upkeep->problems);
    if (upkeep->failure) desk_.say("No recovery copy: " + *upkeep->failure, ui::kBad);
  }
}

void Session::update_recovery() {
  upkeep_.wait();
  draft_is_kept_ = false;
  if (!desk_.draft.modified()) return recovery_.discard();
  try {
    recovery_.keep(desk_.draft.board());
    draft_is_kept_ = true;
  } catch (const InputError& error) {
    if (desk_.message.text.empty()) desk_.say(std::string("No recovery copy: ") + error.what(), ui::kBad);
  }
}

}  // namespace grotto::editor
