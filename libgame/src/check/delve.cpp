#include "check/delve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "campaign/travel.hpp"
#include "check/atlas.hpp"
#include "check/crossing.hpp"
#include "check/run_world.hpp"

namespace grotto {
namespace {

constexpr int kHabitsToATry = 3;
constexpr std::int64_t kPositionsToATry = 10'000;
// Making a floor takes time that no search would count.
constexpr std::int64_t kPositionsForAFloor = 2'000;
constexpr std::size_t kStopsKept = 8;

// A try, at the moment of arriving on a floor.
struct Stop {
  RunState run;
  Moves moves;
  // For each floor that has been left: how many different ones had been left by then.
  std::map<Site, std::size_t> left;

  Site site() const { return {run.world.value().floor.dungeon, run.world.value().floor.depth}; }
  std::size_t floors_seen() const { return left.size() + (left.contains(site()) ? 0 : 1); }
  // Going back is of use only after something new, which is what keeps a try from going in circles.
  bool may_enter(Site other) const { return !left.contains(other) || left.at(other) < floors_seen(); }
};

// A sealed door is opened by a fight on its own floor, and other floors hold nothing for it.
bool has_lock_to_work_for(const Stage& stage) {
  return std::any_of(stage.locks.begin(), stage.locks.end(),
                     [](const StageLock& door) { return !door.lock.sealed; });
}

class Delver {
 public:
  Delver(const Journey& journey, Effort& effort, int threads)
      : journey_(journey),
        campaign_(journey.campaign),
        effort_(effort),
        threads_(threads),
        atlas_(journey),
        farthest_{journey.from, {}, {}},
        stops_{farthest_} {}

  Delving run() {
    try {
      return try_until_won();
    } catch (const InputError&) {
      return {undecided(), farthest_.moves, std::current_exception()};
    }
  }

 private:
  Delving try_until_won() {
    if (auto obstacle = obstacle_on_every_route(journey_)) return {std::move(*obstacle), {}};
    do {
      while (go_on()) {
        if (has_cleared(stops_.back().run, journey_.last_index))
          return {Verdict::beatable(stops_.back().moves), {}};
        if (stops_.back().floors_seen() > farthest_.floors_seen()) farthest_ = stops_.back();
        if (!effort_.spend(kPositionsForAFloor)) break;
      }
      if (has_no_end()) break;
      step_back();
    } while (effort_.spend(1));
    return {undecided(), farthest_.moves};
  }

  bool has_no_end() const { return atlas_.remoteness({0, 1}) == Atlas::kNoWay; }

  // The fault may lie on the last floor, or in how the hero came through those before.
  void step_back() {
    const std::size_t turn = slot(try_++) % 4;
    const std::size_t dropped = turn == 0 ? stops_.size() : 2 * (turn - 1);
    stops_.resize(stops_.size() - std::min(dropped, stops_.size() - 1));
  }

  Verdict undecided() const {
    const std::string name = printable(farthest_.run.stage->board.credits.name);
    Verdict verdict = Verdict::unknown(
        has_no_end() ? fmt::format("no exit seems to end the game; the search got as far as {}", name)
                     : fmt::format("{}: the search got this far, and no farther", name));
    verdict.dungeon = farthest_.site().first;
    verdict.stage_index = farthest_.run.stage_index;
    return verdict;
  }

  // Toward the goal first; then into whatever has not been cleared, for what a lock may need.
  std::vector<Point> exits_by_promise(const Stop& stop) const {
    std::vector<std::tuple<bool, int, int, int>> ranked;
    const bool is_astray = atlas_.remoteness(stop.site()) == Atlas::kNoWay;
    for (const Tile tile : {Tile::ClosedExit, Tile::OpenExit}) {
      for (const Point door : stop.run.stage->board.find(tile)) {
        const std::optional<Site> site = destination_of(campaign_, stop.run, door);
        const bool ends = !site || (site->first == 0 && site->second > journey_.last_index + 1);
        const int remoteness = ends ? 0 : atlas_.remoteness(*site);
        if (!ends && !stop.may_enter(*site)) continue;
        if (remoteness == Atlas::kNoWay && !has_no_end() && is_astray && !is_exploring(stop)) continue;
        if (remoteness == Atlas::kNoWay && is_past_the_list(*site) && !(has_no_end() && stop.moves.empty()))
          continue;
        ranked.emplace_back(!ends && stop.left.contains(*site), remoteness, door.y, door.x);
      }
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<Point> doors(ranked.size());
    std::transform(ranked.begin(), ranked.end(), doors.begin(), [](const auto& rank) {
      return Point{std::get<3>(rank), std::get<2>(rank)};
    });
    return doors;
  }

  // As opposed to having started in a dead end.
  bool is_exploring(const Stop& stop) const {
    return std::any_of(stop.left.begin(), stop.left.end(),
                       [&](const auto& entry) { return atlas_.remoteness(entry.first) != Atlas::kNoWay; });
  }

  bool is_past_the_list(Site site) const {
    return site.second > campaign_.game().dungeons[slot(site.first)].floor_count();
  }

  std::optional<Expedition> cross(const RunState& run, Point door) const {
    const Crossing crossing(campaign_, run, door, effort_);
    // A floor's proof heeds nothing that later floors need, so most tries do without.
    const bool trusts_proof = try_ == 0 || !run.stage->has_characters();
    std::optional<Expedition> leg = trusts_proof ? crossing.by_proof() : std::nullopt;
    for (int count = 0; !leg && count < kHabitsToATry && !effort_.is_over(); ++count) {
      const bool is_dutiful = try_ % 3 != 0 && count + 1 < kHabitsToATry;
      leg = crossing.by_adventurer(Temper::numbered(try_ == 0 ? count : try_ + count * (try_ + 1)),
                                   is_dutiful ? Crossing::Duty::QuestsAndKeys : Crossing::Duty::None);
    }
    if (!leg && !trusts_proof) leg = crossing.by_proof();
    // A lock that stops the bots most likely needs something from another floor.
    if (!leg && (!has_lock_to_work_for(*run.stage) || try_ % 4 == 2))
      leg = crossing.by_search(kPositionsToATry * (try_ + 1), threads_);
    return leg;
  }

  bool go_on() {
    Stop stop = stops_.back();
    const Stage& stage = *stop.run.stage;
    std::vector<Point> doors = exits_by_promise(stop);
    if (stage.way_back == WayBack::Open && (doors.empty() || has_lock_to_work_for(stage))) {
      for (const Point entry : stage.board.find(Tile::Entry)) doors.push_back(entry);
    }
    for (const Point door : doors) {
      std::optional<Expedition> leg = cross(stop.run, door);
      if (!leg) continue;
      const std::size_t seen = stop.floors_seen();
      stop.left[stop.site()] = seen;
      stop.moves.insert(stop.moves.end(), leg->moves.begin(), leg->moves.end());
      stop.run = std::move(leg->end);
      if (stops_.size() == kStopsKept) stops_.erase(stops_.begin() + 1);
      stops_.push_back(std::move(stop));
      return true;
    }
    return false;
  }

  const Journey& journey_;
  const Campaign& campaign_;
  Effort& effort_;
  int threads_;
  Atlas atlas_;
  int try_ = 0;
  Stop farthest_;
  // The start, and the present try's latest.
  std::vector<Stop> stops_;
};

}  // namespace

Delving delve(const Journey& journey, Effort& effort, int threads) {
  return Delver(journey, effort, threads).run();
}

}  // namespace grotto
