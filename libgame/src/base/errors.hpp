// Reading on after an error, so that one run reports them all.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/diagnostic.hpp"

namespace grotto {

inline constexpr std::size_t kMostErrors = 50;

// An error about some names or glyphs, which is not worth reporting if the definition of one of them failed.
class NameError : public InputError {
 public:
  NameError(const Place& place, std::string_view message, std::vector<std::string> names)
      : InputError(place, message), names_(std::move(names)) {}

  const std::vector<std::string>& names() const { return names_; }

 private:
  std::vector<std::string> names_;
};

// Where a reader puts its errors. Copies share one list. One that does not come from `collect` has no list,
// and lets the first error end the read.
class Errors {
 public:
  // Returns what `read(errors)` does, unless there were errors. Then it throws them all, in file order.
  template <typename Read>
  static auto collect(Read read) {
    const Errors errors = with_list();
    std::optional<decltype(read(errors))> result;
    errors.attempt([&] { result.emplace(read(errors)); });
    if (!result || errors.count() > 0) errors.raise();
    return std::move(*result);
  }

  // Runs one part of a read, and notes the error that ends it. Returns whether the part had no error.
  template <typename Work>
  bool attempt(Work work) const {
    const std::size_t before = count();
    try {
      work();
    } catch (const InputError& error) {
      add(error);
    }
    return count() == before;
  }
  // An attempt for each of the parts. Returns whether none had an error.
  template <typename Parts, typename Work>
  bool each(const Parts& parts, Work work) const {
    const std::size_t before = count();
    for (const auto& part : parts) attempt([&] { work(part); });
    return count() == before;
  }
  // Ends an attempt with no new error, because it needs something that an earlier error has lost.
  [[noreturn]] static void skip() { throw InputError(std::vector<Diagnostic>()); }
  // Throws if the read must stop: at a LimitError, or after kMostErrors.
  void add(const InputError& error) const;
  void add(const Place& place, std::string_view message) const { add(InputError(place, message)); }

  // Says that the definition of a name or a glyph was lost, so that its uses are not blamed. If no error says
  // why it was lost, give the `cause`, which is reported in place of the first such use.
  void excuse(std::string_view name, const std::optional<Diagnostic>& cause = std::nullopt) const;
  // The same for every name, as when a whole file is missing.
  void excuse_all(const std::optional<Diagnostic>& cause = std::nullopt) const { excuse({}, cause); }
  bool is_excused(std::string_view name) const;

  // How often something failed, including repeats and excused uses.
  std::size_t count() const;
  // Whether an error lies between two places of one file.
  bool any_within(const Place& first, const Place& last) const;

 private:
  struct List;

  static Errors with_list();
  [[noreturn]] void raise() const;

  std::shared_ptr<List> list_;
};

}  // namespace grotto
