#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace grotto {

// Where in its input something stands. Lines and columns count from 1, and columns count characters. Line 0
// is input without lines, such as a flag.
struct Place {
  std::string file;
  int line = 1;
  int column = 1;
  // How many characters of the line it covers. 0 is a point between two.
  int length = 0;

  static Place whole(std::string name) { return {std::move(name), 0, 0}; }
  static Place at_offset(std::string file, std::string_view text, std::size_t offset);
  friend bool operator==(const Place&, const Place&) = default;
};

// "FILE:LINE:COLUMN: message", safe to print.
std::string located(const Place& place, std::string_view message);

enum class Severity : std::uint8_t { Error, Warning };

// Something that is wrong with the input. Its texts are safe to print.
struct Diagnostic {
  Severity severity = Severity::Error;
  Place place;
  std::string cause;
  // Empty where the cause says it all.
  std::string fix;

  // From a message written as "cause; fix".
  static Diagnostic of(Severity severity, Place place, std::string_view message);
  // "cause; fix"
  std::string message() const;
  // "FILE:LINE:COLUMN: cause; fix", with "warning: " before the cause of a warning.
  std::string line() const;
  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

// Bad usage, bad input or a failed write. `what()` has a line for each diagnostic.
class InputError : public std::runtime_error {
 public:
  // The message is written as "cause; fix".
  InputError(const Place& place, std::string_view message);

  explicit InputError(std::vector<Diagnostic> diagnostics);

  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

 private:
  std::vector<Diagnostic> diagnostics_;
};

// Input that is too large or too new to read any further.
class LimitError : public InputError {
 public:
  using InputError::InputError;
};

// What a reader had to drop or guess.
class Warnings {
 public:
  // The message is written as "cause; fix".
  void add(const Place& place, std::string_view message);
  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  std::vector<std::string> lines() const;

 private:
  std::vector<Diagnostic> diagnostics_;
};

// "; did you mean 'x'?" for the known name closest to a misspelt one, or nothing if none is close.
std::string suggestion(std::string_view wrong, const std::vector<std::string_view>& known);

// The first few characters of some input, for a message to quote.
std::string excerpt(std::string_view text);

// "row 2, column 5"
std::string describe(Point point);

// "1 diamond", "2 diamonds"
std::string counted(long long count, std::string_view noun);

}  // namespace grotto
