#include "sim/mechanics/matcher.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>
#include "sim/mechanics/cell_things.hpp"

namespace grotto {
namespace {

[[gnu::always_inline]] inline bool cell_holds(const Step& step, const RuleVariant& variant,
                                              const CompiledCell& cell, CellIndex at) {
  for (const CellTest& test : cell.tests) {
    if (!test.layer && !test.layer_choice) {
      if (layer_holding(step.state, at, *test.meaning).has_value() == test.is_absent) return false;
      continue;
    }
    const LayerId layer = test.layer_choice ? variant.layers[*test.layer_choice] : *test.layer;
    if (test.meaning->things.contains(thing_at(step.state, at, layer)) == test.is_absent) return false;
    if (test.intent != IntentWord::None && !test.is_absent &&
        !intent_fits(test.intent, step.work.rules.intents.of(at, layer), variant.direction))
      return false;
  }
  return true;
}

class BracketSearch {
 public:
  BracketSearch(Step& step, const RuleVariant& variant, const CompiledBracket& bracket,
                std::vector<CellIndex>& matches)
      : step_(step),
        layers_(step.terrain.layers()),
        work_(step.work.rules),
        variant_(variant),
        bracket_(bracket),
        matches_(matches),
        stride_(step.terrain.offset(variant.direction)) {}

  void run() {
    matches_.clear();
    work_.starts.clear();
    if (bracket_.mover) {
      list_starts_by_intent(*bracket_.mover);
    } else if (!list_starts_by_index()) {
      return;
    }
    if (work_.starts.size() > 1) {
      std::sort(work_.starts.begin(), work_.starts.end());
      work_.starts.erase(std::unique(work_.starts.begin(), work_.starts.end()), work_.starts.end());
    }
    for (const CellIndex start : work_.starts) extend(0, start);
  }

 private:
  bool is_on_board(CellIndex at) const {
    return at >= 0 && at < step_.terrain.cell_count() && !layers_[at].is_beyond_edge;
  }

  void charge(std::int64_t starts) {
    work_.spent += starts * static_cast<std::int64_t>(bracket_.count) * work_of_a_look(step_.state);
  }

  void list_starts_by_intent(TermPlace mover) {
    const IntentWord word = variant_.rule()[mover].intent;
    const CellIndex back = static_cast<CellIndex>(mover.cell - bracket_.first) * stride_;
    charge(std::ssize(work_.intents.entries()));
    for (const Intents::Entry entry : work_.intents.entries()) {
      if (intent_fits(word, work_.intents.of(entry.at, entry.layer), variant_.direction))
        work_.starts.push_back(entry.at - back);
    }
  }

  // False if there is no need to look.
  bool list_starts_by_index() {
    const Anchor* rarest = nullptr;
    int population = step_.terrain.cell_count();
    for (const Anchor& anchor : bracket_.anchors) {
      work_.spent += std::ssize(anchor.keys) / 8;
      int count = 0;
      for (const Thing key : anchor.keys) count += layers_.count(key);
      if (count == 0) return false;
      if (count >= population) continue;
      population = count;
      rarest = &anchor;
    }
    // Charged even if the journal saves the work, since a loaded save has no journal and must play the same.
    charge(population);
    if (is_out_of_work(step_) || is_quiet(population)) return false;
    if (rarest == nullptr) {
      for (CellIndex at = 0; at < step_.terrain.cell_count(); ++at) work_.starts.push_back(at);
      return true;
    }
    for (const Thing key : rarest->keys) {
      if (layers_.count(key) == 0) continue;
      for (CellIndex at = layers_.next(key, 0); at != Layers::kNowhere; at = layers_.next(key, at + 1))
        work_.starts.push_back(at - rarest->distance * stride_);
    }
    return true;
  }

