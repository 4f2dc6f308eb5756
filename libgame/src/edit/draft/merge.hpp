#pragma once

#include "model/board.hpp"

namespace grotto {

// Two versions of `base` as one: `theirs`, with what `mine` has changed laid over it. The catalog is theirs.
Board merged(const Board& base, const Board& mine, Board theirs);

}  // namespace grotto
