#pragma once

#include <optional>
#include <span>
#include <vector>

#include "model/game.hpp"

namespace grotto {

// A place in the graph: an index into its dungeons, and a depth counted from 1.
struct Site {
  int dungeon = 0;
  int depth = 1;

  static Site of(const FloorKey& key) { return {key.dungeon, key.depth}; }
  friend bool operator==(Site, Site) = default;
};

// What passing through a door does.
struct TravelPolicy {
  // Everyone arrives at full health, and not only the fallen.
  bool heals = false;
  // Full health is that of the floor ahead, and not of the floor behind.
  bool takes_health_from_next_floor = false;
  // Floors stay as they were left for a party, as they do for a lone hero.
  bool keeps_floors_for_a_party = false;
  // Heroes come back beside the door that they left by, and not the one that leads to where they came from.
  bool returns_by_door_left = false;
  // Nobody can climb above this depth.
  int top_depth = 1;
};

struct DungeonState {
  // Set while its floors are the ones that the hero has seen.
  std::optional<int> level;
  int roll = 0;
  // Where the hero last was in it.
  int depth = 1;
};

// Which floors a game has, and where their doors lead. A list of stages is one dungeon with a floor for each,
// and an endless game is one that is bottomless and keeps no floor.
class FloorGraph {
 public:
  // Refers to the game. A run begins at `first_depth` of the first dungeon.
  FloorGraph(const Game& game, int first_depth);

  const std::vector<Dungeon>& dungeons() const { return is_chain() ? chain_ : game_->dungeons; }
  const Dungeon& dungeon(int index) const { return dungeons()[to_index(index)]; }
  const TravelPolicy& travel() const { return travel_; }
  // There is one way on from each floor, and its floors are called stages.
  bool is_chain() const { return !chain_.empty(); }

  // Whether an entry on this floor leads anywhere.
  bool leads_up(Site site) const;
  // Where an exit leads that names no dungeon. Nothing if it wins the game.
  std::optional<Site> below(Site site) const;
  // Where leaving this board at `door` leads. Nothing if it wins the game.
  std::optional<Site> beyond(Site site, const Board& board, Point door, bool is_entry,
                             std::span<const DungeonState> states) const;

 private:
  const Game* game_;
  std::vector<Dungeon> chain_;
  TravelPolicy travel_;
};

}  // namespace grotto
