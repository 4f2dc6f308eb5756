#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>

#include "model/game.hpp"
#include "sim/stage.hpp"

namespace grotto {

// A game with the player's settings applied: the source of a run's stages. Safe to share between threads.
// Stage indices count from 0; players see them from 1.
class Campaign {
 public:
  // Throws InputError if the `level` setting is past the last stage, or the class is unknown.
  explicit Campaign(Game game, Overrides overrides = {}, Outset outset = {});

  const Game& game() const { return game_; }
  const Overrides& overrides() const { return overrides_; }
  const Outset& outset() const { return outset_; }
  const Catalog& catalog() const { return game_.catalog(); }
  bool is_endless() const { return game_.endless.has_value(); }
  int first_stage() const { return first_stage_; }
  bool is_last(int index) const { return !is_endless() && slot(index) + 1 == game_.boards.size(); }

  // In a game of dungeons a run has a World, and a stage index is the depth less one.
  bool is_world() const { return game_.is_world(); }
  Seed seed() const { return seed_; }
  // What the generator is given. A floor is proven for its own reference hero, whoever is coming.
  Overrides floor_settings() const;
  // The first dungeon's lowest level, unless `heroLevel` is named.
  int starting_level() const { return stage_overrides_.resolve().hero_level; }
  // Whether the dungeon is there only for another to draw strata from.
  bool is_only_a_pool(int dungeon) const;
  // Generates it if need be, and throws InputError if that cannot be done.
  std::shared_ptr<const Stage> floor(const FloorKey& key) const;

  // Generates the floor if need be, and throws InputError if the settings allow none. In a game of dungeons,
  // it is the first dungeon's as a new hero would find it.
  std::shared_ptr<const Stage> stage(int index) const;

  // The game with every floor down to `deepest`, or every one `seen`, inside it, so that it no longer needs
  // the generator.
  Game carried(int deepest, std::span<const FloorKey> seen = {}) const;

  // Equal for two campaigns whose scores can be ranked together.
  std::uint64_t digest() const;

 private:
  Game game_;
  Overrides overrides_;
  Outset outset_;
  // What each stage is given: without `level`, and without `seed` where each floor has its own.
  Overrides stage_overrides_;
  int first_stage_ = 0;
  Seed seed_{};
  mutable std::mutex mutex_;
  mutable std::map<int, std::shared_ptr<const Stage>> stages_;
  mutable std::map<FloorKey, std::shared_ptr<const Stage>> floors_;
};

}  // namespace grotto
