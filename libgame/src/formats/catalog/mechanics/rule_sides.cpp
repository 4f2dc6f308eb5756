#include "formats/catalog/mechanics/rule_sides.hpp"

#include <fmt/format.h>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>
#include "base/input_budget.hpp"
#include "sim/mechanics/rule_effects.hpp"

namespace grotto {
namespace {

class SideLinker {
 public:
  SideLinker(const Catalog& catalog, Rule& rule, const std::vector<CellWords>& words)
      : catalog_(catalog), rule_(rule), words_(words) {}

  void run() {
    for (std::size_t cell = 0; cell < rule_.cells.size(); ++cell) check_left(cell);
    // What stays in its cell is settled first, so that only the rest can be taken to have moved.
    for_each_right([&](std::size_t cell, Term& term, const Word&) { keep_in_place(cell, term); });
    for_each_right([&](std::size_t, Term& term, const Word& word) { find_source(term, word); });
    for_each_right([&](std::size_t cell, Term& term, const Word& word) {
      if (term.intent == IntentWord::Diagonal)
        throw InputError(
            word.place,
            fmt::format("'diagonal' only matches; write 'moving {}' to take the direction that it matched",
                        word.text));
      if (term.intent == IntentWord::Moving) term.follows = direction_source(cell, term, word);
    });
    for (std::size_t cell = 0; cell < rule_.cells.size(); ++cell) {
      check_right(cell);
      choose_layers(cell);
    }
  }

 private:
  template <typename Visit>
  void for_each_right(Visit visit) {
    for (std::size_t cell = 0; cell < rule_.cells.size(); ++cell) {
      for (std::size_t index = 0; index < rule_.cells[cell].right.size(); ++index) {
        Term& term = rule_.cells[cell].right[index];
        if (!term.is_absent) visit(cell, term, words_[cell].right[index]);
      }
    }
  }

  template <typename Fits>
  std::vector<TermPlace> on_left(Fits fits) const {
    std::vector<TermPlace> places;
    for (std::size_t cell = 0; cell < rule_.cells.size(); ++cell) {
      for (std::size_t index = 0; index < rule_.cells[cell].left.size(); ++index) {
        const TermPlace place{static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(index)};
        if (!rule_[place].is_absent && fits(place)) places.push_back(place);
      }
    }
    return places;
  }

  bool share_a_layer(const Term& a, const Term& b) const {
    return !a.is_absent && !b.is_absent && catalog_[a.meaning].layers.size() == 1 &&
           catalog_[a.meaning].layers == catalog_[b.meaning].layers;
  }

  [[noreturn]] void fail_as_crowded(const Term& term, const Word& first, const Word& second,
                                    std::string_view fix) const {
    throw NameError(
        second.place,
        fmt::format("'{}' and '{}' are both on the {} layer, which holds one thing in a cell; {}", first.text,
                    second.text, catalog_.layer_names[to_index(catalog_[term.meaning].layers.first())], fix),
        {first.text, second.text});
  }

  void check_left(std::size_t cell) const {
    const std::vector<Term>& terms = rule_.cells[cell].left;
    for (std::size_t second = 0; second < terms.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (share_a_layer(terms[first], terms[second]) &&
            !catalog_[terms[first].meaning].things.overlaps(catalog_[terms[second].meaning].things))
          fail_as_crowded(terms[first], words_[cell].left[first], words_[cell].left[second],
                          "put a | between them, or give one another layer");
      }
    }
  }

  void check_right(std::size_t cell) const {
    const std::vector<Term>& terms = rule_.cells[cell].right;
    const auto stays = [&](const Term& term) { return term.source && term.source->cell == cell; };
    for (std::size_t second = 0; second < terms.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (share_a_layer(terms[first], terms[second]) && !(stays(terms[first]) && stays(terms[second])))
          fail_as_crowded(terms[first], words_[cell].right[first], words_[cell].right[second],
                          "keep one, or give one another layer");
      }
    }
  }

  void keep_in_place(std::size_t cell, Term& term) {
    for (const TermPlace place : on_left(
             [&](TermPlace other) { return other.cell == cell && rule_[other].meaning == term.meaning; })) {
      term.source = place;
      rule_.cells[cell].left[place.term].stays = true;
    }
  }

