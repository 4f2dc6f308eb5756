#include "sim/action.hpp"

#include <fmt/core.h>

#include "base/allowance.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

// In the order of Direction, and of Verb from Fire on.
constexpr std::string_view kDirectionDigits = "86249317";
constexpr std::string_view kVerbLetters = "ftguecpmbsoyhjl";

// A move takes eighteen times its text in memory.
constexpr std::size_t kMostMoves = 8'000'000;

Verb verb_at(std::size_t letter) { return static_cast<Verb>(slot(Verb::Fire) + letter); }

class MoveReader {
 public:
  MoveReader(std::string_view text, const Catalog& catalog, const Place& start)
      : text_(text), catalog_(catalog), start_(start) {}

  bool at_end() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
    return at_ == text_.size();
  }

  // A step may be written as a party's, in brackets.
  PartyMove step(std::size_t heroes) {
    if (++steps_ > kMostMoves) fail_over_limit(place(), kMostMoves, "moves", "give fewer");
    if (text_[at_] != '[') return action();
    PartyMove move;
    for (std::size_t hero = 0; text_[at_++] != ']'; ++hero) {
      move.set(hero, at_end() || text_[at_] == ']' || text_[at_] == ',' ? Action{} : action());
      const bool has_more = hero + 1 < heroes;
      if (!at_end() && (text_[at_] == ']' || (text_[at_] == ',' && has_more))) continue;
      if (has_more) fail("expected ',' or ']' here");
      fail(heroes == 1 ? "expected ']' here: this run has one hero (--party gives it more)"
                       : fmt::format("expected ']' here: this run has {} heroes", heroes));
    }
    return move;
  }

 private:
  Action action() {
    if (text_[at_] == '5') {
      ++at_;
      return {};
    }
    const std::size_t letter = kVerbLetters.find(text_[at_]);
    const bool walks = letter == std::string_view::npos;
    if (!walks && has_operand(verb_at(letter))) return dealing(verb_at(letter));
    if (!walks) ++at_;
    if (!walks && verb_at(letter) >= Verb::Portal) return {verb_at(letter)};
    const std::size_t direction = at_end() ? std::string_view::npos : kDirectionDigits.find(text_[at_]);
    if (direction == std::string_view::npos) {
      if (!walks) fail(fmt::format("'{0}' needs a direction after it, as in {0}6", kVerbLetters[letter]));
      std::string_view rest = text_.substr(at_);
      fail(fmt::format("'{}' is not a move; use 1 to 9 as on a number pad, or f, t or g and a direction",
                       to_utf8(take_character(rest))));
    }
    ++at_;
    return {walks ? Verb::Walk : verb_at(letter), static_cast<Direction>(direction)};
  }

  Action dealing(Verb verb) {
    const char letter = text_[at_];
    const std::size_t open = text_.find_first_not_of(" \t\r\n", at_ + 1);
    const std::size_t close =
        open != std::string_view::npos && text_[open] == '(' ? text_.find(')', open) : std::string_view::npos;
    if (close == std::string_view::npos)
      fail(fmt::format("'{0}' is not a move by itself; it needs a name, as in {0}(potion)", letter));
    std::string name(text_.substr(open + 1, close - open - 1));
    std::erase_if(name, [](char byte) { return trim(std::string_view(&byte, 1)).empty(); });
    const bool crafts = verb == Verb::Craft;
    const auto row = crafts ? find_named<std::uint16_t>(catalog_.recipes, name)
                            : find_named<std::uint16_t>(catalog_.items, name);
    if (!row) {
      fail(fmt::format("this level has no {} '{}'{}", crafts ? "recipe" : "item", name,
                       suggestion(name, crafts ? names_of(catalog_.recipes) : names_of(catalog_.items))));
    }
    at_ = close + 1;
    return {verb, Direction::Up, *row};
  }

  [[noreturn]] void fail(std::string_view message) const { throw InputError(place(), message); }

  Place place() const {
    Place place = Place::at_offset(start_.file, text_, at_);
    if (place.line == 1) place.column += start_.column - 1;
    place.line += start_.line - 1;
    return place;
  }

  std::string_view text_;
  const Catalog& catalog_;
  const Place& start_;
  std::size_t at_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

Moves parse_moves(std::string_view text, const Catalog& catalog, const Place& start) {
  Moves moves;
  MoveReader reader(text, catalog, start);
  while (!reader.at_end()) moves.push_back(reader.step(1)[0]);
  return moves;
}

PartyMoves parse_party_moves(std::string_view text, std::size_t heroes, const Catalog& catalog,
                             const Place& start) {
  PartyMoves moves;
  MoveReader reader(text, catalog, start);
  while (!reader.at_end()) moves.push_back(reader.step(heroes));
  return moves;
}

std::string format_move(const PartyMove& move, const Catalog& catalog) {
  if (move.actions().size() == 1) return format_move(move[0], catalog);
  std::string text;
  for (const Action action : move.actions())
    text += (text.empty() ? "[" : ",") + format_move(action, catalog);
  return text + "]";
}

std::string format_moves(std::span<const PartyMove> moves, const Catalog& catalog) {
  std::string text;
  for (const PartyMove& move : moves) text += format_move(move, catalog);
  return text;
}

std::string format_move(Action action, const Catalog& catalog) {
  if (action.verb == Verb::Wait) return "5";
  const char digit = kDirectionDigits[slot(action.direction)];
  if (action.verb == Verb::Walk) return {digit};
  const char letter = kVerbLetters[slot(action.verb) - slot(Verb::Fire)];
  if (action.verb >= Verb::Portal) return {letter};
  if (!has_operand(action.verb)) return {letter, digit};
  return fmt::format("{}({})", letter,
                     action.verb == Verb::Craft ? catalog.recipes.at(action.operand).name
                                                : catalog.items.at(action.operand).name);
}

std::string format_moves(std::span<const Action> moves, const Catalog& catalog) {
  std::string text;
  for (const Action action : moves) text += format_move(action, catalog);
  return text;
}

}  // namespace grotto
