#include "net/referee.hpp"

#include <algorithm>

namespace grotto::instance {
namespace {

// Keys that come quicker than steps must not run on after they stop.
constexpr std::size_t kMostQueued = 2;

}  // namespace

Referee::Referee(Run run) : run_(std::move(run)), seats_(run_.state().board.hero_count) {
  // The first hero is the host's, under whatever name.
  for (std::size_t hero = 1; hero < std::min(seats_.size(), run_.players().size()); ++hero) {
    if (!run_.players()[hero].empty()) seats_[hero].name = run_.players()[hero];
  }
  // A name claims a hero, so guests are not sent them.
  run_.set_players({});
}

std::vector<std::string> Referee::players() const {
  std::vector<std::string> names;
  names.reserve(seats_.size());
  for (const Seat& seat : seats_) names.push_back(seat.name.value_or(""));
  return names;
}

Presence Referee::presence_of(std::size_t hero) const {
  const BoardState& board = run_.state().board;
  return hero < board.hero_count ? board.hero_slots[hero].presence : Presence::Away;
}

bool Referee::awaits(const std::string& name) const {
  return std::any_of(seats_.begin(), seats_.end(),
                     [&](const Seat& one) { return !one.is_taken && one.name == name; });
}

std::optional<std::size_t> Referee::seat(const std::string& name, Instant now) {
  auto seat = std::find_if(seats_.begin(), seats_.end(),
                           [&](const Seat& one) { return !one.is_taken && one.name == name; });
  if (seat == seats_.end() || !seats_.front().name)
    seat = std::find_if(seats_.begin(), seats_.end(), [](const Seat& one) { return !one.name; });
  if (seat == seats_.end()) {
    if (seats_.size() == kMaxHeroes || run_.state().status != Status::Playing) return std::nullopt;
    seat = seats_.emplace(seats_.end());
  }
  *seat = {name, true, false, now, {}};
  const std::size_t hero = to_index(seat - seats_.begin());
  if (presence_of(hero) == Presence::Away) seat->chosen.push_back({Verb::Join});
  return hero;
}

void Referee::unseat(std::size_t hero) {
  seats_[hero].is_taken = false;
  seats_[hero].chosen.clear();
}

void Referee::choose(std::size_t hero, Action action, Instant now) {
  Seat& seat = seats_[hero];
  const Presence presence = presence_of(hero);
  if (presence != Presence::Here && presence != Presence::Away) return;
  seat.is_idle = false;
  seat.heard_at = now;
  if (!clock_) clock_ = now;
  // In real time a wait only says that the player is there.
  if (action.verb == Verb::Wait && is_realtime()) return;
  if (seat.chosen.size() < kMostQueued)
    seat.chosen.push_back(presence == Presence::Away ? Action{Verb::Join} : action);
}

// Some are out, and all who are still on the board have gone or gone quiet.
std::optional<Instant> Referee::due_for_stragglers() const {
  Instant due = stepped_at_;
  bool is_anyone_out = false;
  for (std::size_t hero = 0; hero < seats_.size(); ++hero) {
    const Presence presence = presence_of(hero);
    is_anyone_out = is_anyone_out || presence == Presence::Exited || presence == Presence::Retreated;
    if (presence == Presence::Here && seats_[hero].is_taken)
      due = std::max(due, seats_[hero].heard_at + kPatienceAtTheDoor);
  }
  return is_anyone_out ? std::optional(due) : std::nullopt;
}

std::optional<Instant> Referee::due() const {
  if (run_.state().status != Status::Playing) return std::nullopt;
  bool is_anyone_awaited = false;
  for (std::size_t hero = 0; hero < seats_.size(); ++hero) {
    const Seat& seat = seats_[hero];
    // A newcomer has nothing to look at until their hero is there.
    if (!seat.chosen.empty() && seat.chosen.front().verb == Verb::Join && !(is_realtime() && clock_))
      return stepped_at_;
    is_anyone_awaited = is_anyone_awaited || (presence_of(hero) == Presence::Here && seat.is_taken &&
                                              !seat.is_idle && seat.chosen.empty());
  }
  if (!clock_) return due_for_stragglers();
  return is_realtime() || !is_anyone_awaited ? *clock_ : *clock_ + kPatience;
}

PartyMove Referee::step(Instant now) {
  const bool stragglers_go = due_for_stragglers().value_or(Instant::max()) <= now;
  const bool was_patient = !is_realtime() && clock_ && now >= *clock_ + kPatience;
  PartyMove move;
  for (std::size_t hero = 0; hero < seats_.size(); ++hero) {
    Seat& seat = seats_[hero];
    if (!seat.chosen.empty()) {
      move.set(hero, seat.chosen.front());
      seat.chosen.pop_front();
    } else if (presence_of(hero) == Presence::Here) {
      if (!seat.is_taken || stragglers_go) move.set(hero, {Verb::Leave});
      seat.is_idle = seat.is_idle || was_patient;
    } else if (hero >= run_.state().board.hero_count) {
      // Heroes are numbered without gaps, even if this one's player left before it came.
      move.set(hero, {Verb::Join});
    }
  }
  const int arrived_at = run_.state().arrived_at;
  const std::chrono::microseconds frame(millionths(run_.state().stage->settings.frame_rate));
  const bool was_ticking = is_realtime() && clock_;
  run_.play(move);
  stepped_at_ = now;

  for (std::size_t hero = 0; hero < seats_.size(); ++hero) {
    if (run_.state().arrived_at != arrived_at || presence_of(hero) != Presence::Here)
      seats_[hero].chosen.clear();
  }
  const bool has_more =
      std::any_of(seats_.begin(), seats_.end(), [](const Seat& seat) { return !seat.chosen.empty(); });
  // A new stage's clock waits for the first key.
  if (was_ticking && run_.state().arrived_at == arrived_at) {
    clock_ = std::max(*clock_ + frame, now);
  } else {
    clock_ = has_more ? std::optional(now) : std::nullopt;
  }
  return move;
}

}  // namespace grotto::instance