  void find_source(Term& term, const Word& word) {
    if (term.source) return;
    const Meaning& meaning = catalog_[term.meaning];
    const std::vector<TermPlace> named =
        on_left([&](TermPlace place) { return rule_[place].meaning == term.meaning; });
    const auto free = std::find_if(named.begin(), named.end(), [&](TermPlace place) {
      return !rule_[place].stays && std::count(taken_.begin(), taken_.end(), place) == 0;
    });
    if (meaning.single == Thing::Nothing && named.size() != 1) {
      throw InputError(
          word.place,
          fmt::format(
              "'{}' is a group, and {}, so it is not clear which thing to put here; name one of its members",
              word.text,
              named.empty() ? "the left side does not name it"
                            : "the left side names it in several other cells"));
    }
    if (free != named.end()) {
      term.source = taken_.emplace_back(*free);
      return;
    }
    if (meaning.single == Thing::Nothing) {
      term.source = named.front();
      term.is_copy = true;
    }
    refuse_adding(term.source ? things_matched(catalog_, rule_.cells[term.source->cell], rule_[*term.source])
                              : meaning.things,
                  term, word);
  }

  static void refuse_adding(const ThingSet& things, const Term& term, const Word& word) {
    if (things.contains(Tile::Hero)) {
      throw InputError(
          word.place,
          term.is_copy
              ? fmt::format(
                    "'{}' can be a hero, and a rule cannot add a hero; write 'no hero' beside it on the left",
                    word.text)
              : "a rule cannot add a hero; to move the hero here, name it on the left and leave it out of "
                "that cell on the right");
    }
    if (!term.is_copy && things.contains(Tile::LockedDoor))
      throw InputError(word.place,
                       "a rule cannot add a locked door, which has no lock; use a [[tile]] of your own");
  }

  TermPlace direction_source(std::size_t cell, const Term& term, const Word& word) const {
    const auto matches_a_direction = [&](TermPlace place) {
      return rule_[place].intent == IntentWord::Moving || rule_[place].intent == IntentWord::Diagonal;
    };
    if (term.source && matches_a_direction(*term.source)) return *term.source;
    const std::vector<TermPlace> moving = on_left(matches_a_direction);
    const auto here =
        std::find_if(moving.begin(), moving.end(), [&](TermPlace place) { return place.cell == cell; });
    if (here != moving.end()) return *here;
    if (moving.size() == 1) return moving.front();
    throw InputError(
        word.place,
        fmt::format(
            "'moving {}' takes its direction from the left side, where {}; write > or another direction",
            word.text, moving.empty() ? "nothing is 'moving'" : "several things are 'moving'"));
  }

  // A group that spans layers may match on more than one, which matters unless the rule leaves it alone.
  void choose_layers(std::size_t cell) {
    for (std::size_t index = 0; index < rule_.cells[cell].left.size(); ++index) {
      Term& term = rule_.cells[cell].left[index];
      const TermPlace place{static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(index)};
      bool is_changed = term.intent != IntentWord::None || (rule_.rewrites && !term.stays);
      for_each_right([&](std::size_t at, const Term& other, const Word&) {
        is_changed =
            is_changed || (other.source == place && (at != cell || other.intent != IntentWord::None));
      });
      if (term.is_absent || !is_changed || catalog_[term.meaning].layers.size() == 1) continue;
      if (rule_.layer_choices.size() == kMostLayerChoices)
        fail_over_limit(words_[cell].left[index].place, kMostLayerChoices,
                        "groups in a rule that span layers and are moved or changed",
                        "split the group by layer");
      term.layer_choice = static_cast<std::uint8_t>(rule_.layer_choices.size());
      rule_.layer_choices.push_back(catalog_[term.meaning].layers);
    }
  }

  const Catalog& catalog_;
  Rule& rule_;
  const std::vector<CellWords>& words_;
  // Names on the left that have been moved to another cell.
  std::vector<TermPlace> taken_;
};

}  // namespace

void link_sides(const Catalog& catalog, Rule& rule, const std::vector<CellWords>& words) {
  SideLinker(catalog, rule, words).run();
}

}  // namespace grotto
