#include "sim/action.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace grotto {
namespace {

// In the order of Direction, and of Verb from Fire on.
constexpr std::string_view kDirectionDigits = "86249317";
constexpr std::string_view kVerbLetters = "ftg";

class MoveReader {
 public:
  MoveReader(std::string_view text, const Place& start) : text_(text), start_(start) {}

  bool at_end() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return at_ == text_.size();
  }

  // A step may be written as a party's, in brackets.
  Action step() {
    if (text_[at_] != '[') return action();
    ++at_;
    const Action first = at_end() || text_[at_] == ']' ? Action{} : action();
    if (at_end() || text_[at_] != ']') fail("expected ']' here: this run has one hero");
    ++at_;
    return first;
  }

 private:
  Action action() {
    if (text_[at_] == '5') {
      ++at_;
      return {};
    }
    const std::size_t letter = kVerbLetters.find(text_[at_]);
    const bool walks = letter == std::string_view::npos;
    if (!walks) ++at_;
    const std::size_t direction = at_end() ? std::string_view::npos : kDirectionDigits.find(text_[at_]);
    if (direction == std::string_view::npos) {
      if (!walks) fail(fmt::format("'{0}' needs a direction after it, as in {0}6", kVerbLetters[letter]));
      std::string_view rest = text_.substr(at_);
      fail(fmt::format("'{}' is not a move; use 1 to 9 as on a number pad, or f, t or g and a direction",
                       to_utf8(take_character(rest))));
    }
    ++at_;
    return {walks ? Verb::Walk : static_cast<Verb>(slot(Verb::Fire) + letter),
            static_cast<Direction>(direction)};
  }

  [[noreturn]] void fail(std::string_view message) const {
    Place place = Place::at_offset(start_.file, text_, at_);
    if (place.line == 1) place.column += start_.column - 1;
    place.line += start_.line - 1;
    throw InputError(place, message);
  }

  std::string_view text_;
  const Place& start_;
  std::size_t at_ = 0;
};

}  // namespace

Moves parse_moves(std::string_view text, const Place& start) {
  Moves moves;
  MoveReader reader(text, start);
  while (!reader.at_end()) moves.push_back(reader.step());
  return moves;
}

std::string format_move(Action action) {
  if (action.verb == Verb::Wait) return "5";
  const char digit = kDirectionDigits[slot(action.direction)];
  if (action.verb == Verb::Walk) return {digit};
  return {kVerbLetters[slot(action.verb) - slot(Verb::Fire)], digit};
}

std::string format_moves(std::span<const Action> moves) {
  std::string text;
  for (const Action action : moves) text += format_move(action);
  return text;
}

}  // namespace grotto
