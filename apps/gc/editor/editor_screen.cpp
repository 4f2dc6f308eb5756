#include "gc/editor/editor_screen.hpp"

#include "base/text.hpp"
#include "gc/editor/keys.hpp"
#include "tui/play/playtest.hpp"

namespace grotto::editor {
namespace {

// How often an idle editor looks at its files, and for the result of a job.
constexpr std::chrono::milliseconds kFilePollInterval{300};
constexpr std::chrono::milliseconds kJobPollInterval{2};
// The same for a list of stages, where nobody waits on one verdict.
constexpr std::chrono::milliseconds kStagePollInterval{50};

constexpr int kFieldValueWidth = 30;
constexpr std::size_t kLongestField = 2000;

}  // namespace

void EditorScreen::run() {
  files_.offer_recovery();
  for (carry_out_requests(); !is_closed_ && !terminal_.is_quitting(); carry_out_requests()) {
    if (editor_.question() != nullptr) {
      catch_up();
      editor_.answer(ask(*editor_.question()));
    } else if (editor_.mode() == edit::Mode::Proving) {
      // Keys that follow the one that saved are meant for afterwards.
      terminal_.draw(backdrop());
      solver_.wait();
      catch_up();
    } else {
      obey(next_input());
    }
  }
  editor_.secure();
  carry_out_requests();
}

ui::Painter EditorScreen::backdrop() {
  return [this](ui::Canvas& canvas) {
    if (editor_.screen() == edit::Screen::Stages) return list_.draw(canvas, editor_.view());
    board_.draw(canvas, editor_, options_.theme, terminal_.is_unicode());
  };
}

void EditorScreen::catch_up() {
  if (!editor_.awaits_job()) solver_.cancel();
  if (std::optional<edit::Finding> finding = solver_.take())
    editor_.take(std::move(*finding), !solver_.is_busy());
  editor_.tick(stopwatch_.lap());
  carry_out_requests();
}

ui::Input EditorScreen::next_input() {
  terminal_.report_mouse(editor_.mode() != edit::Mode::Watching);
  // Keys that are already waiting come before any drawing.
  if (ui::Input waiting = terminal_.read(ui::now()); waiting.kind != ui::InputKind::Timeout) return waiting;
  catch_up();
  if (editor_.question() != nullptr) return {};
  terminal_.draw(backdrop());
  if (const auto due = stopwatch_.after(editor_.time_to_next_tick())) return terminal_.read(due);
  const auto interval = !solver_.is_busy()                         ? kFilePollInterval
                        : editor_.screen() == edit::Screen::Stages ? kStagePollInterval
                                                                   : kJobPollInterval;
  for (;;) {
    ui::Input input = terminal_.read(ui::now() + interval);
    if (input.kind != ui::InputKind::Timeout || terminal_.is_quitting()) return input;
    if (ui::now() >= next_look_) {
      next_look_ = ui::now() + kFilePollInterval;
      if (files_.follow()) return input;
    }
    if (solver_.has_news()) return input;
  }
}

void EditorScreen::obey(const ui::Input& input) {
  if (input.kind == ui::InputKind::Paste) editor_.handle(edit::PasteRows{input.pasted});
  if (input.kind != ui::InputKind::Key && input.kind != ui::InputKind::Mouse) return;
  // The wait for a key is no pause after it.
  stopwatch_.lap();
  if (const std::optional<edit::Input> meant = input_for(input.key)) editor_.handle(*meant);
}

std::optional<edit::Input> EditorScreen::input_for(ui::Key key) {
  const bool is_list = editor_.screen() == edit::Screen::Stages;
  if (editor_.mode() == edit::Mode::Watching) return edit::Command::Cancel;
  if (key.is_mouse()) return is_list ? list_.input_for(key) : board_.input_for(key, editor_);
  if (editor_.mode() == edit::Mode::Typing && key.is_text()) return edit::Type{key.code};
  if (key.asks_for_help()) show_help(terminal_, editor_.screen());
  if (is_list)
    return input_in_list(key, terminal_.size().height / 2, static_cast<int>(editor_.view().stages));
  if (key.is('P')) board_.toggle_palette();
  return input_on_board(key, board_.visible_rows());
}

edit::Reply EditorScreen::ask(const edit::Question& question) {
  using edit::QuestionKind;
  if (question.kind == QuestionKind::Text) {
    const auto text = ui::ask_text(
        terminal_, backdrop(),
        {question.title, question.text, question.initial, kLongestField + question.initial.size()});
    return text ? edit::Reply(*text) : edit::Reply();
  }
  if (question.kind == QuestionKind::Glyph) {
    const auto key = ui::ask_key(terminal_, backdrop(), question.title, question.text);
    return key && key->is_text() ? edit::Reply(to_utf8(key->code)) : edit::Reply();
  }
  ui::Menu menu{question.title, question.text, {}, question.preferred};
  for (const edit::Choice& choice : question.choices)
    menu.items.push_back({choice.label, choice.key, ui::elided(choice.value, kFieldValueWidth)});
  if (question.kind == QuestionKind::Notice) menu.footer = "Enter or Esc closes";
  if (question.kind == QuestionKind::Form) menu.footer = "Enter changes, Esc closes";
  if (question.kind == QuestionKind::Offer) {
    menu.footer = "Enter chooses, Esc recovers";
    menu.placement = ui::Placement::Bottom;
  }
  const std::optional<std::size_t> chosen = ui::choose(terminal_, backdrop(), menu);
  return chosen ? edit::Reply(*chosen) : edit::Reply();
}

void EditorScreen::carry_out_requests() {
  while (std::optional<edit::Request> request = editor_.take_request()) {
    try {
      std::visit([this](auto& asked) { carry_out(asked); }, *request);
    } catch (const InputError& error) {
      editor_.fail(*request, error.what());
    }
  }
}

void EditorScreen::carry_out(edit::Job& job) {
  solver_.start([this, job = std::move(job)](SearchBudget& time) {
    const Instant last_moment = ui::now() + kTimeLimit + std::chrono::seconds(1);
    return edit::run_job(
        job, time, [&](const Progress&) { return ui::now() < last_moment; },
        [this](const edit::Finding& news) { solver_.publish(news); });
  });
}

void EditorScreen::carry_out(edit::Playtest& request) {
  terminal_.report_mouse(false);
  if (const auto win =
          ui::playtest(terminal_, options_, request.board, request.settings, request.shows_borders))
    request.done(*win);
}

}  // namespace grotto::editor
