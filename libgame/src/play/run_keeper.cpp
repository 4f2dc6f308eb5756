#include "play/run_keeper.hpp"
#include "campaign/checksum.hpp"
#include "play/records/daily.hpp"

namespace grotto {
namespace {

// Raises the tally to the run's kills, and returns by how much.
Kills count_new_kills(const Run& run, Tally& tally) {
  Kills added;
  if (run.is_taken_over()) return added;
  for (const auto& [kind, count] : run.kills()) {
    int& counted = tally.kills[kind];
    if (count <= counted) continue;
    added[kind] = count - counted;
    counted = count;
  }
  return added;
}

}  // namespace

void RunKeeper::secure() {
  if (run_.state().status == Status::Playing) {
    if (!run_.is_untouched()) save(run_);
  } else if (run_.is_ranked()) {
    end();
  } else {
    keep(std::nullopt);
    Run retry = run_;
    retry.restart_stage();
    save(retry);
  }
}

RunId RunKeeper::end() {
  const RunId kept = keep(save_);
  save_.reset();
  return kept;
}

void RunKeeper::save(Run& resumable) {
  const Tally before = resumable.tally();
  Tally tally = before;
  const Kills added = count_new_kills(resumable, tally);
  resumable.set_tally(std::move(tally));
  try {
    save_ = store_.save(resumable, save_, added);
  } catch (...) {
    resumable.set_tally(before);
    throw;
  }
  Daily(store_, run_.campaign().game()).note(run_, false);
}

RunId RunKeeper::keep(std::optional<SaveId> ended) {
  Daily(store_, run_.campaign().game()).note(run_, true);
  Tally tally = run_.tally();
  const std::uint64_t ending = checksum(run_.state());
  if (tally.entry != 0 && tally.ending == ending) {
    if (ended) store_.forget(*ended);
    return RunId{tally.entry};
  }
  const RunId kept = store_.keep(run_, ended, count_new_kills(run_, tally));
  run_.set_tally({std::move(tally.kills), ending, static_cast<std::int64_t>(kept)});
  return kept;
}

}  // namespace grotto
