#include "check/analysis/stage_analysis.hpp"

#include <algorithm>
#include <deque>
#include "sim/bans.hpp"
#include "solve/bounds/obtainable_set.hpp"
#include "solve/simplified.hpp"
#include "solve/slow_steps.hpp"

namespace grotto {
namespace {

constexpr int kRoundGrowth = 6;

bool has_any_with(const Stage& stage, const BoardState& start, Trait trait) {
  for (std::size_t tile = 0; tile < kTileCount; ++tile) {
    const auto one = static_cast<Tile>(tile);
    if (has(one, trait) &&
        (start.terrain.count(one) > 0 || (!is_own(one) && stage.effects().created.contains(one))))
      return true;
  }
  return false;
}

bool allows(const Stage& stage, const BoardState& start, Deed deed) {
  const auto may_find = [&](Tile tile) {
    return start.terrain.count(tile) > 0 || stage.effects().created.contains(tile);
  };
  const auto obtainable = [&] { return ObtainableSet(stage.catalog()).add(start).add_sources(stage); };
  switch (deed) {
    case Deed::Fire:
      return start.leader().kit.arrows > 0 || may_find(Tile::Quiver) || obtainable().has_source_of_arrows();
    case Deed::Teleport:
      return start.leader().kit.teleports > 0 || may_find(Tile::Charge) ||
             obtainable().has_source_of_teleports();
    case Deed::Grab: return stage.settings.grab && has_any_with(stage, start, Trait::Grabbable);
    case Deed::Push: return stage.settings.max_push_rocks > 0 && has_any_with(stage, start, Trait::Pushable);
    case Deed::Wait: break;
  }
  return true;
}

// The stage with one thing changed, and the best that can be done then.
struct Variant {
  std::string name;
  Stage stage;
  BoardState start;
  int count = 0;
  BestWin best{};

  Problem problem() const { return {stage, start}; }
};

class Analyst {
 public:
  Analyst(const Arrival& arrival, SearchBudget& budget, const AnalysisOptions& options)
      : arrival_(arrival),
        budget_(budget),
        options_(options),
        time_(SearchBudget::kUnlimited, options.may_finish),
        start_(arrival.start()),
        problem_{*arrival.stage, start_},
        idle_(arrival) {
    list_bans();
    if (arrival.is_carrying) list_supplies();
  }

  StageAnalysis run() {
    // The verdict must stand even if the time is up.
    if (arrival_.is_known_to_win)
      best_.verdict = Verdict::beatable(arrival_.known);
    else
      best_.offer(problem_, arrival_.known, time_);
    best_.offer(problem_, arrival_.intended, time_);
    best_.decide(problem_, SearchBudget::kUnlimited, budget_, options_.threads);
    if (!best_.is_won()) return findings();
    difficulty_ =
        options_.difficulty ? options_.difficulty : rate_difficulty(Simplified(problem_).problem(), budget_);
    // Small budgets first, so that one hard question does not take the time of the easy ones.
    for (std::int64_t positions = kQuickProofBudget;;
         positions = std::min(positions * kRoundGrowth, SearchBudget::kUnlimited / 8)) {
      if (!play_round(positions) || budget_.is_over()) return findings();
      if (options_.on_round) options_.on_round(findings());
    }
  }

 private:
  void list_bans() {
    const Stage& stage = problem_.stage;
    std::vector<std::string> names;
    for (std::size_t deed = 0; deed < kDeedNames.size(); ++deed) {
      if (allows(stage, start_, static_cast<Deed>(deed))) names.emplace_back(kDeedNames[deed]);
    }
    for (const std::string& mechanic : stage.board->mechanics) {
      if (std::count(names.begin(), names.end(), mechanic) == 0) names.push_back(mechanic);
    }
    for (const std::string& name : names) {
      if (time_.is_cancelled()) {
        unasked_.push_back(name);
        continue;
      }
      RunSetup setup = stage.setup;
      setup.without.push_back(name);
      bans_.push_back({name, Stage(stage.board, arrival_.settings, stage.way_back, std::move(setup)), {}});
      bans_.back().start = arrival_.start(bans_.back().stage);
    }
  }

