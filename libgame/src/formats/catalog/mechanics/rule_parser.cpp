#include "formats/catalog/mechanics/rule_parser.hpp"

#include <fmt/format.h>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "formats/catalog/mechanics/rule_sides.hpp"

namespace grotto {
namespace {

using TokenKind = RuleToken::Kind;

constexpr std::array kTriedDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

class TokenCursor {
 public:
  explicit TokenCursor(const std::vector<RuleToken>& tokens) : tokens_(tokens) {}

  const RuleToken& peek() const { return tokens_[next_]; }
  bool is_at(TokenKind kind) const { return peek().kind == kind; }
  bool skip(TokenKind kind) {
    if (!is_at(kind)) return false;
    ++next_;
    return true;
  }
  // Empty unless a word is next.
  std::string keyword() const { return is_at(TokenKind::Word) ? lowercase(peek().text) : ""; }

  Word take(TokenKind kind, std::string_view otherwise) {
    if (!is_at(kind)) fail(otherwise);
    const RuleToken& token = tokens_[next_++];
    return {token.text, token.place};
  }
  Word take_word() { return take(TokenKind::Word, "a name has to stand here"); }

  [[noreturn]] void fail(std::string_view message) const { throw InputError(peek().place, message); }

 private:
  const std::vector<RuleToken>& tokens_;
  std::size_t next_ = 0;
};

struct WrittenCell {
  Place place;
  bool is_gap = false;
  std::vector<Term> terms;
  std::vector<Word> words;
};

struct WrittenBracket {
  Place place;
  std::vector<WrittenCell> cells;
};

class RuleParser {
 public:
  RuleParser(const std::vector<RuleToken>& tokens, RuleNames& names, const Errors& errors)
      : cursor_(tokens), names_(names), errors_(errors) {
    rule_.text = spelled(tokens);
  }

  ParsedRule run() {
    read_prefixes();
    const std::vector<WrittenBracket> left = read_brackets();
    const Place arrow =
        cursor_.take(TokenKind::Arrow, "expected -> here, between the rule's two sides").place;
    const std::vector<WrittenBracket> right = read_brackets();
    while (!cursor_.is_at(TokenKind::End)) read_command();
    rule_.rewrites = !right.empty();
    if (right.empty() && rule_.commands.empty())
      throw InputError(arrow,
                       "nothing follows this arrow; give the same cells as they should become, or a command");
    if (rule_.rewrites) check_shapes(left, right, arrow);
    if (!unknown_.empty()) Errors::skip();
    std::vector<CellWords> words = join(left, right);
    link_sides(names_.catalog(), rule_, words);
    settle_directions();
    return {std::move(rule_), std::move(words)};
  }

 private:
  void read_prefixes() {
    rule_.joins_previous = cursor_.skip(TokenKind::Plus);
    while (cursor_.is_at(TokenKind::Word)) {
      const Word word = cursor_.take_word();
      const std::string keyword = lowercase(word.text);
      rule_.is_late = rule_.is_late || keyword == "late";
      rule_.is_once = rule_.is_once || keyword == "once";
      bool is_known = keyword == "late" || keyword == "once";
      for (const Direction direction : kTriedDirections) {
        if (keyword != name_of(direction) && keyword != (delta(direction).y == 0 ? "horizontal" : "vertical"))
          continue;
        directions_.add(direction);
        is_known = true;
      }
      if (is_known) continue;
      refuse_foreign_word(word);
      const std::string guess =
          suggestion(keyword, {"late", "once", "up", "down", "left", "right", "horizontal", "vertical"});
      throw InputError(
          word.place,
          fmt::format("'{}' cannot begin a rule{}", excerpt(word.text),
                      guess.empty()
                          ? "; begin with [, late, once or a direction, and put a comment between ( and )"
                          : guess));
    }
    if (!cursor_.is_at(TokenKind::Open))
      cursor_.fail(
          "expected [ here; a rule is written on one line, as [ > hero | crate ] -> [ > hero | > crate ]");
  }

  std::vector<WrittenBracket> read_brackets() {
    std::vector<WrittenBracket> brackets;
    std::size_t cells = 0;
    while (cursor_.is_at(TokenKind::Open)) {
      WrittenBracket& bracket = brackets.emplace_back();
      bracket.place = cursor_.take(TokenKind::Open, {}).place;
      do {
        if (++cells > kMostRuleCells)
          fail_over_limit(cursor_.peek().place, kMostRuleCells, "cells on a side of a rule",
                          "split the rule");
        bracket.cells.push_back(read_cell());
      } while (cursor_.skip(TokenKind::Bar));
      cursor_.take(TokenKind::Close, cursor_.is_at(TokenKind::Gap) ||
                                             (bracket.cells.back().is_gap && cursor_.is_at(TokenKind::Word))
                                         ? "... stands for whole cells, so it stands alone; put a | beside it"
                                         : "expected | or ] here");
    }
    return brackets;
  }

