#include "check/route.hpp"

#include <algorithm>
#include <tuple>

#include "campaign/travel.hpp"

namespace grotto {
namespace {

constexpr std::size_t kStopsKept = 8;

}  // namespace

Route::Route(const GameProblem& goal, const RouteDistances& distances)
    : goal_(goal), distances_(distances), stops_{{goal.from, 0, {}, false}} {}

std::size_t Route::floors_seen() const {
  return stops_.back().left.size() + (seen_on_leaving(run().site()) == nullptr ? 1 : 0);
}

bool Route::is_worth_entering(Site site) const {
  // To keep a try from going in circles, it returns to a floor only if it has seen a new one since it left.
  if (const std::size_t* seen = seen_on_leaving(site); seen != nullptr && *seen >= floors_seen())
    return false;
  if (distances_.from(site) != RouteDistances::kNoWay) return true;

  // A side dungeon may hold what a lock needs, but not below its listed floors, and not for a hero who has
  // yet to find the main way. In a game that nothing ends, a hint still leads one floor on.
  const bool has_no_end = distances_.from({0, 1}) == RouteDistances::kNoWay;
  const bool is_lost =
      distances_.from(run().site()) == RouteDistances::kNoWay && !stops_.back().has_been_on_course;
  const bool is_listed = site.depth <= goal_.campaign.graph().dungeon(site.dungeon).floor_count();
  return has_no_end ? is_listed || moves_.empty() : is_listed && !is_lost;
}

std::vector<Door> Route::doors() const {
  const Stage& stage = *run().stage;
  const bool has_choice = !stage.board->destinations.empty();
  std::vector<Door> doors;
  for (const Point cell : stage.board->exits()) {
    const std::optional<Site> site = destination_of(goal_.campaign, run(), cell);
    if ((has_choice || doors.empty()) && (goal_.ends_at(site) || is_worth_entering(site.value())))
      doors.push_back({has_choice ? std::optional(cell) : std::nullopt, site});
  }

  if (doors.empty() && stage.has_other_win()) {
    const std::optional<Site> site = goal_.campaign.graph().below(run().site());
    if (goal_.ends_at(site) || is_worth_entering(site.value())) doors.push_back({std::nullopt, site});
  }
  // Floors that have not been cleared come first, and of those the nearest to the end.
  const auto rank = [&](const Door& door) {
    if (goal_.ends_at(door.leads_to)) return std::tuple(false, 0, door.cell);
    return std::tuple(seen_on_leaving(door.leads_to.value()) != nullptr,
                      distances_.from(door.leads_to.value()), door.cell);
  };
  std::sort(doors.begin(), doors.end(), [&](const Door& a, const Door& b) { return rank(a) < rank(b); });

  // In a chain, climbing back leads to nothing new, and is left to the exhaustive search.
  if (stage.way_back == WayBack::Open && !goal_.campaign.graph().is_chain() &&
      (doors.empty() || has_lock_to_work_for(stage))) {
    for (const Point entry : stage.board->find(Tile::Entry))
      doors.push_back({entry, destination_of(goal_.campaign, run(), entry)});
  }
  return doors;
}

void Route::extend(RunPlayout playout) {
  const Site site = run().site();
  moves_.insert(moves_.end(), playout.moves.begin(), playout.moves.end());
  Stop next{std::move(playout.end), moves_.size(), stops_.back().left,
            stops_.back().has_been_on_course || distances_.from(site) != RouteDistances::kNoWay};
  next.left.set({site.dungeon, site.depth}, floors_seen());
  if (stops_.size() == kStopsKept) stops_.erase(stops_.begin() + 1);
  stops_.push_back(std::move(next));
}

void Route::take_back(std::size_t floors) {
  stops_.resize(stops_.size() - std::min(floors, stops_.size() - 1));
  moves_.resize(stops_.back().move_count);
}

bool has_lock_to_work_for(const Stage& stage) {
  return std::any_of(stage.locks.begin(), stage.locks.end(),
                     [](const StageLock& door) { return !door.lock.sealed; });
}

}  // namespace grotto
