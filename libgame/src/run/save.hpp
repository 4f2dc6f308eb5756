#pragma once

#include <string>
#include <string_view>

#include "run/run.hpp"

namespace grotto {

// A snapshot of the run with named fields, with its boards, and with its moves for undo and the replay.
std::string write_save(const Run& run);

// Throws InputError, naming `place`, for a save that is damaged, edited or from a newer format.
Run read_save(std::string_view text, const Place& place);

}  // namespace grotto