  void list_supplies() {
    const auto add = [&](std::string name, int count, const Arrival& poorer) {
      if (count > 0) supplies_.push_back({std::move(name), problem_.stage, poorer.start(), count});
    };
    for (const auto& [name, supply] :
         {std::pair("arrow", &Kit::arrows), std::pair("teleport", &Kit::teleports)}) {
      Arrival poorer = arrival_;
      const int count = std::exchange(poorer.kit.*supply, 0);
      add(name, count, poorer);
    }
    for (std::size_t index = 0;
         !arrival_.characters.empty() && index < arrival_.characters[0].holdings.size(); ++index) {
      const Amount held{static_cast<ItemId>(index), arrival_.characters[0].holdings[index].count};
      if (held.count == 0) continue;
      Arrival poorer = arrival_;
      poorer.characters[0].lose(problem_.stage.catalog(), held);
      add(problem_.stage.catalog()[held.item].name, held.count, poorer);
    }
  }

  // False if there is no more to learn.
  bool play_round(std::int64_t positions) {
    best_.improve(problem_, positions, budget_);
    bool has_more = false;
    for (Variant& ban : bans_) {
      offer_known_wins(ban);
      ban.best.decide(ban.problem(), positions, budget_, options_.threads);
      best_.offer(problem_, ban.best.verdict.moves, budget_);
      has_more = has_more || ban.best.verdict.answer == Answer::Unknown;
    }
    for (Variant& supply : supplies_) {
      offer_known_wins(supply);
      if (supply.best.is_won() && supply.best.par() <= best_.par()) continue;
      supply.best.improve(supply.problem(), positions, budget_, options_.threads);
      best_.offer(problem_, supply.best.verdict.moves, budget_);
      has_more = has_more || supply.best.can_improve();
    }
    idle_.improve(best_, positions, budget_);
    return has_more || best_.can_improve() || idle_.can_improve();
  }

  void offer_known_wins(Variant& variant) {
    if (time_.is_cancelled()) return;
    variant.best.offer(variant.problem(), best_.verdict.moves, budget_);
    variant.best.offer(variant.problem(), arrival_.intended, budget_);
    for (const Variant& other : bans_)
      variant.best.offer(variant.problem(), other.best.verdict.moves, budget_);
  }

  std::optional<Shortcut> shortcut() {
    const Moves& intended = arrival_.intended;
    const Moves& found = best_.verdict.moves;
    if (found.size() >= intended.size()) return std::nullopt;
    const auto shared =
        to_index(std::mismatch(found.begin(), found.end(), intended.begin()).first - found.begin());
    const std::optional<BoardState> state = state_after(problem_, std::span(found).first(shared), time_);
    if (!state) return std::nullopt;
    return Shortcut{intended.size(), found.size(), shared, state->terrain.point_of(state->leader().at)};
  }

  StageAnalysis findings() {
    StageAnalysis analysis;
    analysis.verdict = best_.verdict;
    if (!best_.is_won()) return analysis;
    analysis.is_par_proved = best_.is_proved;
    analysis.difficulty = difficulty_.value_or(difficulty_by_length(best_.par()));
    for (const Variant& ban : bans_) analysis.uses.push_back({ban.name, ban.best.verdict});
    for (const std::string& name : unasked_)
      analysis.uses.push_back({name, Verdict::unknown("the time ran out")});
    analysis.idle = idle_.found();
    analysis.is_idle_proved = idle_.is_proved();
    analysis.shortcut = shortcut();
    for (const Variant& supply : supplies_) {
      if (supply.best.is_won() && supply.best.par() > best_.par())
        analysis.carried.push_back({supply.name, supply.count, supply.best.par()});
    }
    return analysis;
  }

  const Arrival& arrival_;
  SearchBudget& budget_;
  const AnalysisOptions& options_;
  SearchBudget time_;
  BoardState start_;
  Problem problem_;
  BestWin best_;
  std::optional<Difficulty> difficulty_;
  std::deque<Variant> bans_;
  // Bans that there was no time to set up.
  std::vector<std::string> unasked_;
  std::deque<Variant> supplies_;
  IdlePieces idle_;
};

}  // namespace

std::vector<std::string> names_to_do_without(const Catalog& catalog) {
  std::vector<std::string> names(kDeedNames.begin(), kDeedNames.end());
  for (const Mechanic& mechanic : catalog.mechanics) names.push_back(mechanic.name);
  return names;
}

StageAnalysis analyze_stage(const Arrival& arrival, SearchBudget& budget, const AnalysisOptions& options) {
  return Analyst(arrival, budget, options).run();
}

}  // namespace grotto
