#include "check/chain.hpp"

#include <fmt/core.h>

#include <tuple>

#include "check/delve.hpp"
#include "check/expedition.hpp"
#include "check/run_world.hpp"
#include "sim/rules.hpp"
#include "solve/obstacles.hpp"
#include "solve/solve.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kFirstRoundPositions = 400'000;
constexpr int kExpeditionsToARound = 24;
// Obstacles are looked for even when there is no time, but not in a game of many huge boards.
constexpr std::int64_t kCellsSeenForFree = 1'000'000;

// Whether to leave each stage by the first way found, or with as much as can be kept and gathered.
enum class Thrift : std::uint8_t { Spend, Hoard };

Kit with_supplies(Kit kit, int quivers, int charges) {
  return {kit.health, kit.arrows + quivers * kArrowsInQuiver, kit.teleports + charges};
}

Kit kit_after(const Problem& problem, const Moves& moves) {
  BoardState state = problem.start;
  Workspace work;
  for (const Action action : moves) step(problem.stage, state, action, work);
  return state.leader().kit;
}

class Chain {
 public:
  Chain(const Journey& journey, Effort& effort, int threads)
      : journey_(journey), campaign_(journey.campaign), effort_(effort), threads_(threads) {}

  Verdict run() {
    if (auto obstacle = obstacle_ahead()) return *obstacle;
    // Not before it is needed: sizing it makes every floor of an endless journey.
    std::optional<Exhaustive<RunWorld>> whole;
    // Budgets grow by rounds, so that no stage can take all the time while the fault lies in an earlier one.
    for (;; budget_ = std::min(budget_ * 4, Effort::kUnlimited / 8)) {
      if (auto moves = winning_expedition()) return Verdict::beatable(std::move(*moves));
      Verdict verdict = stage_by_stage(Thrift::Spend);
      const int stuck = verdict.stage_index;
      if (verdict.answer == Answer::Beatable || is_alone(stuck)) return verdict;
      if (verdict.answer == Answer::Unknown && effort_.is_over()) return verdict;

      if (could_arrive_richer(stuck) || verdict.answer == Answer::Impossible) {
        // No one character is the best that could arrive.
        Verdict at_best = has_catalog() ? Verdict{} : with_best_arrival(stuck);
        if (at_best.answer == Answer::Impossible) return about_stage(std::move(at_best), stuck);
        if (Verdict hoarded = stage_by_stage(Thrift::Hoard); hoarded.answer == Answer::Beatable)
          return hoarded;

        if (!whole) whole.emplace(RunWorld(campaign_, journey_.last_index), journey_.from);
        Effort for_whole(budget_, effort_);
        const Finding finding = whole->search(for_whole);
        if (finding == Finding::Won) return Verdict::beatable(whole->winning_moves());
        if (finding == Finding::NoWin) {
          if (verdict.answer == Answer::Unknown)
            verdict = about_stage(Verdict::impossible("no way leads out"), stuck);
          verdict.reason += ", whatever the hero brings from the stages before";
          return verdict;
        }
        if (verdict.answer == Answer::Impossible) {
          verdict.answer = Answer::Unknown;
          verdict.reason += ", with what the hero brought; other ways of arriving were not all tried";
          if (finding == Finding::TooLarge && budget_ > 64 * kFirstRoundPositions) return verdict;
        }
      }
      if (effort_.is_over()) return verdict;
    }
  }

 private:
  // Nothing can be brought to this stage or fetched from another, and none follows.
  bool is_alone(int index) const {
    return index == journey_.from.stage_index && index == journey_.last_index &&
           campaign_.stage(index)->way_back == WayBack::Closed;
  }

  bool has_catalog() const { return !campaign_.catalog().is_plain(); }

  bool could_arrive_richer(int index) const { return has_catalog() || richest_kit(index) != arrived_with_; }

  // A stage's first way out may leave the hero too weak for the next, so adventurers play the whole journey.
  std::optional<Moves> winning_expedition() {
    if (!has_catalog() || journey_.from.stage_index == journey_.last_index) return std::nullopt;
    for (int count = 0; count < kExpeditionsToARound && !effort_.is_over(); ++count) {
      Expedition expedition = go_on_expedition(journey_, Temper::numbered(next_habit_++), effort_);
      effort_.spend(1 + std::ssize(expedition.moves));
      if (has_cleared(expedition.end, journey_.last_index)) return std::move(expedition.moves);
    }
    return std::nullopt;
  }

