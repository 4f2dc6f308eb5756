#include "gc/editor/game_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "check/report.hpp"
#include "check/stored_proofs.hpp"
#include "cli/places.hpp"
#include "edit/draft/stage_import.hpp"
#include "edit/tools/tools.hpp"
#include "gc/editor/board_editor.hpp"
#include "gc/editor/commands.hpp"
#include "gc/editor/forms.hpp"
#include "storage/level_file.hpp"
#include "storage/write_over.hpp"
#include "tui/play/playtest.hpp"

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
    {"F2", "the game's name, credits and ending"},
    {"F9", "get a discarded draft back"},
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

std::optional<std::string> bytes_if_any(const Path& file) {
  return is_file(file) ? std::optional(read_bytes(file)) : std::nullopt;
}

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
                       std::optional<std::string> target_bytes, Overrides settings)
    : terminal_(terminal),
      options_(std::move(options)),
      draft_(std::move(draft)),
      target_(std::move(target)),
      settings_(std::move(settings)),
      expected_bytes_(std::move(target_bytes)),
      recovery_(drafts_folder(), target_),
      list_(settings_) {}

void GameEditor::run() {
  offer_recovery();
  if (!draft_.modified() && !recovery_.drafts_set_aside().empty())
    message_ = {kDiscardedDraftHint, ui::kAccent};
  while (!leaving_ && !terminal_.is_quitting()) {
    terminal_.report_mouse(true);
    selected_ = std::min(selected_, std::max<std::size_t>(draft_.stages().size(), 1) - 1);
    list_.judge(draft_.stages());
    terminal_.draw(backdrop());
    const ui::Input input = next_input();
    if (input.kind == ui::InputKind::Paste) message_ = {"Open a stage to paste rows into it", ui::kAccent};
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

ui::Input GameEditor::next_input() {
  for (const bool is_busy = list_.is_judging();;) {
    ui::Input input = terminal_.read(ui::now() + (is_busy ? kStagePollInterval : kFilePollInterval));
    if (input.kind != ui::InputKind::Timeout || terminal_.is_quitting()) return input;
    try {
      if (follow_file() || is_busy) return input;
    } catch (const InputError& error) {
      message_ = {error.what(), ui::kBad};
      return input;
    }
  }
}

bool GameEditor::follow_file() {
  if (!expected_bytes_ || !watch_.has_changed()) return false;
  if (draft_.modified())
    throw InputError(Place::whole(target_.string()),
                     "it has changed on disk, but is not taken in over unsaved changes to the list");
  draft_.become(read_text(target_));
  draft_.mark_saved();
  expected_bytes_ = bytes_if_any(target_);
  message_ = {"Took in the changed file", ui::kGood};
  return true;
}

std::vector<std::string> GameEditor::exit_messages() const {
  std::vector<std::string> lines = exit_message_lines(target_, has_saved_, kept_);
  lines.insert(lines.end(), stage_exit_messages_.begin(), stage_exit_messages_.end());
  return lines;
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
    return tell_of_damaged_draft(terminal_, backdrop(), recovery_, error);
  }
  if (!draft_.modified()) {
    recovery_.discard();
  } else if (ask_to_recover(terminal_, backdrop())) {
    kept_ = KeptDraft::Unsaved;
    return;
  }
  recovery_.set_aside();
  draft_.undo();
}

void GameEditor::keep_recovery() {
  kept_ = KeptDraft::None;
  if (!draft_.modified() || draft_.stages().empty()) return recovery_.discard();
  write_atomically(recovery_.file(), draft_.script().text);
  kept_ = KeptDraft::Unsaved;
}

void GameEditor::restore_discarded() {
  const std::optional<Path> file = ask_which_discarded(terminal_, backdrop(), recovery_);
  if (!file) return;
  draft_.become(read_text(*file));
  message_ = {kRecoveredDraftNews, ui::kGood};
}

void GameEditor::obey(ui::Key key) {
  if (key.is_mouse()) return obey_mouse(key);
  if (key.asks_for_help()) return ui::show_keys(terminal_, "Game editor help", kGameKeyHelp);
  if (is_editor_key(key, {ui::Key::Escape})) return leave();
  if (key.is_ctrl('s')) return save();
  if (key.is('a')) return add_from_file();
  if (key.is('n')) return insert_stages({starter_stage()});
  if (is_editor_key(key, {ui::Key::F1 + 1})) return edit_credits();
  if (is_editor_key(key, {ui::Key::F1 + 8})) return restore_discarded();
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
  selected_ = to_index(std::clamp(static_cast<int>(selected_) + places, 0, last));
}

void GameEditor::obey_on_stage(ui::Key key) {
  if (key.is('V'))
    return ui::tell(terminal_, backdrop(), "Verdict", list_.verdict_on(draft_.stages(), selected_).text);
  if (key.is(ui::Key::Enter)) return edit_stage();
  if (key.is('x')) return extract_stage();
  if (key.is('[') || key.is(']')) return shift_stage(key.is('[') ? -1 : 1);
  if (is_editor_key(key, {'t'})) {
    const Overrides settings = supplies_for_stage(draft_.stages(), selected_).under(settings_);
    if (const auto win =
            ui::playtest(terminal_, options_, draft_.stages()[selected_], settings, shows_borders_))
      message_ = {"Won in " + counted(std::ssize(*win), "step"), ui::kGood};
  } else if (key.is(ui::Key::Delete) || key.is(ui::Key::Backspace)) {
    draft_.remove(selected_);
    message_ = {"Stage removed; u brings it back", ui::kAccent};
  } else {
    const int count = static_cast<int>(draft_.stages().size());
    move_selection(ui::list_motion(key, terminal_.size().height / 2, count));
  }
}

void GameEditor::insert_stages(const std::vector<Board>& boards, const Warnings& of_reading) {
  const std::size_t place = std::min(selected_ + 1, draft_.stages().size());
  std::vector<std::string> lines = draft_.insert(place, boards).lines();
  selected_ = place;
  lines.insert(lines.end(), of_reading.lines().begin(), of_reading.lines().end());
  if (lines.size() == 1) message_ = {lines.front(), ui::kBad};
  if (lines.size() > 1) {
    keep_recovery();
    ui::tell(terminal_, backdrop(), "Added, with warnings", fmt::to_string(fmt::join(lines, "\n")));
  }
}

void GameEditor::add_from_file() {
  const std::optional<std::string> name = ask({.title = "Add", .text = "The file of a board, map or game."});
  if (!name) return;
  Warnings warnings;
  const std::vector<Board> stages =
      stages_of(load_level(find_level(*name, shipped_folder()), warnings), {}, *name, warnings);
  insert_stages(stages, warnings);
}

void GameEditor::shift_stage(int places) {
  const int place = static_cast<int>(selected_) + places;
  if (place < 0 || to_index(place) >= draft_.stages().size()) return;
  draft_.swap(selected_, to_index(place));
  selected_ = to_index(place);
}

void GameEditor::edit_stage() {
  list_.pause();
  const auto store = [this](const Board& board) {
    draft_.replace(selected_, board);
    save();
  };
  const auto fetch = [this] {
    const std::size_t stages = draft_.stages().size();
    if (!follow_file()) return std::optional<Board>();
    if (draft_.stages().size() == stages) return std::optional(draft_.stages()[selected_]);
    // There is no telling which stage this one has become.
    draft_.undo();
    expected_bytes_.reset();
    throw InputError(Place::whole(target_.string()),
                     "it now has another number of stages, so it is not taken in; open it again");
  };
  const std::string label = fmt::format("{} stage {}", target_.string(), selected_ + 1);
  BoardEditor editor(terminal_, options_, Document(label, draft_.stages()[selected_], store, fetch),
                     settings_, supplies_for_stage(draft_.stages(), selected_));
  if (shows_borders_) editor.toggle_borders();
  editor.run();
  if (editor.kept_draft() == KeptDraft::Discarded)
    message_ = {std::string("In that stage, ") + kDiscardedDraftHint, ui::kAccent};
  if (terminal_.is_quitting()) stage_exit_messages_ = exit_message_lines(label, false, editor.kept_draft());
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

void GameEditor::edit_ending() {
  const std::string line = card_as_line(draft_.game().ending);
  const ui::Prompt prompt{"Ending", fmt::format("A card that players see when they win. {}", kCardHelp), line,
                          kLongestField + line.size()};
  if (const std::optional<std::string> text = ui::ask_text(terminal_, backdrop(), prompt)) {
    draft_.set_ending(card_of_line(trim(*text)));
    keep_recovery();
  }
}

void GameEditor::edit_credits() {
  for (ui::Menu menu{.title = "Game", .footer = "Enter changes, Esc closes"};;) {
    Credits credits = draft_.game().credits;
    menu.items.clear();
    for (const CreditLabel& field : kCreditLabels)
      menu.items.push_back({std::string(field.label), 0, ui::elided(credits.*field.text, kFieldValueWidth)});
    menu.items.push_back({"Ending", 0, ui::elided(card_as_line(draft_.game().ending), kFieldValueWidth)});
    const std::optional<std::size_t> chosen = ui::choose(terminal_, backdrop(), menu);
    if (!chosen) return;
    menu.selected = *chosen;
    if (*chosen == kCreditLabels.size()) {
      edit_ending();
      continue;
    }
    const CreditLabel& field = kCreditLabels[*chosen];
    const ui::Prompt prompt{std::string(field.label), std::string(field.help), credits.*field.text,
                            kLongestField};
    if (const std::optional<std::string> text = ui::ask_text(terminal_, backdrop(), prompt)) {
      credits.*field.text = trim(*text);
      draft_.set_credits(std::move(credits));
      keep_recovery();
    }
  }
}

void GameEditor::save() {
  if (draft_.stages().empty())
    throw InputError(Place::whole(target_.string()), "a game needs a stage; add one");
  message_ = {"Proving the game...", ui::kAccent};
  terminal_.draw(backdrop());
  const Campaign campaign(draft_.game());
  const Instant deadline = ui::now() + kProvingTime;
  SearchBudget budget(SearchBudget::kUnlimited, [&](const Progress&) { return ui::now() < deadline; });
  const auto may_finish = [&](const Progress&) { return ui::now() < deadline + std::chrono::seconds(1); };
  const Report report = check_campaign(campaign, 1, budget, 1, {.may_finish = may_finish});
  const Verdict& verdict = report.verdict;
  const bool is_won = verdict.answer == Answer::Beatable;
  draft_.set_proof(proof_to_keep(campaign, report));

  const GameDraft::Script script = draft_.script();
  const std::string notice = invalid_bytes_notice(target_);
  if (const std::optional<std::string> present = bytes_if_any(target_); present != script.text) {
    if (present && present != expected_bytes_ &&
        !ui::confirm(terminal_, backdrop(), "Replace it?",
                     target_.string() + " exists, and is not what was opened here."))
      throw InputError(Place::whole(target_.string()), "it is left as it was; the draft is still here");
    write_game_with_backup(target_, script.text);
  }
  expected_bytes_ = bytes_if_any(target_);
  watch_ = FileWatch(target_);
  draft_.mark_saved();
  keep_recovery();
  has_saved_ = true;
  message_ = verdict_in_words(verdict, report.is_par_proved, report.difficulty());
  message_.text.insert(
      0, is_won ? "Saved with a proof. "
                : fmt::format("Saved with {}. Stage {}: ",
                              draft_.game().proof ? "a proof of its beatable stages" : "no proof",
                              verdict.stage_index + 1));
  if (script.is_afresh) message_.text.insert(0, "Any comments are now only in the .bak. ");
  if (!notice.empty()) message_.text.insert(0, notice + ". ");
}

void GameEditor::leave() {
  const LeaveChoice choice =
      draft_.modified() ? ask_before_leaving(terminal_, backdrop()) : LeaveChoice::Discard;
  if (choice == LeaveChoice::Stay) return;
  if (choice == LeaveChoice::Save) save();
  kept_ = draft_.modified() && recovery_.set_aside() ? KeptDraft::Discarded : KeptDraft::None;
  leaving_ = true;
}

}  // namespace grotto::editor