  WrittenCell read_cell() {
    WrittenCell cell;
    cell.place = cursor_.peek().place;
    cell.is_gap = cursor_.skip(TokenKind::Gap);
    while (!cell.is_gap && cursor_.is_at(TokenKind::Word)) {
      if (cell.terms.size() == kMostNamesInACell)
        fail_over_limit(cursor_.peek().place, kMostNamesInACell, "names in a cell", "make a group of some");
      read_term(cell);
    }
    return cell;
  }

  // A level may have a tile called `diagonal`, and then the word is that tile's.
  IntentWord next_intent_word() const {
    const std::string keyword = cursor_.keyword();
    for (const IntentWordInfo& row : kIntentWords) {
      if (row.text == keyword && (row.word != IntentWord::Diagonal || !names_.is_taken(keyword)))
        return row.word;
    }
    return IntentWord::None;
  }

  void read_term(WrittenCell& cell) {
    Term term;
    const std::string keyword = cursor_.keyword();
    term.intent = next_intent_word();
    if (keyword == "horizontal" || keyword == "vertical") {
      names_.check_keyword({keyword, cursor_.peek().place});
      cursor_.fail(
          fmt::format("'{}' is no intent here; put it before the rule, and write > in the cell", keyword));
    }
    if (term.intent != IntentWord::None || keyword == "no") {
      const Word word = cursor_.take_word();
      names_.check_keyword(word);
      term.is_absent = keyword == "no";
      if (!term.is_absent && rule_.is_late)
        throw InputError(
            word.place,
            fmt::format(
                "a late rule runs after things have moved, so it has no intents; remove '{}' or 'late'",
                word.text));
      if (!cursor_.is_at(TokenKind::Word))
        cursor_.fail(fmt::format("'{0}' needs a name after it, as in '{0} crate'", word.text));
      if (cursor_.keyword() == "no" || next_intent_word() != IntentWord::None) {
        names_.check_keyword({cursor_.keyword(), cursor_.peek().place});
        cursor_.fail("a name takes one intent, or else 'no'; remove one of the two");
      }
    }
    const Word name = cursor_.take_word();
    if (names_.is_floor(name)) {
      if (term.intent != IntentWord::None || term.is_absent)
        throw InputError(name.place,
                         "floor is the absence of an object, so nothing may stand before it; write 'object' "
                         "for any object");
      term = {.meaning = names_.any_object(), .is_absent = true};
    } else if (!unknown_.contains(name.text) &&
               !errors_.attempt([&] { term.meaning = names_.look_up(name); })) {
      unknown_.insert(name.text);
    }
    cell.terms.push_back(term);
    cell.words.push_back(name);
  }

  void read_command() {
    if (rule_.commands.size() == kMostCommands)
      fail_over_limit(cursor_.peek().place, kMostCommands, "commands in a rule", "split it");
    const Word word = cursor_.take(
        TokenKind::Word, "only commands may follow a rule's right side; begin the next rule on a new line");
    const auto* const named = std::find(kCommandNames.begin(), kCommandNames.end(), lowercase(word.text));
    if (named == kCommandNames.end()) {
      refuse_foreign_word(word);
      const std::string guess = suggestion(word.text, {kCommandNames.begin(), kCommandNames.end()});
      throw InputError(word.place, fmt::format("unknown command '{}'{}", excerpt(word.text),
                                               guess.empty() ? fmt::format("; use one of {}",
                                                                           fmt::join(kCommandNames, ", "))
                                                             : guess));
    }
    RuleCommand& command =
        rule_.commands.emplace_back(RuleCommand{static_cast<CommandKind>(named - kCommandNames.begin())});
    if (command.kind == CommandKind::Say)
      command.text =
          cursor_.take(TokenKind::Text, "'say' needs its text in quotes, as in say \"Click.\"").text;
    if (command.kind == CommandKind::Give || command.kind == CommandKind::Take)
      command.item = names_.item(
          cursor_.take(TokenKind::Word, fmt::format("'{0}' needs an item, as in {0} gold", *named)));
    if (command.kind != CommandKind::Hurt) return;
    const std::int64_t amount = parse_integer(cursor_.keyword()).value_or(0);
    if (amount < 1 || amount > kMostDamage)
      cursor_.fail(fmt::format("'hurt' needs a number from 1 to {}, as in hurt 10", kMostDamage));
    command.amount = static_cast<int>(amount);
    cursor_.take_word();
  }

