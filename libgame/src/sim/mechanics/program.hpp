#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>
#include "model/board.hpp"
#include "sim/mechanics/rule_effects.hpp"

namespace grotto {

// Where to look for a name, so that matching costs what is on the board and not its area.
struct Anchor {
  // How many cells into its bracket it lies.
  int distance = 0;
  // The index keys of all that it can be.
  std::vector<Thing> keys;
};

struct CompiledBracket : Bracket {
  // A name that must have an intent, if there is one. Few things have intents, so the search starts there.
  std::optional<TermPlace> mover;
  // Without a mover, the search starts from the rarest of these. With none, every cell is tried.
  std::vector<Anchor> anchors;
  bool has_gap = false;
};

// One of the ways in which a rule is tried.
struct RuleWay {
  Direction direction{};
  std::array<LayerId, kMostLayerChoices> layers{};
  // It cannot match unless something means to go in one of these. Empty if it asks for no intent.
  EnumSet<Direction> needs_intent;
};

// A name on a rule's left side, looked up.
struct CellTest {
  const Meaning* meaning = nullptr;
  IntentWord intent = IntentWord::None;
  bool is_absent = false;
  // Nothing if its meaning spans layers.
  std::optional<LayerId> layer;
  std::optional<std::uint8_t> layer_choice;
};

struct CompiledCell {
  bool is_gap = false;
  std::vector<CellTest> tests;
};

struct IntentChange {
  std::uint8_t cell = 0;
  LayerId layer{};
  // A word that names no direction stops the thing.
  IntentWord word{};
};

struct CompiledRule {
  RuleId id{};
  const Rule* rule = nullptr;
  std::vector<CompiledBracket> brackets;
  std::vector<CompiledCell> cells;
  // Each direction, with every choice of layers.
  std::vector<RuleWay> ways;
  // All that it does, if it leaves every thing where it is, as most rules for movement do.
  std::optional<std::vector<IntentChange>> intent_changes;
  // Once it has settled, it can only find something to do beside a cell that has changed since.
  bool is_local = false;
  // The own tile that players are told has hurt them.
  TileId blame = TileId::None;
};

// A rule and those that are joined to it, which repeat together.
struct RuleLoop {
  std::span<const CompiledRule> rules;
  std::optional<ItemId> needs;
};

struct CompiledCondition {
  const WinCondition* condition = nullptr;
  std::optional<ItemId> needs;
  // Of its subject, and of what that is to be on. Nothing if every cell has to be tried.
  std::optional<Anchor> anchor;
  std::optional<Anchor> target;
};

struct CompiledMechanic {
  // In the order in which they were written.
  std::vector<CompiledRule> rules;
  std::vector<CompiledCondition> conditions;
  // The keys that a terrain must be able to find.
  ThingSet indexed;
  RuleEffects effects;
};

// All of a catalog's mechanics, by id. They are compiled once, and shared by every board that has the
// catalog.
struct CompiledRules {
  std::vector<CompiledMechanic> mechanics;
};

// Those that act on one board, in the order in which they run.
struct RuleProgram {
  explicit RuleProgram(const Board& board);

  // The loops point into these.
  std::shared_ptr<const CompiledRules> compiled;
  std::vector<MechanicId> mechanics;
  std::vector<RuleLoop> early;
  std::vector<RuleLoop> late;
  std::vector<CompiledCondition> conditions;
  // Whether they can change only when an indexed thing comes or goes.
  bool conditions_follow_index = false;
  // The keys that a terrain must be able to find.
  std::vector<Thing> indexed;
  RuleEffects effects;
};

}  // namespace grotto
