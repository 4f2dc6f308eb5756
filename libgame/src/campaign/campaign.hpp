#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>

#include "campaign/floor_graph.hpp"
#include "model/game.hpp"
#include "sim/stage.hpp"

namespace grotto {

// A game with the player's settings applied: the source of a run's floors. Safe to share between threads, and
// copies share the floors that are made. Stage indices count from 0; players see them from 1.
class Campaign {
 public:
  // Throws InputError if the `level` setting is past the last stage, or the class is unknown.
  explicit Campaign(std::shared_ptr<const Game> game, Overrides overrides = {}, RunSetup setup = {});
  explicit Campaign(Game game, Overrides overrides = {}, RunSetup setup = {})
      : Campaign(std::make_shared<const Game>(std::move(game)), std::move(overrides), std::move(setup)) {}

  const Game& game() const { return *game_; }
  const std::shared_ptr<const Game>& shared_game() const { return game_; }
  const FloorGraph& graph() const { return graph_; }
  const Overrides& overrides() const { return overrides_; }
  const RunSetup& setup() const { return setup_; }
  const Catalog& catalog() const { return game_->catalog(); }
  bool is_endless() const { return game_->endless.has_value(); }
  // A game of dungeons, whose runs have a World.
  bool is_world() const { return game_->is_world(); }
  bool generates_floors() const { return is_endless() || is_world(); }
  // Of its drawn stages. It has none where floors are generated.
  int stage_count() const { return generates_floors() ? 0 : static_cast<int>(game_->boards.size()); }
  int first_stage() const { return first_stage_; }
  Seed seed() const { return seed_; }
  // What each stage is given.
  const Overrides& stage_settings() const { return stage_overrides_; }
  // What the generator is given. A floor is proven for its own reference hero, whoever is coming.
  Overrides floor_settings() const;
  // The first dungeon's lowest level, unless `heroLevel` is named.
  int starting_level() const { return starting_level_; }
  // Whether the dungeon is there only for another to draw strata from.
  bool is_only_a_pool(int dungeon) const;

  // Generates it if need be, and throws InputError if that cannot be done.
  std::shared_ptr<const Stage> floor(const FloorKey& key) const;
  // The floor that a new hero would find there.
  FloorKey first_key(Site site) const {
    return {site.dungeon, site.depth, 0, graph_.dungeon(site.dungeon).level_for(starting_level_)};
  }
  // The same, in the first dungeon.
  std::shared_ptr<const Stage> stage(int index) const { return floor(first_key({0, index + 1})); }
  // Of the floors generated so far: those that had to be thinned.
  Warnings warnings() const;

  // A copy that calls `checkpoint` whenever a floor is asked for, and often while one is being made. It stops
  // the work by throwing.
  Campaign watched_by(std::function<void()> checkpoint) const;
  void checkpoint() const { checkpoint_(); }

  // Equal for two campaigns whose scores can be ranked together.
  std::uint64_t digest() const;

 private:
  struct Floors {
    std::mutex mutex;
    std::map<FloorKey, std::shared_ptr<const Stage>> made;
    Warnings warnings;
  };

  std::shared_ptr<const Board> board_of(const FloorKey& key) const;

  std::shared_ptr<const Game> game_;
  Overrides overrides_;
  RunSetup setup_;
  int first_stage_;
  FloorGraph graph_;
  // What each stage is given: without `level`, and without `seed` where each floor has its own.
  Overrides stage_overrides_;
  Seed seed_;
  int starting_level_ = 1;
  std::shared_ptr<Floors> floors_ = std::make_shared<Floors>();
  std::function<void()> checkpoint_ = [] {};
};

}  // namespace grotto
