#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace grotto {

// Where in its input something stands. Line 0 is input without lines, such as a flag.
struct Place {
  std::string file;
  int line = 1;
  int column = 1;

  static Place whole(std::string name) { return {std::move(name), 0, 0}; }
  static Place at_offset(std::string file, std::string_view text, std::size_t offset);
};

// "FILE:LINE:COLUMN: message", safe to print.
std::string located(const Place& place, std::string_view message);

// Bad usage, bad input or a failed write. The message says what is wrong, and the fix.
class InputError : public std::runtime_error {
 public:
  InputError(const Place& place, std::string_view message) : std::runtime_error(located(place, message)) {}
};

// What a reader had to drop or guess.
class Warnings {
 public:
  void add(const Place& place, std::string_view message);
  const std::vector<std::string>& lines() const { return lines_; }

 private:
  std::vector<std::string> lines_;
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
