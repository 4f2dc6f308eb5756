#include "sim/mechanics/rule_runner.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>
#include "base/hash.hpp"
#include "sim/mechanics/cell_things.hpp"
#include "sim/mechanics/rewrite.hpp"

namespace grotto {
namespace {

// Rewriting a cell costs about as much as looking at this many.
constexpr int kWorkOfARewrite = 8;

class LoopRunner {
 public:
  LoopRunner(Step& step, Round& round) : step_(step), work_(step.work.rules), round_(round) {}

  void run(const RuleLoop& loop) {
    work_.commanded.clear();
    for (int repeat = 1;; ++repeat) {
      last_to_change_ = nullptr;
      for (const CompiledRule& rule : loop.rules) {
        if (rule.rule->is_once && round_.number > 1) continue;
        try_every_way(rule);
        if (is_out_of_work(step_)) return give_up(EventKind::OutOfWork, rule);
        if (must_stop_) return;
      }
      if (last_to_change_ == nullptr) return;
      if (repeat == kMostRepeats) return give_up(EventKind::RuleUnsettled, *last_to_change_);
    }
  }

  bool must_stop() const { return must_stop_; }

  void give_up(EventKind why, const CompiledRule& rule) {
    round_.has_settled = false;
    must_stop_ = must_stop_ || why == EventKind::OutOfWork;
    report_once(why, rule);
  }

 private:
  void report_once(EventKind kind, const CompiledRule& rule) {
    const std::vector<Event>& events = step_.work.events;
    const int id = static_cast<int>(rule.id);
    if (std::none_of(events.begin(), events.end(), [&](const Event& event) {
          return event.kind == kind && (event.amount == id || kind == EventKind::OutOfWork);
        }))
      step_.report({.kind = kind, .amount = id});
  }

  // A rule may match thousands of times, and looking through the events for each would be quadratic.
  void say_once(const CompiledRule& rule) {
    if (!has_fired_this_round(rule.id)) report_once(EventKind::Said, rule);
  }

  void try_every_way(const CompiledRule& rule) {
    for (const RuleWay& way : rule.ways) {
      if (!way.needs_intent.empty() && !way.needs_intent.overlaps(work_.intents.directions())) continue;
      const RuleVariant variant{rule, way.direction, way.layers};
      if (find_matches(step_, variant)) apply_each(variant);
      if (must_stop_ || is_out_of_work(step_)) break;
    }
    work_.spent += std::ssize(rule.ways);
  }

  // Every combination of the brackets' matches, the first bracket's changing fastest.
  [[gnu::noinline]] void apply_each(const RuleVariant& variant) {
    const std::vector<CompiledBracket>& brackets = variant.compiled.brackets;
    Match match{};
    if (brackets.size() == 1 && work_.matches[0].size() == brackets[0].count) {
      // Nothing has been written since the only match was found.
      std::copy_n(work_.matches[0].begin(), brackets[0].count, match.begin());
      if (can_pay(variant.rule(), match)) apply(variant, match);
      return;
    }
    std::array<std::size_t, kMostRuleCells> next{};
    for (std::size_t turning = 0; turning < brackets.size() && !must_stop_;) {
      for (std::size_t index = 0; index < brackets.size(); ++index)
        std::copy_n(&work_.matches[index][next[index]], brackets[index].count, &match[brackets[index].first]);
      // A lone bracket's matches were paid for when they were found.
      if (brackets.size() > 1) work_.spent += std::ssize(variant.rule().cells);
      if (still_holds(step_, variant, match) && can_pay(variant.rule(), match)) apply(variant, match);
      if (is_out_of_work(step_)) return;
      for (turning = 0; turning < brackets.size(); ++turning) {
        next[turning] += brackets[turning].count;
        if (next[turning] < work_.matches[turning].size()) break;
        next[turning] = 0;
      }
    }
  }

  // The hero in the match, or else the first.
  std::size_t hero_for(const Rule& rule, const Match& match) const {
    for (std::size_t index = 0; index < rule.cells.size(); ++index) {
      if (!rule.cells[index].is_gap && step_.terrain.top(match[index]) == Tile::Hero)
        return step_.terrain[match[index]].actor_number();
    }
    for (std::size_t hero = 0; hero < step_.state.hero_count; ++hero) {
      if (step_.state.hero_slots[hero].presence == Presence::Here) return hero;
    }
    return 0;
  }

