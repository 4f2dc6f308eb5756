#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "model/board.hpp"

namespace grotto::editor {

class BoardEditor;

inline constexpr int kFieldValueWidth = 30;
inline constexpr std::size_t kLongestField = 2000;

struct CreditLabel {
  std::string_view label;
  std::string Credits::*text;
  std::string_view help;
};

inline constexpr std::array<CreditLabel, 4> kCreditLabels{
    {{"Name", &Credits::name, "Players see it as they start."},
     {"Author", &Credits::author, "Who made it."},
     {"License", &Credits::license, "The terms on which others may use it."},
     {"Description", &Credits::description, "A line that players see under the name."}}};

// Changes a copy of the draft's board. Throws InputError to refuse.
using Amendment = std::function<void(Board&)>;

// A card's text in a field of one line, where \n stands for a line break, and the way back.
inline constexpr std::string_view kCardHelp = "Write \\n for a new line, and leave it empty for no card.";
std::string card_as_line(std::string_view text);
std::string card_of_line(std::string_view line);

struct Field {
  std::string label;
  std::string value;
  std::string help;
  // Throws InputError to refuse the text.
  std::function<void(Board&, const std::string&)> write;
  // "true" or "false", which Enter flips without asking.
  bool is_flag = false;
};

// As one undo step. Throws InputError, having changed nothing, if the board would no longer open.
void amend_draft(BoardEditor& editor, const Amendment& amendment);
void ask_field(BoardEditor& editor, const Field& field);
// Lists the fields, and asks for whichever is picked, until Esc.
void fill_form(BoardEditor& editor, const std::string& title,
               const std::function<std::vector<Field>(const Board&)>& fields_of);

void show_board_form(BoardEditor& editor);
// Replaces the draft with a blank board, a generated floor or an imported map.
void ask_starting_point(BoardEditor& editor);

}  // namespace grotto::editor
