#include "run/run.hpp"

#include <algorithm>

namespace grotto {
namespace {

constexpr int kStepsBetweenSnapshots = 32;
constexpr std::size_t kMostSnapshots = 64;
constexpr std::size_t kFewestSnapshots = 6;
constexpr std::size_t kSnapshotBytes = std::size_t{24} << 20U;

}  // namespace

Run::Run(std::shared_ptr<const Campaign> campaign)
    : campaign_(std::move(campaign)), now_(begin_run(*campaign_)) {}

Run::Run(std::shared_ptr<const Campaign> campaign, RunState now, PartyMoves moves, Ranking ranking)
    : campaign_(std::move(campaign)), now_(std::move(now)), moves_(std::move(moves)), ranking_(ranking) {}

Moves Run::moves() const {
  Moves first(moves_.size());
  std::transform(moves_.begin(), moves_.end(), first.begin(), [](const PartyMove& move) { return move[0]; });
  return first;
}

void Run::look_through(std::size_t hero) {
  eyes_ = hero;
  now_.board.eyes = hero < now_.board.hero_count ? hero : 0;
}

void Run::play(const PartyMove& move) {
  if (now_.status != Status::Playing) return;
  take_step(move);
  moves_.push_back(move);
  // A party that has grown is not the one that its leaderboard is for.
  if (now_.board.hero_count > campaign_->outset().party) mark_assisted();
  look_through(eyes_);
  std::erase_if(work_.events,
                [&](const Event& event) { return event.whose && *event.whose != now_.board.eyes; });
}

void Run::take_step(const PartyMove& move) {
  now_.board.eyes = 0;
  advance(*campaign_, now_, move, work_);
  if (now_.steps % kStepsBetweenSnapshots != 0) return;
  snapshots_.push_back(now_);
  thin_snapshots();
}

// Drops the snapshots whose loss leaves the smallest gap for their age, so that spacing grows with distance.
void Run::thin_snapshots() {
  const auto over_budget = [&] {
    std::size_t bytes = 0;
    for (const RunState& snapshot : snapshots_) bytes += snapshot.board.bytes();
    return snapshots_.size() > kMostSnapshots ||
           (bytes > kSnapshotBytes && snapshots_.size() > kFewestSnapshots);
  };
  const auto gap = [&](std::size_t at) -> std::int64_t {
    return snapshots_[at + 1].steps - (at == 0 ? 0 : snapshots_[at - 1].steps);
  };
  const auto age = [&](std::size_t at) -> std::int64_t { return now_.steps - snapshots_[at].steps; };
  while (over_budget()) {
    std::size_t least = 0;
    for (std::size_t at = 1; at + 1 < snapshots_.size(); ++at) {
      if (gap(at) * age(least) < gap(least) * age(at)) least = at;
    }
    snapshots_.erase(snapshots_.begin() + static_cast<std::ptrdiff_t>(least));
  }
}

void Run::go_back_to(int steps) {
  std::erase_if(snapshots_, [&](const RunState& snapshot) { return snapshot.steps > steps; });
  moves_.resize(slot(steps));
  now_ = snapshots_.empty() ? begin_run(*campaign_) : snapshots_.back();
  for (const PartyMove& move : std::span(moves_).subspan(slot(now_.steps))) take_step(move);
  look_through(eyes_);
  work_.events.clear();
}

void Run::rewind_to(int steps) {
  steps = std::max(steps, 0);
  if (steps >= now_.steps) return;
  mark_assisted();
  go_back_to(steps);
}

void Run::restart_stage() {
  if (campaign_->is_endless() && now_.arrived_at > 0) return rewind_to(now_.arrived_at);
  go_back_to(now_.arrived_at);
}

}  // namespace grotto
