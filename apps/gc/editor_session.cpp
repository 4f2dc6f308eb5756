#include "gc/editor_session.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "edit/problems.hpp"
#include "edit/tools.hpp"
#include "gc/editor_commands.hpp"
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
  // A mistyped name must not look like a board that has been emptied.
  desk_.say(document_.is_new() ? "New board; type X, J, $ or - to paint"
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
  if (!leaving_) settle();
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
    enum Choice : std::size_t { Save, Discard, Stay };
    const ui::Menu menu{.title = "Unsaved changes",
                        .items = {{"Save and leave", 's'}, {"Discard them", 'd'}, {"Keep editing", 'k'}}};
    const std::size_t choice = ui::choose(terminal_, backdrop(), menu).value_or(Stay);
    if (choice == Stay || (choice == Save && !save())) return;
    recovery_.discard();
    draft_is_kept_ = false;
  }
  leaving_ = true;
}

void Session::playtest() {
  const Board& board = desk_.draft.board();
  if (starts_of(board).empty()) return desk_.say("To playtest, first type J for the hero", ui::kBad);
  std::optional<Moves> win;
  try {
    win = ui::playtest(terminal_, options_, board, settings_, desk_.borders.has_value());
  } catch (const InputError& error) {
    ui::tell(terminal_, backdrop(), "Cannot playtest", error.what());
  }
  if (!win) return;
  last_win_ = make_proof(board, settings_, *win);
  desk_.say(fmt::format("Won in {}; k keeps it as proof", counted(std::ssize(*win), "step")));
}

void Session::keep_proof() {
  Board proven = desk_.draft.board();
  proven.proof = last_win_;
  if (proven != desk_.draft.board() && proof_holds(proven)) {
    set_proof(desk_.draft, last_win_);
    desk_.say("The win is now the board's proof");
  } else if (!desk_.draft.board().proof) {
    desk_.say("First win this board in a playtest (t)", ui::kAccent);
  } else if (ui::confirm(terminal_, backdrop(), "Remove the proof?",
                         "There is no newer win to put in its place.")) {
    set_proof(desk_.draft, std::nullopt);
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
  enum Choice : std::size_t { Recover, Discard };
  const ui::Menu menu{.title = "Unsaved draft",
                      .text = "The editor was stopped before this draft was saved.",
                      .items = {{"Recover it", 'y'}, {"Discard it", 'n'}},
                      .placement = ui::Placement::Bottom};
  desk_.message = {};
  if (ui::choose(terminal_, backdrop(), menu).value_or(Recover) == Discard) {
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
  terminal_.draw(backdrop());
  if (settled_revision_ == desk_.draft.revision()) return terminal_.read();
  return terminal_.read(ui::now() + kPause);
}

void Session::obey(ui::Key key) {
  desk_.message = {};
  if (key.is(ui::Key::Escape) && let_go(desk_)) return;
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
  update_recovery();
  if (desk_.borders) update_borders();
  desk_.problems = list_problems(desk_.draft.board(), settings_);
}

void Session::update_recovery() {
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
