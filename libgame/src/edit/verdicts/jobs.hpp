#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "edit/verdicts/board_analysis.hpp"
#include "model/game.hpp"

namespace grotto::edit {

enum class JobKind : std::uint8_t {
  // The problems of the game's one board, its verdict, and all that follows from a win.
  Analysis,
  // The verdict alone.
  Verdict,
  // The verdict on the whole game, and the proof to save with it.
  Proof,
};

// Work that is too long to do between two keys. It is plain data, and shares nothing that changes.
struct Job {
  std::uint64_t id = 0;
  JobKind kind{};
  Game game;
  Overrides settings{};
  std::int64_t positions = SearchBudget::kUnlimited;
};

struct Finding {
  std::uint64_t job = 0;
  std::vector<std::string> problems{};
  // Nothing while only the problems are known.
  std::optional<BoardAnalysis> analysis{};
  std::optional<Proof> proof{};
  // The job's positions ran out before the time did, so more of them would tell more.
  bool is_cut_short = false;
};

// Searches until `time` is over, and tells `on_news` what it has so far. A proof is then replayed for as long
// as `may_finish` allows.
Finding run_job(
    const Job& job, SearchBudget& time, const KeepGoing& may_finish = {},
    const std::function<void(const Finding&)>& on_news = [](const Finding&) {});

}  // namespace grotto::edit
