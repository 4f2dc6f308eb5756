#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "edit/easel.hpp"
#include "edit/verdicts/findings.hpp"

namespace grotto::edit {

struct Choice {
  std::string label;
  // A key that picks it at once. 0 is none.
  char32_t key = 0;
  // In a form: what the field holds.
  std::string value{};
};

enum class QuestionKind : std::uint8_t {
  // It is only read.
  Notice,
  Choice,
  // A choice that is about the board, and so must leave it in sight.
  Offer,
  // A choice among fields, which comes back after each until it is dismissed.
  Form,
  Text,
  // One character, given as text.
  Glyph,
};

// Something that the author must answer or dismiss before editing goes on.
struct Question {
  QuestionKind kind;
  std::string title;
  std::string text{};
  std::vector<Choice> choices{};
  std::size_t preferred = 0;
  // Of a Text question: what the field begins with.
  std::string initial{};
};

inline Question text_question(std::string title, std::string text, std::string initial = {}) {
  return {QuestionKind::Text, std::move(title), std::move(text), {}, 0, std::move(initial)};
}

// Nothing, which dismisses the question, or the index of a choice, or a text.
using Reply = std::variant<std::monostate, std::size_t, std::string>;

enum class Screen : std::uint8_t { Board, Stages };

// What the next input will be taken for.
enum class Mode : std::uint8_t { Drawing, PenDown, Typing, Zoning, Watching, Proving };

struct StageRow {
  std::string name;
  Paragraph verdict;
};

// All that a front end draws but the cells, which Editor::picture gives. It refers to the draft, and holds
// until that changes.
struct View {
  Screen screen = Screen::Board;
  Mode mode = Mode::Drawing;
  // The file, and on a game's board also the stage.
  std::string title;
  std::string name;
  bool is_modified = false;
  // News, or else what is wrong with the text, or else what is at the cursor.
  Paragraph message;
  std::optional<Question> question;

  // On Screen::Stages.
  std::size_t stages = 0;
  std::function<StageRow(std::size_t)> stage;
  std::size_t selected = 0;

  // On Screen::Board.
  const Board* board = nullptr;
  Settings settings;
  Point cursor;
  Tool tool = Tool::Brush;
  Mirror mirror = Mirror::Off;
  Overlay overlay = Overlay::None;
  bool shows_borders = false;
  // See entry_for.
  std::vector<Swatch> palette;
  // The palette's size if the brush is not in it.
  std::size_t brush_place = 0;
  PaletteEntry brush;
  PaletteEntry under_cursor;
  Paragraph verdict;
};

}  // namespace grotto::edit
