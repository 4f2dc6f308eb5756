#pragma once

#include "base/text.hpp"
#include "play/session/play.hpp"
#include "support/games.hpp"
#include "support/player_store.hpp"

namespace grotto::testing {

// One run in play, with every aid on.
struct PlayedRun {
  PlayedRun(PlayerStore& player, ActiveRun active)
      : run(std::move(active.run)),
        keeper(player.records, run, std::move(active.origin)),
        is_stored(active.is_stored) {}
  PlayedRun(PlayerStore& player, grotto::Run begun) : PlayedRun(player, ActiveRun{std::move(begun)}) {}
  PlayedRun(PlayerStore& player, std::vector<Board> boards)
      : PlayedRun(player, grotto::Run(campaign_of(std::move(boards)))) {}

  // Commands by name, with spaces between. Each trip is followed to its end.
  PlayedRun& give(std::string_view commands) {
    for (const std::string_view name : split(commands, ' ')) {
      play.handle(command_named(name).value());
      settle();
    }
    return *this;
  }
  PlayedRun& click(Point cell) {
    play.point_at(cell);
    return settle();
  }
  PlayedRun& settle() {
    while (play.view().mode == Mode::Travelling) play.tick(std::chrono::seconds(1));
    return *this;
  }
  std::string moves() const { return format_moves(run.moves(), run.campaign().catalog()); }
  std::string said() { return play.view().messages.empty() ? "" : play.view().messages.back().text; }

  grotto::Run run;
  RunKeeper keeper;
  bool is_stored;
  Play play{run,
            {.control_name = [](Command command) { return std::string(name_of(command)); },
             .keeper = is_stored ? &keeper : nullptr,
             .warns_of_death = [] { return true; }}};
};

}  // namespace grotto::testing
