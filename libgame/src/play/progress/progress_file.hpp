// A player's progress as one file, to keep safe or to take to another browser or machine.
#pragma once

#include <string>
#include <string_view>

#include "play/progress/records.hpp"

namespace grotto {

// Of that game, or with null of all.
std::string export_progress(Records& records, const Game* level = nullptr);

// Adds the file's to what is stored, and of two entries for one thing keeps the better. Returns how many
// entries changed. Throws InputError, having changed nothing, if it is no such file or holds nothing of the
// level.
std::size_t import_progress(Records& records, std::string text, const Place& place,
                            const Game* level = nullptr);

}  // namespace grotto
