#pragma once

#include <functional>
#include <string>
#include <vector>

#include "edit/draft/draft.hpp"

// The forms, as lists of fields. A field refers to the draft that it writes to.
namespace grotto::edit {

struct Field {
  std::string label;
  std::string value;
  std::string help;
  // Throws InputError, having changed nothing, to refuse the text.
  std::function<void(const std::string&)> write;
  // "true" or "false", which choosing it flips without asking.
  bool is_flag = false;
};

// Changes a copy of the board and then takes it. Throws InputError if the board would no longer open.
void amend_board(Draft& draft, const std::function<void(Board&)>& amendment);

std::vector<Field> board_fields(Draft& draft);
std::vector<Field> game_fields(Draft& draft);
std::vector<Field> lock_fields(Draft& draft, Point at);
Field sign_field(Draft& draft, Point at);
Field zone_field(Draft& draft, Area area);

}  // namespace grotto::edit
