#include "edit/editor.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "edit/tools/tools.hpp"

namespace grotto::edit {
namespace {

// A larger board is checked and written out only when the author pauses, so that no key waits for it.
constexpr int kQuickArea = 200 * 200;
constexpr std::chrono::milliseconds kPause{300};

bool is_dragging(const Input& input) {
  const auto* pointer = std::get_if<Pointer>(&input);
  return pointer != nullptr && pointer->kind != Pointer::Kind::Down && pointer->kind != Pointer::Kind::Pick;
}

bool fits_the_list(const Input& input) {
  return std::holds_alternative<Command>(input) || std::holds_alternative<Move>(input) ||
         std::holds_alternative<PasteRows>(input) || std::holds_alternative<PointAtStage>(input);
}

}  // namespace

Editor::Editor(Draft& draft, EditorOptions options)
    : draft_(draft), options_(std::move(options)), revision_(draft_.revision()), kept_revision_(revision_) {
  show(is_game() ? Screen::Stages : Screen::Board);
  // A mistyped name must not look like a board that has been emptied.
  if (options_.is_new && !is_game())
    say("New board; type X, J, $ or - to paint, or F7 to start from a floor or map", Tone::Aside);
}

bool Editor::is_large() const {
  return screen_ == Screen::Board && draft_.board().grid.size().area() > kQuickArea;
}

Mode Editor::mode() const {
  if (is_proving_) return Mode::Proving;
  if (watching_) return Mode::Watching;
  if (zone_corner_) return Mode::Zoning;
  if (easel_.typing_margin) return Mode::Typing;
  return easel_.pen_down ? Mode::PenDown : Mode::Drawing;
}

void Editor::handle(const Input& input) {
  if (question() != nullptr || (screen_ == Screen::Stages && !fits_the_list(input))) return;
  if (watching_) return watching_.reset();
  if (zone_corner_ && !std::holds_alternative<Command>(input) && !std::holds_alternative<Move>(input)) return;
  if (!is_dragging(input)) message_ = {};
  attempt([&] {
    // A stroke that an error cut short is a step of its own.
    if (!easel_.pen_down) draft_.end_step();
    std::visit([this](const auto& given) { obey(given); }, input);
  });
}

void Editor::attempt(const std::function<void()>& action) {
  try {
    action();
    if (!easel_.pen_down) draft_.end_step();
  } catch (const InputError& error) {
    easel_.pen_down = false;
    screen_ == Screen::Stages ? tell("Not done", error.what()) : say(error.what(), Tone::Bad);
  }
  if (screen_ == Screen::Board && is_game() && draft_.stages().empty()) show(Screen::Stages);
  if (screen_ == Screen::Board) easel_.fit();
  if (!asked_.empty() && asked_.back().fields) {
    std::vector<Choice>& rows = asked_.back().question.choices;
    rows.clear();
    for (Field& field : asked_.back().fields())
      rows.push_back({std::move(field.label), 0, std::move(field.value)});
  }
  if (std::exchange(revision_, draft_.revision()) == draft_.revision()) return;
  is_settled_ = false;
  unchanged_for_ = {};
  awaited_.reset();
  findings_.result.reset();
  watching_.reset();
}

void Editor::obey(Command command) {
  if (zone_corner_) {
    if (command == Command::Accept) ask_field(zone_field(draft_, area_between(*zone_corner_, easel_.cursor)));
    if (command == Command::Accept || command == Command::Cancel) zone_corner_.reset();
    return;
  }
  if (screen_ == Screen::Board && obey_stroke(command)) return;
  easel_.lift_pen();
  switch (command) {
    case Command::Save: leaves_once_saved_ = false; return save();
    case Command::Leave: return leave();
    case Command::Cancel: return cancel();
    case Command::Undo: return revisit(draft_.undo(), "Nothing to undo");
    case Command::Redo: return revisit(draft_.redo(), "Nothing to redo");
    case Command::Discarded:
      return request(ListDiscarded{[this](const auto& drafts) { ask_which_discarded(drafts); }});
    default: return screen_ == Screen::Stages ? obey_in_list(command) : obey_on_board(command);
  }
}

// These leave the pen as it is.
bool Editor::obey_stroke(Command command) {
  const Tool tool = easel_.tool;
  switch (command) {
    case Command::UseTool: easel_.use_tool(); break;
    case Command::NextPiece: easel_.cycle_brush(1); break;
    case Command::PreviousPiece: easel_.cycle_brush(-1); break;
    case Command::Pick: easel_.pick(); break;
    case Command::Turn: easel_.turn(); break;
    case Command::Overlay: cycle_overlay(); break;
    case Command::Borders:
      options_.shows_borders = !options_.shows_borders;
      update_borders();
      break;
    case Command::Accept:
      easel_.typing_margin ? easel_.jump({*easel_.typing_margin, easel_.cursor.y + 1}) : easel_.toggle_pen();
      break;
    case Command::EraseBack:
      if (easel_.typing_margin) easel_.move(Direction::Left, 1);
      [[fallthrough]];
    case Command::Erase:
      // The palette gives Del as the glyph of floor, and with a shape or the fill a glyph only loads the
      // brush.
      tool == Tool::Brush || tool == Tool::Pick || tool == Tool::Select ? easel_.erase_here()
                                                                        : easel_.take({});
      break;
    default: return false;
  }
  return true;
}

void Editor::obey_on_board(Command command) {
  switch (command) {
    case Command::TypeRows: return easel_.start_typing();
    case Command::ReplaceAlike: return easel_.replace_alike();
    case Command::AddStart: return easel_.add_start();
    case Command::Mirror: return easel_.cycle_mirror();
    case Command::Paste: return easel_.paste_clipboard();
    case Command::Copy:
    case Command::Cut:
      if (easel_.copy() && command == Command::Cut) easel_.erase_here();
      return;
    case Command::Preset: return switch_preset(draft_);
    case Command::Form: return ask_form("Board", [this] { return board_fields(draft_); });
    case Command::Name:
      return ask_text(
          text_question("Name", "Players see it as the board starts.", draft_.board().credits.name),
          [this](const std::string& name) { set_name(draft_, name); });
    case Command::Resize: return ask_size();
    case Command::MoveEdge: return ask_edge();
    case Command::Setting: return ask_setting();
    case Command::ChoosePlace: return ask_place();
    case Command::ChoosePiece: return ask_piece();
    case Command::ChooseGlyph: return ask_glyph();
    case Command::Fixture: return ask_fixture();
    case Command::StartFrom: return ask_starting_point();
    case Command::Verdict:
      return tell("Verdict", draft_.fault() ? draft_.fault()->what() : findings_.in_full());
    case Command::NextMark: return visit_next_mark();
    case Command::Watch: return watch();
    case Command::Playtest: return playtest();
    case Command::PlaytestHere: return playtest_here();
    case Command::Proof: return toggle_proof();
    default: return;
  }
}

void Editor::cancel() {
  if (easel_.typing_margin) return easel_.typing_margin.reset();
  if (screen_ == Screen::Stages || !easel_.let_go()) leave();
}

void Editor::revisit(bool has_moved, const char* otherwise) {
  if (!has_moved) return say(otherwise, Tone::Aside);
  easel_.cursor = draft_.place_revisited().value_or(easel_.cursor);
}

void Editor::obey(Move move) {
  if (screen_ == Screen::Board) return easel_.move(move.direction, move.cells);
  select_stage(static_cast<int>(draft_.stage()) + delta(move.direction).y * move.cells);
}

void Editor::obey(Type type) {
  const std::string glyph = to_utf8(type.glyph);
  if (!easel_.typing_margin) {
    if (!easel_.type(type.glyph))
      say(fmt::format("'{}' is no piece or command; ? helps", glyph), Tone::Aside);
  } else if (easel_.overtype(type.glyph)) {
    easel_.move(Direction::Right, 1);
  } else {
    say(fmt::format("No piece has the glyph '{}'; Esc ends typing", glyph), Tone::Aside);
  }
}

void Editor::obey(const PasteRows& paste) {
  if (screen_ == Screen::Stages) return say("Open a stage to paste rows into it", Tone::Aside);
  easel_.lift_pen();
  easel_.paste_rows(paste.text);
}

void Editor::obey(Pointer pointer) {
  using enum Pointer::Kind;
  if (pointer.kind == Hover) return easel_.jump(pointer.cell);
  if (pointer.kind == Drag) return easel_.drag(pointer.cell);
  if (pointer.kind == Up) easel_.end_drag();
  easel_.lift_pen();
  if (pointer.kind == Up) return;
  easel_.typing_margin.reset();
  easel_.anchor.reset();
  easel_.jump(pointer.cell);
  pointer.kind == Pick ? easel_.pick() : easel_.press();
}

void Editor::obey(PointAtStage stage) {
  if (screen_ != Screen::Stages) return;
  stage.index == draft_.stage() ? obey_in_list(Command::Accept) : select_stage(static_cast<int>(stage.index));
}

void Editor::obey(Tool tool) {
  easel_.lift_pen();
  easel_.typing_margin.reset();
  easel_.take_tool(tool);
}

void Editor::obey(const Swatch& swatch) {
  easel_.lift_pen();
  easel_.take(swatch);
}

void Editor::obey(Transform transform) {
  easel_.lift_pen();
  easel_.transform(transform);
}

void Editor::tick(Duration elapsed) {
  unchanged_for_ += elapsed;
  if (watching_) watching_->advance(elapsed);
  if (!is_settled_ && time_to_next_tick() == Duration{}) attempt([this] { settle(); });
}

std::optional<Duration> Editor::time_to_next_tick() const {
  if (!is_settled_) {
    const bool waits = is_large() && asked_.empty() && !is_proving_ && revision_ != kept_revision_;
    return waits ? std::max<Duration>(kPause - unchanged_for_, {}) : Duration{};
  }
  if (watching_ && watching_->played < watching_->moves.size()) return watching_->next_in;
  return std::nullopt;
}

std::optional<Request> Editor::take_request() {
  if (requests_.empty()) return std::nullopt;
  Request next = std::move(requests_.front());
  requests_.pop_front();
  return next;
}

void Editor::answer(const Reply& reply) {
  if (asked_.empty()) return;
  const auto* const index = std::get_if<std::size_t>(&reply);
  if (index != nullptr && *index >= asked_.back().question.choices.size()) return;
  attempt([&] {
    if (asked_.back().fields && index != nullptr) {
      asked_.back().question.preferred = *index;
      return ask_field(asked_.back().fields().at(*index));
    }
    Asked asked = std::move(asked_.back());
    asked_.pop_back();
    try {
      if (asked.take) asked.take(reply);
    } catch (const InputError& error) {
      if (asked.question.kind != QuestionKind::Text) return tell("Not done", error.what());
      asked.question.text = error.what();
      asked.question.initial = std::get<std::string>(reply);
      asked_.push_back(std::move(asked));
    }
  });
}

void Editor::tell(std::string title, std::string text) {
  asked_.push_back({{QuestionKind::Notice, std::move(title), std::move(text)}});
}

void Editor::ask_choice(Question question, std::function<void(std::size_t)> take) {
  asked_.push_back({std::move(question), [take = std::move(take)](const Reply& reply) {
                      if (const auto* index = std::get_if<std::size_t>(&reply)) take(*index);
                    }});
}

void Editor::ask_text(Question question, std::function<void(const std::string&)> take) {
  asked_.push_back({std::move(question), [take = std::move(take)](const Reply& reply) {
                      if (const auto* text = std::get_if<std::string>(&reply)) take(std::string(trim(*text)));
                    }});
}

void Editor::ask_field(const Field& field) {
  if (!field.is_flag) return ask_text(text_question(field.label, field.help, field.value), field.write);
  field.write(field.value == "true" ? "false" : "true");
  say(fmt::format("{}: {}", field.label, field.help.substr(0, field.help.find('\n'))));
}

void Editor::ask_form(std::string title, std::function<std::vector<Field>()> fields) {
  asked_.push_back({{QuestionKind::Form, std::move(title)}, {}, std::move(fields)});
}

}  // namespace grotto::edit
