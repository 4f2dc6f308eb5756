#pragma once

#include <cstddef>

#include "base/diagnostic.hpp"

// A parsed file can take twenty times the room of its text, so the size of a file does not bound its cost.
namespace grotto {

inline constexpr std::size_t kMostValues = 1'000'000;
inline constexpr std::size_t kMostWarnings = 20;

// What a level has used of the limits that it shares with the files it names. These throw LimitError.
class InputBudget {
 public:
  void spend_bytes(std::size_t count, const Place& place);
  void spend_values(std::size_t count, const Place& place);

 private:
  std::size_t bytes_ = 0;
  std::size_t values_ = 0;
};

// Any further warning would be dropped, so the work of wording it can be saved.
inline bool is_full(const Warnings& warnings) { return warnings.diagnostics().size() > kMostWarnings; }

// "this is over the limit of 10,000 scores; remove some"
[[noreturn]] void fail_over_limit(const Place& place, std::size_t most, std::string_view things,
                                  std::string_view fix);
[[noreturn]] void fail_as_too_deep(const Place& place);

}  // namespace grotto
