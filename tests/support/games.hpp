#pragma once

#include <memory>

#include "formats/native/endless_game.hpp"
#include "run/run.hpp"
#include "support/scene.hpp"

namespace grotto::testing {

inline Overrides overrides_from(const Assignments& settings) {
  Overrides overrides;
  for (const std::string& assignment : settings) overrides.assign(assignment, {"test"});
  return overrides;
}

inline std::shared_ptr<const Campaign> campaign_of(std::vector<Board> boards,
                                                   const Assignments& settings = {}) {
  Game game;
  game.credits.name = "test";
  game.boards = std::move(boards);
  return std::make_shared<const Campaign>(std::move(game), overrides_from(settings));
}

inline std::shared_ptr<const Campaign> party_campaign(std::vector<Board> boards, std::size_t heroes) {
  Game game;
  game.boards = std::move(boards);
  return std::make_shared<const Campaign>(std::move(game), Overrides(), RunSetup{{}, {}, heroes});
}

inline std::shared_ptr<const Campaign> endless_campaign(FloorKind kind, const std::string& seed,
                                                        const Assignments& settings = {}) {
  return std::make_shared<const Campaign>(builtin_endless(kind, seed), overrides_from(settings));
}

inline Run& play(Run& run, std::string_view moves) {
  for (const Action action : parse_moves(moves, run.campaign().catalog())) run.play(action);
  return run;
}

inline Run played(std::shared_ptr<const Campaign> campaign, std::string_view moves) {
  Run run(std::move(campaign));
  play(run, moves);
  return run;
}

// Two stages with an entry between them; "666" clears each.
inline std::vector<Board> two_rooms() {
  return {board_from({"XXXXX", "XJ$ -", "X:  X", "XXXXX"}), board_from({"XXXXX", "+ $ -", "X*  X", "XXXXX"})};
}

}  // namespace grotto::testing