  // Whether the rule surely has nothing to do. It settled in the last step, so a match that can change
  // anything must take in a cell that was written since, and only those are tried.
  bool is_quiet(int population) {
    const std::span<const Layers::Write> journal = layers_.journal();
    if (!variant_.compiled.is_local || !layers_.journal_covers_last_step() ||
        journal.size() * bracket_.count >= to_index(population))
      return false;
    for (const Layers::Write& write : journal) {
      for (CellIndex back = 0; to_index(back) < bracket_.count; ++back) extend(0, write.at - back * stride_);
    }
    const bool has_none = matches_.empty();
    matches_.clear();
    return has_none;
  }

  // Matches the bracket from one of its cells on. A line that would wrap meets the ring of border first.
  void extend(std::size_t index, CellIndex at) {
    for (; index < bracket_.count; ++index, at += stride_) {
      const CompiledCell& cell = variant_.compiled.cells[bracket_.first + index];
      line_[index] = at;
      if (cell.is_gap) return skip_gap(index, at);
      if (!is_on_board(at) || !cell_holds(step_, variant_, cell, at)) return;
    }
    matches_.insert(matches_.end(), line_.begin(),
                    line_.begin() + static_cast<std::ptrdiff_t>(bracket_.count));
  }

  void skip_gap(std::size_t index, CellIndex at) {
    if (index == 0 && !is_on_board(at)) return;
    for (; !is_out_of_work(step_); at += stride_) {
      charge(1);
      extend(index + 1, at);
      // Longer gaps at the end of a bracket would be the same match again.
      if (!is_on_board(at) || index + 1 == bracket_.count) return;
    }
  }

  Step& step_;
  const Layers& layers_;
  RuleWork& work_;
  const RuleVariant& variant_;
  const CompiledBracket& bracket_;
  std::vector<CellIndex>& matches_;
  CellIndex stride_;
  Match line_;
};

// Most rules for movement are one line of cells, and most often one thing alone means to move. Then there is
// one place to try.
bool match_at_lone_intent(Step& step, const RuleVariant& variant, const CompiledBracket& bracket,
                          TermPlace mover) {
  RuleWork& work = step.work.rules;
  const Layers& layers = step.terrain.layers();
  const CellIndex stride = step.terrain.offset(variant.direction);
  const CellIndex start = work.intents.entries().front().at - mover.cell * stride;
  work.spent += static_cast<std::int64_t>(bracket.count);
  if (mover.cell > 0 && (start < 0 || start >= step.terrain.cell_count())) return false;
  CellIndex end = start;
  for (const CompiledCell& cell : variant.compiled.cells) {
    if (layers[end].is_beyond_edge || !cell_holds(step, variant, cell, end)) return false;
    end += stride;
  }
  work.matches.front().clear();
  for (CellIndex at = start; at != end; at += stride) work.matches.front().push_back(at);
  return true;
}

[[gnu::noinline]] bool search_brackets(Step& step, const RuleVariant& variant) {
  const std::vector<CompiledBracket>& brackets = variant.compiled.brackets;
  std::vector<std::vector<CellIndex>>& matches = step.work.rules.matches;
  if (matches.size() < brackets.size()) matches.resize(brackets.size());
  for (std::size_t index = 0; index < brackets.size(); ++index) {
    BracketSearch(step, variant, brackets[index], matches[index]).run();
    if (matches[index].empty()) return false;
  }
  return true;
}

}  // namespace

bool find_matches(Step& step, const RuleVariant& variant) {
  const CompiledBracket& first = variant.compiled.brackets.front();
  if (step.work.rules.intents.entries().size() == 1 && first.mover && !first.has_gap &&
      variant.compiled.brackets.size() == 1)
    return match_at_lone_intent(step, variant, first, *first.mover);
  return search_brackets(step, variant);
}

bool still_holds(const Step& step, const RuleVariant& variant, const Match& match) {
  const std::vector<CompiledCell>& cells = variant.compiled.cells;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (!cell_holds(step, variant, cells[index], match[index])) return false;
  }
  return true;
}

LayerId layer_matched(const Step& step, const RuleVariant& variant, const Term& term, CellIndex at) {
  if (term.layer_choice) return variant.layers[*term.layer_choice];
  return layer_holding(step.state, at, step.stage.catalog()[term.meaning]).value_or(LayerId::Object);
}

}  // namespace grotto
