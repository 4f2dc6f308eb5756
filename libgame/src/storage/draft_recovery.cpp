#include "storage/draft_recovery.hpp"

#include <fmt/core.h>

#include "base/hash.hpp"

namespace grotto {
namespace {

constexpr int kMostSetAside = 10;

}  // namespace

Recovery::Recovery(const Path& folder, const Path& edited) {
  std::error_code error;
  const Path absolute = std::filesystem::absolute(edited, error).lexically_normal();
  const Path real = std::filesystem::weakly_canonical(absolute, error);
  file_ = folder / fmt::format("{:016x}{}", Digest{}.add((error ? absolute : real).string()).value(),
                               extension_of(edited) == ".game" ? ".game" : ".board");
}

Recovery Recovery::of_stage(const Path& folder, const Path& game, std::size_t stage) {
  return {folder, fmt::format("{} stage {}", game.string(), stage + 1)};
}

std::optional<std::string> Recovery::find() const {
  return is_file(file_) ? std::optional(read_text(file_)) : std::nullopt;
}

void Recovery::keep(std::string_view record) const { write_atomically(file_, record); }

void Recovery::discard() const {
  std::error_code already_gone;
  std::filesystem::remove(file_, already_gone);
}

std::optional<Path> Recovery::set_aside() const {
  if (!is_file(file_)) return std::nullopt;
  std::error_code error;
  for (int age = kMostSetAside; age > 1; --age) std::filesystem::rename(aside(age - 1), aside(age), error);
  std::filesystem::rename(file_, aside(1), error);
  return error ? std::nullopt : std::optional(aside(1));
}

std::vector<Path> Recovery::drafts_set_aside() const {
  std::vector<Path> files;
  for (int age = 1; age <= kMostSetAside; ++age) {
    if (is_file(aside(age))) files.push_back(aside(age));
  }
  return files;
}

Path Recovery::aside(int age) const {
  return Path(file_).replace_extension(fmt::format("discarded-{}{}", age, file_.extension().string()));
}

}  // namespace grotto
