#pragma once

#include "base/text.hpp"
#include "play/play.hpp"
#include "storage/store.hpp"
#include "support/games.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {

// A player's store, on a day that a test can change.
struct PlayerStore {
  Scratch scratch;
  Store store{scratch.path()};
  Day today = Day(std::chrono::year(2030) / 3 / 14);
  SignedStore signed_store{store, [] { return "tester"; }, [this] { return Timestamp(today); }};
};

// One run in play, with every aid on.
struct PlayedRun {
  PlayedRun(PlayerStore& player, grotto::Run begun)
      : run(std::move(begun)), keeper(player.signed_store, run, std::nullopt) {}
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
  Play play{run,
            {.control_name = [](Command command) { return std::string(name_of(command)); },
             .keeper = &keeper,
             .warns_of_death = [] { return true; }}};
};

}  // namespace grotto::testing
