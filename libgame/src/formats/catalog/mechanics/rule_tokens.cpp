#include "formats/catalog/mechanics/rule_tokens.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "model/mechanic.hpp"

namespace grotto {
namespace {

// More than the longest rule that the other limits allow.
constexpr std::size_t kMostTokensInALine = 4 * kMostRuleCells * (kMostNamesInACell + 2);

struct Punctuation {
  std::string_view text;
  RuleToken::Kind kind;
};

constexpr auto kPunctuation = std::to_array<Punctuation>({{"->", RuleToken::Kind::Arrow},
                                                          {"...", RuleToken::Kind::Gap},
                                                          {"[", RuleToken::Kind::Open},
                                                          {"]", RuleToken::Kind::Close},
                                                          {"|", RuleToken::Kind::Bar},
                                                          {"+", RuleToken::Kind::Plus},
                                                          {">", RuleToken::Kind::Word},
                                                          {"<", RuleToken::Kind::Word},
                                                          {"^", RuleToken::Kind::Word}});

std::string advice_for_stray(char32_t character) {
  switch (character) {
    case U')': return "this closes no comment; remove it, or open one with (";
    case U'#': return "a comment in rules goes between ( and )";
    case U'=': return "an arrow is written ->, and a group goes under the key groups";
    case U',': return "names in a cell are set apart by spaces; remove the comma";
    case U'.': return "any number of cells is written as three dots, ...";
    case U'\u2192':
    case U'\u2026':
    case U'\u2013':
    case U'\u2014':
    case U'\u201C':
    case U'\u201D': return "a word processor made it; type ->, ... or \" again";
    default: return "a rule holds only names, [ | ], -> and the signs > < ^ v";
  }
}

// Whether the next word is past the arrow and its brackets, and is not the item of `give` or `take`.
bool is_among_commands(const std::vector<RuleToken>& tokens) {
  const auto sign = std::find_if(tokens.rbegin(), tokens.rend(), [](const RuleToken& token) {
    return token.kind != RuleToken::Kind::Word && token.kind != RuleToken::Kind::Text;
  });
  const std::string last = lowercase(tokens.back().text);
  return sign != tokens.rend() &&
         (sign->kind == RuleToken::Kind::Arrow || sign->kind == RuleToken::Kind::Close) &&
         (tokens.back().kind != RuleToken::Kind::Word || (last != "give" && last != "take"));
}

class Tokenizer {
 public:
  explicit Tokenizer(Errors errors) : errors_(std::move(errors)) {}

  // Nothing for a line with an error. The rest of such a line is still scanned, since it may open a comment.
  std::optional<std::vector<RuleToken>> read(const TextLine& line) {
    is_faulty_ = false;
    rest_ = line.text;
    place_ = line.place;
    std::vector<RuleToken> tokens;
    while (!rest_.empty()) {
      if (skip_blank_or_comment()) continue;
      if (tokens.size() == kMostTokensInALine)
        fail_over_limit(place_, kMostTokensInALine, "words in a rule", "split it");
      RuleToken token = next();
      token.place.length = place_.column - token.place.column;
      if (token.kind == RuleToken::Kind::Word && lowercase(token.text) == "message" &&
          (tokens.empty() || is_among_commands(tokens)))
        refuse_message(token);
      tokens.push_back(std::move(token));
    }
    if (is_faulty_) return std::nullopt;
    if (!tokens.empty()) tokens.push_back({RuleToken::Kind::End, {}, place_});
    return tokens;
  }

  void finish() const {
    if (depth_ > 0) errors_.add(comment_, "this comment never ends; close it with )");
  }

 private:
  void refuse(const Place& place, std::string_view message) {
    if (!std::exchange(is_faulty_, true)) errors_.add(place, message);
  }

  // Its text runs to the end of the line without quotes, and so cannot be read as tokens.
  void refuse_message(const RuleToken& word) {
    std::string text(trim(std::exchange(rest_, {})));
    std::erase(text, '"');
    refuse(word.place, fmt::format("'{}' is a word of PuzzleScript that Grotto lacks; write say \"{}\"",
                                   word.text, text.empty() ? "TEXT" : excerpt(text)));
  }

  std::string take(std::size_t bytes) {
    std::string text(rest_.substr(0, bytes));
    rest_.remove_prefix(bytes);
    place_.column += count_characters(text);
    return text;
  }

  bool skip_blank_or_comment() {
    std::string_view after = rest_;
    const char32_t character = take_character(after);
    const bool is_skipped = depth_ > 0 || character == U'(' || character == U' ' || character == U'\t' ||
                            character == U'\r' || character == U'\u00A0';
    if (!is_skipped) return false;
    if (character == U'(' && depth_++ == 0) comment_ = place_;
    if (character == U')') --depth_;
    rest_ = after;
    ++place_.column;
    return true;
  }

  RuleToken next() {
    const Place start = place_;
    for (const Punctuation& sign : kPunctuation) {
      if (rest_.starts_with(sign.text)) return {sign.kind, take(sign.text.size()), start};
    }
    if (rest_.starts_with('"')) {
      const std::size_t close = rest_.find('"', 1);
      if (close != std::string_view::npos)
        return {RuleToken::Kind::Text, take(close + 1).substr(1, close - 1), start};
      refuse(start, "this text never ends; close it with \" on the same line");
      return {RuleToken::Kind::Text, take(rest_.size()), start};
    }
    std::size_t length = 0;
    while (length < rest_.size() && is_row_name(rest_.substr(length, 1)) &&
           !rest_.substr(length).starts_with("->"))
      ++length;
    if (length > 0) return {RuleToken::Kind::Word, take(length), start};
    const char32_t stray = take_character(rest_);
    refuse({start.file, start.line, start.column, 1},
           fmt::format("'{}' has no meaning here; {}", to_utf8(stray), advice_for_stray(stray)));
    // What follows a # is meant as a comment.
    if (stray == U'#') rest_ = {};
    return {RuleToken::Kind::End, {}, start};
  }

  Errors errors_;
  bool is_faulty_ = false;

  std::string_view rest_;
  Place place_;
  // How many comments are open, and where the outermost began.
  int depth_ = 0;
  Place comment_;
};

}  // namespace

std::vector<std::vector<RuleToken>> tokenize_rules(const std::vector<TextLine>& lines, const Errors& errors) {
  Tokenizer tokenizer(errors);
  std::vector<std::vector<RuleToken>> rules;
  for (const TextLine& line : lines) {
    std::optional<std::vector<RuleToken>> tokens = tokenizer.read(line);
    if (tokens && tokens->empty()) continue;
    if (rules.size() == kMostRules) fail_over_limit(line.place, kMostRules, "rules", "remove some");
    rules.push_back(std::move(tokens).value_or(std::vector<RuleToken>()));
  }
  tokenizer.finish();
  return rules;
}

std::string spelled(const std::vector<RuleToken>& tokens) {
  std::string text;
  for (const RuleToken& token : tokens) {
    if (token.kind == RuleToken::Kind::End) break;
    text += (text.empty() ? "" : " ") +
            (token.kind == RuleToken::Kind::Text ? '"' + token.text + '"' : token.text);
  }
  return text;
}

}  // namespace grotto
