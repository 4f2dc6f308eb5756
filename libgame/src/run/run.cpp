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
    : campaign_(std::move(campaign)), now_(begin_run(*campaign_)), tally_{kills()} {}

Run::Run(std::shared_ptr<const Campaign> campaign, RunState now, PartyMoves moves, Ranking ranking,
         UndoHistory history)
    : campaign_(std::move(campaign)),
      now_(std::move(now)),
      moves_(std::move(moves)),
      history_(std::move(history)),
      tally_{kills()},
      ranking_(ranking) {}

bool Run::ends_at_death() const {
  return is_daily() || now_.stage->settings.death_ends_run ||
         campaign_->graph().dungeon(now_.floor.dungeon).bottomless;
}

Kills Run::kills() const {
  Kills counts;
  if (now_.board.characters.empty()) return counts;
  const std::vector<int>& by_kind = now_.board.characters.front().kills;
  for (std::size_t kind = 0; kind < by_kind.size(); ++kind) {
    const CreatureKind& creature = campaign_->catalog().creatures[kind];
    if (by_kind[kind] > 0 && !creature.achievements.empty()) counts[creature.name] = by_kind[kind];
  }
  return counts;
}

void Run::mark_assisted() {
  ranking_ = Ranking::Assisted;
  for (UndoHistory::Restart& restart : history_.restarts) restart.ranking = Ranking::Assisted;
}

Moves Run::moves() const {
  Moves first(moves_.size());
  std::transform(moves_.begin(), moves_.end(), first.begin(), [](const PartyMove& move) { return move[0]; });
  return first;
}

void Run::view_hero(std::size_t hero) {
  viewed_hero_ = hero;
  now_.board.viewed_hero = hero < now_.board.hero_count ? hero : 0;
}

void Run::play(const PartyMove& move) {
  if (now_.status != Status::Playing) return;
  go_on(move);
  history_.undone.clear();
  std::erase_if(history_.trips, [&](UndoHistory::Trip trip) { return trip.to >= now_.steps; });
}

void Run::join_steps_since(int step) {
  std::erase_if(history_.trips, [&](UndoHistory::Trip trip) { return trip.to > step; });
  if (now_.steps > step + 1) history_.trips.push_back({step, now_.steps});
}

void Run::go_on(const PartyMove& move) {
  try {
    work_.rules.keeps_rounds = keeps_rounds_;
    take_step(move);
    moves_.push_back(move);
  } catch (...) {
    // The step stopped halfway.
    go_back_to(static_cast<int>(moves_.size()));
    throw;
  }
  // A leaderboard is for one size of party, so a run that someone joins is ranked as assisted.
  if (now_.board.hero_count > campaign_->setup().party) mark_assisted();
  view_hero(viewed_hero_);
  std::erase_if(work_.events,
                [&](const Event& event) { return event.whose && *event.whose != now_.board.viewed_hero; });
}

void Run::take_step(const PartyMove& move) {
  now_.board.viewed_hero = 0;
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
  moves_.resize(to_index(steps));
  work_.rules.keeps_rounds = false;
  now_ = snapshots_.empty() ? begin_run(*campaign_) : snapshots_.back();
  for (const PartyMove& move : std::span(moves_).subspan(to_index(now_.steps))) take_step(move);
  view_hero(viewed_hero_);
  work_.events.clear();
  work_.rules.forget_step();
}

void Run::rewind_to(int steps) {
  steps = std::max(steps, 0);
  if (steps >= now_.steps) return;
  mark_assisted();
  std::erase_if(history_.restarts, [&](const UndoHistory::Restart& restart) { return restart.at > steps; });
  history_.undone.insert(history_.undone.end(), moves_.rbegin(), moves_.rend() - steps);
  go_back_to(steps);
}

bool Run::undo() {
  if (history_.restarts.empty() || history_.restarts.back().at != now_.steps) {
    if (now_.steps == 0) return false;
    const auto trip = std::find_if(history_.trips.begin(), history_.trips.end(),
                                   [&](UndoHistory::Trip one) { return one.to == now_.steps; });
    rewind_to(trip == history_.trips.end() ? now_.steps - 1 : trip->from);
    return true;
  }
  const UndoHistory::Restart restart = std::move(history_.restarts.back());
  history_.restarts.pop_back();
  ranking_ = restart.ranking;
  for (const PartyMove& move : restart.moves) {
    if (now_.status == Status::Playing) go_on(move);
  }
  history_.undone.emplace_back();
  return true;
}

bool Run::redo() {
  if (history_.undone.empty()) return false;
  const auto trip = std::find_if(history_.trips.begin(), history_.trips.end(),
                                 [&](UndoHistory::Trip one) { return one.from == now_.steps; });
  const int steps = trip == history_.trips.end() || !history_.undone.back() ? 1 : trip->to - trip->from;
  for (int count = 0; count < steps && !history_.undone.empty(); ++count) {
    if (const std::optional<PartyMove> move = history_.undone.back(); !move) {
      go_back_to_arrival();
    } else if (now_.status == Status::Playing) {
      go_on(*move);
    }
    history_.undone.pop_back();
  }
  return true;
}

bool Run::restart_costs_rank() const {
  // Restarting the first floor of a bottomless run is free, since it is the same as a new run. A daily, and a
  // game with deathEndsRun, allow only one attempt.
  const bool has_one_attempt = is_daily() || now_.stage->settings.death_ends_run;
  return ranking_ == Ranking::Unassisted && ends_at_death() && (now_.arrived_at > 0 || has_one_attempt) &&
         now_.steps > now_.arrived_at;
}

void Run::restart_stage() {
  if (now_.steps == now_.arrived_at) return;
  go_back_to_arrival();
  history_.undone.clear();
}

void Run::go_back_to_arrival() {
  UndoHistory::Restart restart{now_.arrived_at, {moves_.begin() + now_.arrived_at, moves_.end()}, ranking_};
  if (restart_costs_rank()) mark_assisted();
  history_.restarts.push_back(std::move(restart));
  go_back_to(now_.arrived_at);
}

}  // namespace grotto