  Verdict about_stage(Verdict verdict, int index) const {
    verdict.stage_index = index;
    if (campaign_.is_endless() || campaign_.game().boards.size() > 1)
      verdict.reason = fmt::format("stage {}: {}", index + 1, verdict.reason);
    return verdict;
  }

  // No hero can come to this stage with more, unless a catalog gives it.
  Kit richest_kit(int index) const {
    const RunState& from = journey_.from;
    Kit kit = from.hero().kit;
    const int first = campaign_.is_endless() ? from.stage_index : campaign_.first_stage();
    for (int other = first; other <= std::max(index, from.deepest_index); ++other) {
      if (other == index) continue;
      const auto left = from.visited.find(other);
      const BoardState* played = other == from.stage_index    ? &from.board
                                 : left != from.visited.end() ? left->second.get()
                                                              : nullptr;
      const auto count = [&](Tile tile) {
        return played != nullptr ? played->terrain.count(tile) : campaign_.stage(other)->board.count(tile);
      };
      kit = with_supplies(kit, count(Tile::Quiver), count(Tile::Charge));
    }
    return kit;
  }

  BoardState best_arrival(int index) const {
    const Kit kit = richest_kit(index);
    const auto left = journey_.from.visited.find(index);
    if (index != journey_.from.stage_index && left == journey_.from.visited.end())
      return campaign_.stage(index)->begin(kit);
    BoardState board = index == journey_.from.stage_index ? journey_.from.board : *left->second;
    if (index != journey_.from.stage_index) return_heroes(*campaign_.stage(index), board, std::span(&kit, 1));
    board.hero_slots[0].kit = kit;
    return board;
  }

  std::optional<Verdict> obstacle_ahead() const {
    if (campaign_.is_endless()) return std::nullopt;
    Prospects prospects(campaign_.catalog());
    prospects.add(journey_.from.board);
    for (int index = campaign_.first_stage(); has_catalog() && index < std::ssize(campaign_.game().boards);
         ++index)
      prospects.add(campaign_.stage(index)->begin(journey_.from.hero().kit))
          .add_fish(*campaign_.stage(index));
    std::int64_t cells_seen = 0;
    for (int index = journey_.from.stage_index; index <= journey_.last_index; ++index) {
      if (cells_seen > kCellsSeenForFree && !effort_.spend(0)) break;
      cells_seen += campaign_.stage(index)->board.grid.size().area();
      if (auto obstacle = find_obstacle(*campaign_.stage(index), best_arrival(index), prospects))
        return about_stage(std::move(*obstacle), index);
    }
    return std::nullopt;
  }

  Verdict with_best_arrival(int index) {
    const BoardState start = best_arrival(index);
    Effort part(budget_, effort_);
    return solve({*campaign_.stage(index), start, {}, Retreat::Returns}, part, threads_);
  }

  Verdict solve_stage(const RunState& run, Kit keep, std::int64_t positions) {
    const auto key =
        std::tuple(run.stage_index, checksum(run.board), keep.health, keep.arrows, keep.teleports);
    if (const auto known = decided_.find(key); known != decided_.end()) return known->second;
    const Problem problem{*run.stage, run.board, keep};
    if (const auto& proof = run.stage->board.proof) {
      const std::optional<Moves> moves = winning_part({campaign_, run, run.stage_index}, *proof);
      if (moves && moves_to_win(problem, *moves) > 0) return Verdict::beatable(*moves);
    }
    Effort part(positions, effort_);
    Verdict verdict = solve(problem, part, threads_);
    if (verdict.answer == Answer::Unknown) return Verdict::unknown(how_far(effort_.progress()));
    return decided_[key] = std::move(verdict);
  }

