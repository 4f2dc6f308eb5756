#include "gc/game_editor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "check/report.hpp"
#include "cli/places.hpp"
#include "edit/staging.hpp"
#include "edit/tools.hpp"
#include "formats/level_file.hpp"
#include "gc/editor_commands.hpp"
#include "gc/editor_forms.hpp"
#include "gc/editor_questions.hpp"
#include "gc/editor_session.hpp"
#include "terminal/playtest.hpp"

namespace grotto::editor {
namespace {

constexpr std::chrono::seconds kProvingTime{10};

constexpr int kMessageRows = 3;

constexpr auto kGameKeyHelp = std::to_array<ui::KeyHelp>({
    {"Up Down", "select; so do a click and the wheel"},
    {"Enter", "edit the stage; so does a click on the selected one"},
    {"t", "playtest it"},
    {"V", "its verdict in full"},
    {"a", "add the stages of a file"},
    {"n", "add a new stage"},
    {"[ ]", "move it up, down"},
    {"Del", "remove it"},
    {"x", "write a copy to a file"},
    {"F2", "the game's name, author, licence and description"},
    {"u y", "undo, redo"},
    {"Ctrl-S", "prove the game, and save"},
    {"Esc", "leave; so does Ctrl-Q"},
});

// The keys, in words that fit the width.
std::vector<std::string_view> game_keys(int width) {
  if (width < 76) return {"? help  Ctrl-S save  t test  Esc leave", "Enter edit  a add  n new  Del remove"};
  return {"? help  Ctrl-S save  t test  Esc leave  u undo  Enter edit  a add a file",
          "n new stage  [ ] move up, down  Del remove  x take out as a file  F2 name"};
}

// Undo, redo and the like are on the same keys as in the board editor.
bool is_editor_key(ui::Key key, ui::Key usual) { return command_for(key) == command_for(usual); }

// The smallest board that can be won, since a game holds no stage without a start.
Board starter_stage() {
  Board board = blank_board();
  board.grid[{1, 1}] = {Tile::Hero};
  board.grid[{3, 1}] = {Tile::Diamond};
  board.grid[{5, 1}] = {Tile::ClosedExit};
  return board;
}

}  // namespace

GameEditor::GameEditor(ui::Terminal& terminal, ui::Options options, GameDraft draft, Path target,
                       Overrides settings)
    : terminal_(terminal),
      options_(std::move(options)),
      draft_(std::move(draft)),
      target_(std::move(target)),
      settings_(std::move(settings)),
      recovery_(data_folder() / "drafts", target_),
      list_(settings_) {}

void GameEditor::run() {
  offer_recovery();
  while (!leaving_ && !terminal_.is_quitting()) {
    terminal_.report_mouse(true);
    selected_ = std::min(selected_, std::max<std::size_t>(draft_.stages().size(), 1) - 1);
    list_.judge(draft_.stages());
    terminal_.draw(backdrop());
    const ui::Input input = list_.is_judging() ? terminal_.read(ui::now() + kGlance) : terminal_.read();
    const bool is_mouse = input.kind == ui::InputKind::Mouse;
    if (input.kind != ui::InputKind::Key && !is_mouse) continue;
    // Dialogs leave the mouse to the terminal, for copying and pasting.
    if (!is_mouse) terminal_.report_mouse(false);
    message_ = {};
    try {
      const Game before = draft_.game();
      obey(input.key);
      if (draft_.game() != before) keep_recovery();
    } catch (const InputError& error) {
      message_ = {};
      ui::tell(terminal_, backdrop(), "Not done", error.what());
    }
  }
}

ui::Painter GameEditor::backdrop() {
  return [this](ui::Canvas& canvas) {
    const Size size = canvas.size();
    ui::draw_line(canvas, {0, 0},
                  {{target_.string(), ui::kTitle},
                   {draft_.modified() ? " (unsaved)" : "", ui::kStrong},
                   {"  " + draft_.game().credits.name},
                   {"  " + counted(std::ssize(draft_.stages()), "stage"), ui::kFaint}},
                  size.width);
    const std::vector<std::string_view> keys = game_keys(size.width);
    std::vector<std::string> message = ui::fitted(message_.text, {size.width, kMessageRows});
    if (message.empty()) message.emplace_back();
    int row = size.height - static_cast<int>(keys.size() + message.size());
    list_.draw(canvas, {{0, 2}, {size.width, row - 2}}, draft_.stages(), selected_);
    for (const std::string& line : message) canvas.text({0, row++}, line, message_.style);
    for (const std::string_view line : keys) canvas.text({0, row++}, line, ui::kAccent);
  };
}

std::optional<std::string> GameEditor::ask(const ui::Prompt& prompt) {
  const std::optional<std::string> answer = ui::ask_text(terminal_, backdrop(), prompt);
  if (!answer || trim(*answer).empty()) return std::nullopt;
  return std::string(trim(*answer));
}

void GameEditor::offer_recovery() {
  if (!is_file(recovery_.file())) return;
  try {
    draft_.become(read_text(recovery_.file()));
  } catch (const InputError& error) {
    return ui::tell(terminal_, backdrop(), "An unsaved draft is damaged", error.what());
  }
  if (draft_.modified() && ask_to_recover(terminal_, backdrop())) return;
  draft_.undo();
  recovery_.discard();
}

void GameEditor::keep_recovery() {
  if (!draft_.modified() || draft_.stages().empty()) return recovery_.discard();
  write_atomically(recovery_.file(), draft_.script().text);
}

void GameEditor::obey(ui::Key key) {
  if (key.is_mouse()) return obey_mouse(key);
  if (key.asks_for_help()) return ui::show_keys(terminal_, "Game editor help", kGameKeyHelp);
  if (is_editor_key(key, {ui::Key::Escape})) return leave();
  if (key.is_ctrl('s')) return save();
  if (key.is('a')) return add_from_file();
  if (key.is('n')) return insert_stages({starter_stage()});
  if (is_editor_key(key, {ui::Key::F1 + 1})) return edit_credits();
  if (is_editor_key(key, {'u'})) {
    if (!draft_.undo()) message_ = {"Nothing to undo", ui::kAccent};
  } else if (is_editor_key(key, {'y'})) {
    if (!draft_.redo()) message_ = {"Nothing to redo", ui::kAccent};
  } else if (!draft_.stages().empty()) {
    obey_on_stage(key);
  }
}

void GameEditor::obey_mouse(ui::Key report) {
  if (report.is(ui::Key::WheelUp)) return move_selection(-1);
  if (report.is(ui::Key::WheelDown)) return move_selection(1);
  const std::optional<std::size_t> stage = list_.stage_at(report.at);
  if (!stage || !report.is(ui::Key::LeftButton)) return;
  if (std::exchange(selected_, *stage) == *stage) edit_stage();
}

void GameEditor::move_selection(int places) {
  const int last = std::max(0, static_cast<int>(draft_.stages().size()) - 1);
  selected_ = slot(std::clamp(static_cast<int>(selected_) + places, 0, last));
}

void GameEditor::obey_on_stage(ui::Key key) {
  if (key.is('V'))
    return ui::tell(terminal_, backdrop(), "Verdict", list_.verdict_on(draft_.stages()[selected_]).text);
  if (key.is(ui::Key::Enter)) return edit_stage();
  if (key.is('x')) return extract_stage();
  if (key.is('[') || key.is(']')) return shift_stage(key.is('[') ? -1 : 1);
  if (is_editor_key(key, {'t'})) {
    if (const auto win = ui::playtest(terminal_, options_, draft_.stages()[selected_], settings_, false))
      message_ = {"Won in " + counted(std::ssize(*win), "step"), ui::kGood};
  } else if (key.is(ui::Key::Delete) || key.is(ui::Key::Backspace)) {
    draft_.remove(selected_);
    message_ = {"Stage removed; u brings it back", ui::kAccent};
  } else {
    const int count = static_cast<int>(draft_.stages().size());
    move_selection(ui::list_motion(key, terminal_.size().height / 2, count));
  }
}

void GameEditor::insert_stages(const std::vector<Board>& boards) {
  const std::size_t place = std::min(selected_ + 1, draft_.stages().size());
  draft_.insert(place, boards);
  selected_ = place;
}

void GameEditor::add_from_file() {
  const std::optional<std::string> name = ask({.title = "Add", .text = "The file of a board, map or game."});
  if (!name) return;
  Warnings warnings;
  insert_stages(stages_of(load_level(find_level(*name, shipped_folder()), warnings), {}, *name, warnings));
  if (!warnings.lines().empty()) message_ = {warnings.lines().front(), ui::kBad};
}

void GameEditor::shift_stage(int places) {
  const int place = static_cast<int>(selected_) + places;
  if (place < 0 || slot(place) >= draft_.stages().size()) return;
  draft_.swap(selected_, slot(place));
  selected_ = slot(place);
}

void GameEditor::edit_stage() {
  list_.pause();
  const auto store = [this](const Board& board) {
    draft_.replace(selected_, board);
    save();
  };
  const std::string label = fmt::format("{} stage {}", target_.string(), selected_ + 1);
  Session(terminal_, options_, Document(label, draft_.stages()[selected_], store), settings_).run();
}

void GameEditor::extract_stage() {
  const std::optional<std::string> name =
      ask({.title = "Take out",
           .text = "The file to write a copy of this stage to.",
           .initial = fmt::format("{}-{}.board", target_.stem().string(), selected_ + 1)});
  if (!name) return;
  const Path file = place_for(*name);
  if (is_file(file) && !ui::confirm(terminal_, backdrop(), "Replace it?", file.string() + " exists.")) return;
  Warnings warnings;
  save_level(file, Game::of(draft_.stages()[selected_]), warnings);
  message_ = warnings.lines().empty() ? ui::Span{"Wrote " + file.string(), ui::kGood}
                                      : ui::Span{warnings.lines().front(), ui::kBad};
}

void GameEditor::edit_credits() {
  for (ui::Menu menu{.title = "Game", .footer = "Enter changes, Esc closes"};;) {
    Credits credits = draft_.game().credits;
    menu.items.clear();
    for (const CreditLabel& field : kCreditLabels)
      menu.items.push_back({std::string(field.label), 0, ui::elided(credits.*field.text, kFieldValueWidth)});
    const std::optional<std::size_t> chosen = ui::choose(terminal_, backdrop(), menu);
    if (!chosen) return;
    menu.selected = *chosen;
    const CreditLabel& field = kCreditLabels[*chosen];
    const ui::Prompt prompt{std::string(field.label), std::string(field.help), credits.*field.text,
                            kLongestField};
    if (const std::optional<std::string> text = ui::ask_text(terminal_, backdrop(), prompt)) {
      credits.*field.text = trim(*text);
      draft_.set_credits(std::move(credits));
    }
  }
}

void GameEditor::save() {
  if (draft_.stages().empty())
    throw InputError(Place::whole(target_.string()), "a game needs a stage; add one");
  message_ = {"Proving the game...", ui::kAccent};
  terminal_.draw(backdrop());
  const Campaign campaign(draft_.game());
  const ui::Instant deadline = ui::now() + kProvingTime;
  Effort effort(Effort::kUnlimited, [&](const Progress&) { return ui::now() < deadline; });
  const Report report = check_campaign(campaign, 1, effort, 1);
  const Verdict& verdict = report.verdict;
  const bool is_won = verdict.answer == Answer::Beatable;
  draft_.set_proof(is_won ? std::optional(proof_of(campaign, verdict.moves)) : std::nullopt);

  const GameDraft::Script script = draft_.script();
  if (!is_file(target_) || read_bytes(target_) != script.text) write_game_with_backup(target_, script.text);
  draft_.mark_saved();
  recovery_.discard();
  has_saved_ = true;
  message_ = verdict_in_words(verdict, is_won ? report.difficulty() : Difficulty{});
  message_.text.insert(0, is_won ? "Saved with a proof. "
                                 : fmt::format("Saved with no proof. Stage {}: ", verdict.stage_index + 1));
  if (script.is_afresh) message_.text.insert(0, "Any comments are now only in the .bak. ");
}

void GameEditor::leave() {
  const Parting parting = draft_.modified() ? ask_parting(terminal_, backdrop()) : Parting::Discard;
  if (parting == Parting::Stay) return;
  if (parting == Parting::Save) save();
  recovery_.discard();
  leaving_ = true;
}

}  // namespace grotto::editor
