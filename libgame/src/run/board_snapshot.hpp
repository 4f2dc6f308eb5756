#pragma once

#include "run/saved_fields.hpp"

namespace grotto {

Json board_to_json(const BoardState& board);
BoardState board_from_json(const Json& json, const Stage& stage);

}  // namespace grotto