  // Asks for one more teleport, arrow or point of health at a time, until that fails.
  Moves richest_exit(const RunState& run, Moves moves) {
    const Problem problem{*run.stage, run.board};
    const Terrain& terrain = run.board.terrain;
    const Kit most = with_supplies(run.hero().kit, terrain.count(Tile::Quiver), terrain.count(Tile::Charge));
    Kit settled;
    for (int Kit::*part : {&Kit::teleports, &Kit::arrows, &Kit::health}) {
      while (true) {
        Kit keep = settled;
        keep.*part = kit_after(problem, moves).*part + 1;
        Verdict richer = most.covers(keep) ? solve_stage(run, keep, budget_ / 4) : Verdict{};
        if (richer.answer != Answer::Beatable) break;
        moves = std::move(richer.moves);
      }
      settled.*part = kit_after(problem, moves).*part;
    }
    return moves;
  }

  Verdict stage_by_stage(Thrift thrift) {
    RunState run = journey_.from;
    Workspace work;
    Moves moves;
    while (!has_cleared(run, journey_.last_index)) {
      // Floors come with proofs, so no search would notice the time that making them takes.
      if (campaign_.is_endless() && !moves.empty() && !effort_.spend(0))
        return about_stage(Verdict::unknown("the time ran out; the floors before it can be won"),
                           run.stage_index);
      if (thrift == Thrift::Spend) arrived_with_ = run.hero().kit;
      Verdict verdict = solve_stage(run, {}, is_alone(run.stage_index) ? Effort::kUnlimited : budget_);
      if (verdict.answer != Answer::Beatable) return about_stage(std::move(verdict), run.stage_index);
      if (thrift == Thrift::Hoard && run.stage_index < journey_.last_index)
        verdict.moves = richest_exit(run, std::move(verdict.moves));
      advance(campaign_, run, verdict.moves, work);
      moves.insert(moves.end(), verdict.moves.begin(), verdict.moves.end());
    }
    return Verdict::beatable(std::move(moves));
  }

  const Journey& journey_;
  const Campaign& campaign_;
  Effort& effort_;
  int threads_;
  std::int64_t budget_ = kFirstRoundPositions;
  // At the last stage that was reached without hoarding.
  Kit arrived_with_;
  int next_habit_ = 0;
  std::map<std::tuple<int, std::uint64_t, int, int, int>, Verdict> decided_;
};

}  // namespace

Journey Journey::onward(const Campaign& campaign, const RunState& from) {
  const Game& game = campaign.game();
  if (campaign.is_endless()) return {campaign, from, from.stage_index};
  if (!from.world) return {campaign, from, static_cast<int>(game.boards.size()) - 1};
  if (!has_no_last_floor(campaign)) return {campaign, from, kDeepestFloor};
  return {campaign, from,
          std::max(game.dungeons.front().floor_count(), from.world->dungeons.front().depth) - 1};
}

bool has_no_last_floor(const Campaign& campaign) {
  return campaign.is_endless() || (campaign.is_world() && campaign.game().dungeons.front().bottomless);
}

std::shared_ptr<const Stage> floor_at_first_sight(const Campaign& campaign, int dungeon, int depth) {
  const int level = campaign.game().dungeons[slot(dungeon)].level_for(campaign.starting_level());
  return campaign.floor({dungeon, depth, 0, level});
}

Verdict solve_journey(const Journey& journey, Effort& effort, int threads) {
  if (has_cleared(journey.from, journey.last_index)) return Verdict::beatable({});
  if (journey.from.status == Status::Dead) return Verdict::impossible("the hero has fallen");
  if (!journey.campaign.is_world()) return Chain(journey, effort, threads).run();
  Delving delving = delve(journey, effort, threads);
  if (delving.fault) std::rethrow_exception(delving.fault);
  return std::move(delving.verdict);
}

Moves moves_of(const Proof& proof, const Catalog& catalog) {
  try {
    return parse_moves(proof.moves, catalog);
  } catch (const InputError&) {
    return {};
  }
}

std::optional<Moves> winning_part(const Journey& journey, const Proof& proof) {
  Moves moves = moves_of(proof, journey.campaign.catalog());
  RunState run = journey.from;
  Workspace work;
  for (std::size_t played = 0; played < moves.size();) {
    advance(journey.campaign, run, moves[played++], work);
    if (!has_cleared(run, journey.last_index)) continue;
    moves.resize(played);
    return moves;
  }
  return std::nullopt;
}

}  // namespace grotto