  bool can_pay(const Rule& rule, const Match& match) const {
    return std::all_of(rule.commands.begin(), rule.commands.end(), [&](const RuleCommand& command) {
      const auto is_alike = [&](const RuleCommand& other) {
        return other.kind == CommandKind::Take && other.item == command.item;
      };
      return command.kind != CommandKind::Take ||
             step_.state.characters[hero_for(rule, match)][command.item].count >=
                 std::count_if(rule.commands.begin(), rule.commands.end(), is_alike);
    });
  }

  void apply(const RuleVariant& variant, const Match& match) {
    const Rule& rule = variant.rule();
    const std::size_t hero = rule.commands.empty() ? 0 : hero_for(rule, match);
    const Cell first = step_.terrain[match[0]];
    const bool has_changed = rule.rewrites && rewrite(step_, variant, match);
    if (has_changed) {
      work_.spent += kWorkOfARewrite * std::ssize(rule.cells);
      last_to_change_ = &variant.compiled;
    }
    const bool commands = !rule.commands.empty() && work_.commanded.insert(key_of(variant, match));
    if (commands) {
      work_.spent += kWorkOfARewrite * std::ssize(rule.commands);
      for (const RuleCommand& command : rule.commands) obey(command, variant.compiled, match[0], first, hero);
    }
    if (!has_changed && !commands) return;
    note_firing(variant.compiled.id);
    must_stop_ = round_.cancel || have_heroes_left(step_);
  }

  static std::uint64_t key_of(const RuleVariant& variant, const Match& match) {
    Digest key;
    key.add(paired(variant.compiled.id, variant.direction));
    for (std::size_t index = 0; index < variant.rule().cells.size(); ++index) key.add(match[index]);
    return key.value();
  }

  bool has_fired_this_round(RuleId rule) const {
    for (auto earlier = work_.fired.rbegin();
         earlier != work_.fired.rend() && earlier->round == round_.number; ++earlier) {
      if (earlier->rule == rule) return true;
    }
    return false;
  }

  void note_firing(RuleId rule) {
    round_.has_fired = true;
    if (!has_fired_this_round(rule)) work_.fired.push_back({rule, round_.number});
  }

  // `first` is what the first cell held before the rewrite.
  void obey(const RuleCommand& command, const CompiledRule& rule, CellIndex at, Cell first,
            std::size_t hero) {
    const Harm harm{.kind = HarmKind::Rule, .tile = rule.blame};
    switch (command.kind) {
      case CommandKind::Cancel: round_.cancel = rule.id; return;
      case CommandKind::Again: round_.again = round_.again.value_or(rule.id); return;
      case CommandKind::Win: round_.wins = true; return;
      case CommandKind::Say: return say_once(rule);
      case CommandKind::Give: return step_.concerning(hero, [&] { give(step_, hero, {command.item, 1}); });
      case CommandKind::Take: return step_.concerning(hero, [&] { take_from(hero, command.item); });
      case CommandKind::Hurt: return hurt(place_now(first, at), command.amount, harm);
      case CommandKind::Blast: return queue_blast(step_, at, harm);
    }
  }

  void take_from(std::size_t hero, ItemId item) {
    step_.state.characters[hero].lose(step_.stage.catalog(), {item, 1});
    cap_health(step_, hero);
    step_.report({.kind = EventKind::ItemTaken, .subject = Tile::Item, .amount = 1, .item = item});
  }

  // The rewrite may have moved whoever was there.
  CellIndex place_now(Cell before, CellIndex at) const {
    if (before.top == Tile::Hero) return step_.state.hero_slots[before.actor_number()].at;
    return before.top == Tile::Monster ? step_.state.creatures[before.actor_number()].at : at;
  }

  void hurt(CellIndex at, int amount, Harm harm) {
    const Tile victim = step_.terrain.top(at);
    // A cave creature has no health, and bursts as it does for an arrow.
    if (has(victim, Trait::Enemy)) return queue_blast(step_, at, {HarmKind::Blast, victim});
    if (victim != Tile::Hero && victim != Tile::Monster) return;
    damage(step_, at, amount, harm);
    if (step_.terrain.top(at) != victim) set_intent(step_, at, LayerId::Object, std::nullopt);
  }

  Step& step_;
  RuleWork& work_;
  Round& round_;
  const CompiledRule* last_to_change_ = nullptr;
  bool must_stop_ = false;
};

}  // namespace

void run_rules(Step& step, std::span<const RuleLoop> loops, Round& round) {
  LoopRunner runner(step, round);
  for (const RuleLoop& loop : loops) {
    if (runner.must_stop()) return;
    if (is_out_of_work(step)) return runner.give_up(EventKind::OutOfWork, loop.rules.front());
    if (is_carried(step.state, loop.needs)) runner.run(loop);
  }
}

}  // namespace grotto
