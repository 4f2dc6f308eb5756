#include "sim/action.hpp"

#include <fmt/core.h>

#include "base/input_budget.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

// A move takes eighteen times its text in memory.
constexpr std::size_t kMostMoves = 8'000'000;

// As on a number pad.
constexpr char digit_of(Direction direction) {
  return static_cast<char>('5' + delta(direction).x - 3 * delta(direction).y);
}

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
    const auto named = std::find_if(kVerbs.begin(), kVerbs.end(),
                                    [&](const VerbInfo& row) { return row.letter == text_.substr(at_, 1); });
    const VerbInfo& verb = named == kVerbs.end() ? info(Verb::Walk) : *named;
    if (has_operand(verb.verb)) return item_action(verb.verb);
    at_ += verb.letter.size();
    if (verb.operand == Operand::None) return {verb.verb};
    const char digit = at_end() ? '\0' : text_[at_];
    for (const Direction direction : kDirections) {
      if (digit != digit_of(direction)) continue;
      ++at_;
      return {verb.verb, direction};
    }
    if (verb.verb != Verb::Walk)
      fail(fmt::format("'{0}' needs a direction after it, as in {0}6", verb.letter));
    std::string_view rest = text_.substr(at_);
    fail(fmt::format("'{}' is not a move; use 1 to 9 as on a number pad, or f, t or g and a direction",
                     to_utf8(take_character(rest))));
  }

  Action item_action(Verb verb) {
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
      fail(fmt::format("this level has no {} '{}'{}", crafts ? "recipe" : "item", excerpt(name),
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
  const VerbInfo& verb = info(action.verb);
  switch (verb.operand) {
    case Operand::Direction: return std::string(verb.letter) + digit_of(action.direction);
    case Operand::Item: return fmt::format("{}({})", verb.letter, catalog.items.at(action.operand).name);
    case Operand::Recipe: return fmt::format("{}({})", verb.letter, catalog.recipes.at(action.operand).name);
    case Operand::None: break;
  }
  return std::string(verb.letter);
}

std::string format_moves(std::span<const Action> moves, const Catalog& catalog) {
  std::string text;
  for (const Action action : moves) text += format_move(action, catalog);
  return text;
}

}  // namespace grotto
