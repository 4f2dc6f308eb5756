#include "edit/recovery.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"
#include "edit/problems.hpp"
#include "formats/board_file.hpp"

namespace grotto {

Recovery::Recovery(const Path& folder, const Path& edited) {
  std::error_code error;
  const Path absolute = std::filesystem::absolute(edited, error).lexically_normal();
  const Path real = std::filesystem::weakly_canonical(absolute, error);
  file_ = folder / fmt::format("{:016x}{}", Digest{}.add((error ? absolute : real).string()).value(),
                               extension_of(edited) == ".game" ? ".game" : ".board");
}

std::optional<Board> Recovery::find() const {
  if (!is_file(file_)) return std::nullopt;
  Warnings ignored;
  return read_board(read_text(file_), file_.string(), ignored);
}

void Recovery::keep(const Board& board) const {
  // The last draft that can be read is worth more than a later one that cannot.
  if (const std::optional<std::string> broken = broken_reference(board))
    throw InputError(Place::whole("draft"), *broken);
  write_atomically(file_, write_board(board));
}

void Recovery::discard() const {
  std::error_code already_gone;
  std::filesystem::remove(file_, already_gone);
}

}  // namespace grotto
