#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "formats/native/game_file.hpp"
#include "sim/actors/creature_facts.hpp"
#include "sim/items/item_actions.hpp"
#include "support/scene.hpp"

namespace grotto::testing {

// To go after a catalog's other keys: the hero strikes for 10.
inline const std::string kKnight = "\nclass = [{ name = 'knight', attack = 10 }]\n";

// `catalog` is the top of a game, and `fixtures` are further keys of its one stage.
inline Board encounter_board(const Rows& rows, const std::string& catalog, const std::string& fixtures = {}) {
  std::string text = "format = 1\n" + catalog + "\n[[stage]]\ngrid = '''\n";
  for (const std::string& row : rows) text += row + "\n";
  Warnings warnings;
  Game game = read_embedded_game(text + "'''\n" + fixtures, "test", warnings);
  // Tests hand out keys and levels themselves.
  EXPECT_THAT(warnings.lines(), ::testing::Each(::testing::HasSubstr("nothing can open")));
  return std::move(game.boards.at(0));
}

// A scene with a catalog, whose rows go by name.
struct Encounter : Scene {
  using Scene::Scene;
  Encounter(const Rows& rows, const std::string& catalog, const std::string& fixtures = {})
      : Scene(encounter_board(rows, catalog, fixtures)) {}

  Encounter& play(std::string_view moves) {
    Scene::play(moves);
    return *this;
  }
  Encounter& wait(int steps) { return play(std::string(to_index(steps), '5')); }
  // Starts again as someone else.
  Encounter& as(RunSetup setup) {
    stage = Stage(*stage.board, {}, WayBack::Closed, std::move(setup));
    state = stage.begin(Kit::starting(stage.settings));
    return *this;
  }

  ItemId item(std::string_view name) const { return find_named<ItemId>(stage.catalog().items, name).value(); }
  Character& character() { return state.characters.at(0); }
  int owns(std::string_view name) { return character()[item(name)].count; }
  Encounter& give(std::string_view name, int count = 1) {
    character().gain({item(name), count});
    return *this;
  }
  int stat(Stat which) { return stats_of(stage.catalog(), character())[which]; }
  int health() const { return hero().kit.health; }
  Point place_of(const Creature& creature) const { return state.terrain.point_of(creature.at); }

  std::vector<Creature> living(std::string_view name) const {
    std::vector<Creature> found;
    std::copy_if(
        state.creatures.begin(), state.creatures.end(), std::back_inserter(found),
        [&](const Creature& one) { return one.health > 0 && stage.catalog()[one.kind].name == name; });
    return found;
  }
  int alive(std::string_view name) const { return static_cast<int>(living(name).size()); }
  Creature the(std::string_view name) const { return living(name).at(0); }

  Refusal refusal(std::string_view move) const {
    return refusal_of(stage, state, 0, parse_moves(move, stage.catalog()).at(0)).value_or(Refusal{});
  }
};

inline constexpr int kTrials = 1000;

// The percentage of seeds under which `observe` gave each of its results.
template <typename Observe>
std::map<int, double> shares_over_seeds(Board board, Observe observe, std::size_t heroes = 1) {
  std::map<int, double> shares;
  for (int seed = 0; seed < kTrials; ++seed) {
    board.settings.parse("seed", fmt::to_string(seed));
    Encounter encounter(board, heroes);
    shares[observe(encounter)] += 100.0 / kTrials;
  }
  return shares;
}

// Over three standard deviations, at that many trials.
inline auto share(int result, double percent) {
  return ::testing::Pair(result, ::testing::DoubleNear(percent, 5));
}

using ::testing::ElementsAre;

}  // namespace grotto::testing