  static void check_shapes(const std::vector<WrittenBracket>& left, const std::vector<WrittenBracket>& right,
                           const Place& arrow) {
    if (left.size() != right.size())
      throw InputError(
          arrow,
          fmt::format(
              "the left side has {} and the right {}; give both the same, with [ ] for one that is emptied",
              counted(std::ssize(left), "bracket"), right.size()));
    for (std::size_t index = 0; index < left.size(); ++index) {
      if (left[index].cells.size() != right[index].cells.size())
        throw InputError(
            right[index].place,
            fmt::format("this bracket has {}, and the one on the left {}; give both the same, leaving a cell "
                        "blank to empty it",
                        counted(std::ssize(right[index].cells), "cell"), left[index].cells.size()));
      for (std::size_t cell = 0; cell < left[index].cells.size(); ++cell) {
        if (left[index].cells[cell].is_gap != right[index].cells[cell].is_gap)
          throw InputError(right[index].cells[cell].place,
                           "the two sides must have ... in the same cells; make this one match the left");
      }
    }
  }

  std::vector<CellWords> join(const std::vector<WrittenBracket>& left,
                              const std::vector<WrittenBracket>& right) {
    std::vector<CellWords> words;
    for (std::size_t index = 0; index < left.size(); ++index) {
      rule_.brackets.push_back({rule_.cells.size(), left[index].cells.size()});
      for (std::size_t cell = 0; cell < left[index].cells.size(); ++cell) {
        const WrittenCell& before = left[index].cells[cell];
        const WrittenCell after = right.empty() ? WrittenCell{} : right[index].cells[cell];
        rule_.cells.push_back({before.is_gap, before.terms, after.terms});
        words.push_back({before.words, after.words});
      }
    }
    return words;
  }

  // Trying a rule four ways to the same effect would give its commands four times.
  void settle_directions() {
    const auto turns = [](const Term& term) { return turns_with_rule(term.intent); };
    const bool matters = rule_.cells.size() > rule_.brackets.size() ||
                         std::any_of(rule_.cells.begin(), rule_.cells.end(), [&](const RuleCell& cell) {
                           return std::any_of(cell.left.begin(), cell.left.end(), turns) ||
                                  std::any_of(cell.right.begin(), cell.right.end(), turns);
                         });
    for (const Direction direction : kTriedDirections) {
      if ((directions_.empty() || directions_.contains(direction)) && (matters || rule_.directions.empty()))
        rule_.directions.push_back(direction);
    }
  }

  static constexpr std::int64_t kMostDamage = 1'000'000'000;

  TokenCursor cursor_;
  RuleNames& names_;
  const Errors& errors_;
  // Each is reported once, though it stands on both sides.
  std::set<std::string> unknown_;
  Rule rule_;
  EnumSet<Direction> directions_;
};

}  // namespace

ParsedRule parse_rule(const std::vector<RuleToken>& tokens, RuleNames& names, const Errors& errors) {
  return RuleParser(tokens, names, errors).run();
}

WinCondition parse_condition(const std::vector<RuleToken>& tokens, RuleNames& names, const Errors& errors) {
  constexpr std::string_view kForms =
      "write \"all A on B\", \"some A\" or \"no A\"; the last two may add \"on B\"";
  constexpr std::array<std::string_view, 3> kQuantifiers{"all", "some", "no"};
  TokenCursor cursor(tokens);
  const auto* const quantifier = std::find(kQuantifiers.begin(), kQuantifiers.end(), cursor.keyword());
  if (quantifier == kQuantifiers.end()) {
    refuse_foreign_word({tokens.front().text, tokens.front().place});
    cursor.fail(fmt::format("this is no win condition; {}", kForms));
  }
  cursor.take_word();
  const auto read_thing = [&] {
    const Word name = cursor.take_word();
    if (names.is_floor(name))
      throw InputError(
          name.place,
          "floor is the absence of an object, so a condition cannot name it; use 'no' with 'object'");
    MeaningId meaning{};
    errors.attempt([&] { meaning = names.look_up(name); });
    return meaning;
  };
  WinCondition condition{
      static_cast<Quantifier>(quantifier - kQuantifiers.begin()), read_thing(), {}, spelled(tokens)};
  if (cursor.keyword() == "on") {
    cursor.take_word();
    condition.on = read_thing();
  }
  if (!cursor.is_at(TokenKind::End) || (condition.quantifier == Quantifier::All && !condition.on))
    cursor.fail(fmt::format(
        "{}; {}", cursor.is_at(TokenKind::End) ? "'all' needs 'on'" : "the condition should end here",
        kForms));
  return condition;
}

}  // namespace grotto
