// Mechanics as they were read: every name is looked up, and each right side is tied to its left.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "base/geometry.hpp"
#include "model/catalog_rows.hpp"
#include "model/things.hpp"

namespace grotto {

// Over a whole catalog.
inline constexpr std::size_t kMostMechanics = 200;
inline constexpr std::size_t kMostRules = 1000;
inline constexpr std::size_t kMostGroups = 1000;
inline constexpr std::size_t kMostConditions = 100;
// Of one rule.
inline constexpr std::size_t kMostRuleCells = 32;
inline constexpr std::size_t kMostNamesInACell = 8;
inline constexpr std::size_t kMostCommands = 16;
inline constexpr std::size_t kMostLayerChoices = 3;

// What a name in a rule stands for: one thing, or any of a group.
struct Meaning {
  ThingSet things;
  // Those that its things are on, from the top down.
  LayerSet layers;
  // Nothing for a group.
  Thing single = Thing::Nothing;
};
// An index into the catalog's meanings.
enum class MeaningId : std::uint16_t {};

// The word before a name.
enum class IntentWord : std::uint8_t {
  None,
  Stationary,
  Moving,
  Diagonal,
  Up,
  Right,
  Down,
  Left,
  Along,
  Clockwise,
  Against,
  Anticlockwise
};

struct IntentWordInfo {
  IntentWord word{};
  std::string_view text;
  // What it fits and sets: this direction, or the rule's own after this turn.
  std::optional<Direction> direction{};
  std::optional<Turn> turn{};
};

inline constexpr auto kIntentWords = std::to_array<IntentWordInfo>({
    {IntentWord::None, ""},
    {IntentWord::Stationary, "stationary"},
    {IntentWord::Moving, "moving"},
    {IntentWord::Diagonal, "diagonal"},
    {IntentWord::Up, "up", Direction::Up},
    {IntentWord::Right, "right", Direction::Right},
    {IntentWord::Down, "down", Direction::Down},
    {IntentWord::Left, "left", Direction::Left},
    {IntentWord::Along, ">", {}, Turn::None},
    {IntentWord::Clockwise, "v", {}, Turn::Right},
    {IntentWord::Against, "<", {}, Turn::Back},
    {IntentWord::Anticlockwise, "^", {}, Turn::Left},
});
static_assert(std::all_of(kIntentWords.begin(), kIntentWords.end(), [](const IntentWordInfo& row) {
  return &row == &kIntentWords[to_index(row.word)];
}));

constexpr bool names_a_move(IntentWord word) {
  return word != IntentWord::None && word != IntentWord::Stationary;
}
constexpr bool turns_with_rule(IntentWord word) { return kIntentWords[to_index(word)].turn.has_value(); }

// Nothing for a word that names no one direction.
constexpr std::optional<Direction> direction_of(IntentWord word, Direction rule) {
  const IntentWordInfo& row = kIntentWords[to_index(word)];
  return row.turn ? turned(rule, *row.turn) : row.direction;
}

// The moves that match each word in a rule of each direction. The matcher asks in its innermost loop.
inline constexpr auto kMovesFitting = [] {
  std::array<std::array<EnumSet<Direction>, kDirections.size()>, kIntentWords.size()> table{};
  for (const IntentWordInfo& row : kIntentWords) {
    for (const Direction rule : kStraightDirections) {
      for (const Direction move : kDirections) {
        if (row.word == IntentWord::None || row.word == IntentWord::Moving ||
            (row.word == IntentWord::Diagonal && is_diagonal(move)) || direction_of(row.word, rule) == move)
          table[to_index(row.word)][to_index(rule)].add(move);
      }
    }
  }
  return table;
}();

constexpr EnumSet<Direction> moves_fitting(IntentWord word, Direction rule) {
  return kMovesFitting[to_index(word)][to_index(rule)];
}

// Whether a thing with this intent, or with none, matches the word.
constexpr bool intent_fits(IntentWord word, std::optional<Direction> intent, Direction rule) {
  return intent ? moves_fitting(word, rule).contains(*intent) : !names_a_move(word);
}

// A name on the left side of a rule.
struct TermPlace {
  std::uint8_t cell = 0;
  std::uint8_t term = 0;
  friend bool operator==(TermPlace, TermPlace) = default;
};

struct Term {
  MeaningId meaning{};
  IntentWord intent = IntentWord::None;
  // True after the word `no`.
  bool is_absent = false;
  // On the left: the right side of the same cell names it again.
  bool stays = false;
  // On the left, for a group that spans layers and is changed: the rule is tried for each layer in turn, and
  // this is which of the rule's choices says the layer.
  std::optional<std::uint8_t> layer_choice{};
  // On the right: where it was matched, unless it is new. A copy is a new thing of the kind matched there.
  std::optional<TermPlace> source{};
  bool is_copy = false;
  // On the right, after `moving`: whose direction it takes.
  TermPlace follows{};
};

struct RuleCell {
  // True for `...`, which stands for any number of cells.
  bool is_gap = false;
  std::vector<Term> left;
  std::vector<Term> right;
};

// Some of a rule's cells, which lie in a line.
struct Bracket {
  std::size_t first = 0;
  std::size_t count = 0;
};

enum class CommandKind : std::uint8_t { Cancel, Again, Win, Say, Give, Take, Hurt, Blast };
inline constexpr std::array<std::string_view, 8> kCommandNames{"cancel", "again", "win",  "say",
                                                               "give",   "take",  "hurt", "blast"};

struct RuleCommand {
  CommandKind kind{};
  std::string text{};
  ItemId item{};
  int amount = 0;
};

// An index into the catalog's rules.
enum class RuleId : std::uint16_t {};
enum class MechanicId : std::uint16_t {};

struct Rule {
  MechanicId mechanic{};
  // Within its mechanic, from 1.
  int number = 0;
  // Where it was written. The line is 0 if that is not known.
  std::string file;
  int line = 0;
  // As written, without its comments.
  std::string text;
  // True after `+`: it repeats together with the rule before it.
  bool joins_previous = false;
  bool is_late = false;
  // `once`: it sits out the rounds that `again` adds.
  bool is_once = false;
  // Those in which it is tried. A rule that is the same in all of them keeps only the first.
  std::vector<Direction> directions;
  std::vector<RuleCell> cells;
  std::vector<Bracket> brackets;
  // False if its right side has only commands.
  bool rewrites = false;
  std::vector<LayerSet> layer_choices;
  std::vector<RuleCommand> commands;

  const Term& operator[](TermPlace place) const { return cells[place.cell].left[place.term]; }
};

enum class Quantifier : std::uint8_t { All, Some, No };

struct WinCondition {
  Quantifier quantifier{};
  MeaningId subject{};
  std::optional<MeaningId> on;
  std::string text;
};

struct Mechanic : Named {
  std::vector<RuleId> rules;
  std::vector<WinCondition> conditions;
  std::optional<ItemId> needs;
  // Lower runs first. Among equals, the order is the board's.
  int order = 0;
  // If false, it acts only on the boards that hold or name it.
  bool acts_everywhere = false;
  bool is_stock = false;
};

}  // namespace grotto
