#include "sim/mechanics/rewrite.hpp"

#include <cstddef>
#include <optional>
#include <vector>
#include "sim/mechanics/cell_things.hpp"

namespace grotto {
namespace {

constexpr std::size_t kObjectLayer = to_index(LayerId::Object);

bool is_actor(Thing thing) { return tile_of(thing) == Tile::Hero || tile_of(thing) == Tile::Monster; }

// Works out the whole result before writing any of it, since brackets may overlap and things may swap.
class Rewrite {
 public:
  Rewrite(Step& step, const RuleVariant& variant, const Match& match)
      : step_(step),
        terrain_(step.terrain),
        catalog_(step.stage.catalog()),
        intents_(step.work.rules.intents),
        drafts_(step.work.rules.drafts),
        variant_(variant),
        match_(match) {}

  bool run() {
    drafts_.clear();
    for (std::size_t index = 0; index < variant_.rule().cells.size(); ++index) draft_cell(index);
    if (!settle_origins()) return false;
    bool has_changed = false;
    // Everything leaves before anything arrives.
    for (DraftCell& draft : drafts_)
      has_changed = (draft.object_changes && lift_object(draft)) || has_changed;
    for (const DraftCell& draft : drafts_) {
      has_changed = write_flats(draft) || has_changed;
      has_changed = (draft.object_changes && place_object(draft)) || has_changed;
      has_changed = write_intents(draft) || has_changed;
    }
    return has_changed;
  }

 private:
  DraftCell& draft_at(CellIndex at) {
    for (DraftCell& draft : drafts_) {
      if (draft.at == at) return draft;
    }
    DraftCell& draft = drafts_.emplace_back();
    draft.at = at;
    for (const LayerId layer : kLayers)
      draft.layers[to_index(layer)] = {thing_at(step_.state, at, layer), at, intents_.of(at, layer)};
    return draft;
  }

  LayerId layer_of(TermPlace place) const {
    return layer_matched(step_, variant_, variant_.rule()[place], match_[place.cell]);
  }

  static void take_away(DraftCell& draft, LayerId layer) {
    draft.layers[to_index(layer)].thing = Thing::Nothing;
    draft.is_cleared = draft.is_cleared || layer == LayerId::Object;
  }

  void draft_cell(std::size_t index) {
    const RuleCell& cell = variant_.rule().cells[index];
    if (cell.left.empty() && cell.right.empty()) return;
    DraftCell& draft = draft_at(match_[index]);
    for (const Term& term : cell.left) {
      if (term.is_absent) continue;
      const LayerId layer = layer_matched(step_, variant_, term, draft.at);
      if (!term.stays) take_away(draft, layer);
      if (term.intent != IntentWord::None) draft.layers[to_index(layer)].intent.reset();
    }
    for (const Term& term : cell.right) {
      for (const LayerId layer : kLayers) {
        if (term.is_absent && catalog_[term.meaning].things.contains(draft.layers[to_index(layer)].thing))
          take_away(draft, layer);
      }
    }
    for (const Term& term : cell.right) {
      if (!term.is_absent) draft_term(draft, term);
    }
  }

  void draft_term(DraftCell& draft, const Term& term) const {
    const Meaning& meaning = catalog_[term.meaning];
    const LayerId layer = term.source ? layer_of(*term.source) : meaning.layers.first();
    DraftLayer& held = draft.layers[to_index(layer)];
    held.thing = term.source ? thing_at(step_.state, match_[term.source->cell], layer) : meaning.single;
    held.from = term.source && !term.is_copy ? match_[term.source->cell] : 0;
    if (term.intent == IntentWord::Stationary) held.intent.reset();
    if (term.intent == IntentWord::Moving)
      held.intent = intents_.of(match_[term.follows.cell], layer_of(term.follows));
    if (const Intent named = direction_of(term.intent, variant_.direction)) held.intent = named;
  }

  // Decides which objects change, and reads those that move. False if the match must be left alone, since it
  // would move or replace border, or make two of a hero.
  bool settle_origins() {
    for (DraftCell& draft : drafts_) {
      DraftLayer& object = draft.layers[kObjectLayer];
      if (terrain_.top(draft.at) != Tile::Border) continue;
      if (object.thing != Thing::Nothing && object.thing != thing_of(Tile::Border)) return false;
      object = {thing_of(Tile::Border), draft.at, object.intent};
    }
    for (DraftCell& draft : drafts_) {
      DraftLayer& object = draft.layers[kObjectLayer];
      if (object.thing == Thing::Nothing) object.from = 0;
      if (object.from != 0 && object.from != draft.at && is_claimed(object.from, draft)) {
        if (object.thing == thing_of(Tile::Hero) || object.thing == thing_of(Tile::Border)) return false;
        object.from = 0;
      }
    }
    for (DraftCell& draft : drafts_) {
      DraftLayer& object = draft.layers[kObjectLayer];
      const bool is_alike = object.thing == thing_at(step_.state, draft.at, LayerId::Object);
      const bool is_another = is_actor(object.thing) && (object.from == 0 ? is_claimed(draft.at, draft, true)
                                                                          : object.from != draft.at);
      draft.object_changes = !is_alike || is_another || (is_leaving(draft.at) && object.from != draft.at);
      if (draft.object_changes && object.from != 0) draft.carried = terrain_[object.from];
    }
    return true;
  }

  // Whether that cell's object stays, or goes to a cell drafted before this one (or to any, with `anywhere`).
  bool is_claimed(CellIndex from, const DraftCell& by, bool anywhere = false) const {
    return std::any_of(drafts_.begin(), drafts_.end(), [&](const DraftCell& other) {
      const DraftLayer& object = other.layers[kObjectLayer];
      return &other != &by && object.thing != Thing::Nothing && object.from == from &&
             (anywhere || other.at == from || &other < &by);
    });
  }

  // Where the cell's object is going, if it is moved.
  std::optional<CellIndex> destination_of(CellIndex at) const {
    for (const DraftCell& other : drafts_) {
      if (other.at != at && other.layers[kObjectLayer].from == at) return other.at;
    }
    return std::nullopt;
  }

  // A pile goes with its item, so its cell changes even if the like takes its place.
  bool is_leaving(CellIndex at) const { return terrain_.top(at) == Tile::Item && destination_of(at); }

  bool lift_object(const DraftCell& draft) {
    const Cell cell = terrain_[draft.at];
    if (cell.top == Tile::Floor) return false;
    const std::optional<CellIndex> to = destination_of(draft.at);
    const bool is_entered = draft.layers[kObjectLayer].thing == thing_of(Tile::Hero) && !draft.is_cleared &&
                            can_enter(step_.stage, cell.top);
    if (is_entered && !to) return true;
    if (!to && (cell.top == Tile::Hero || cell.top == Tile::Monster))
      remove_actor(step_, draft.at, {.kind = HarmKind::Removal, .tile = variant_.compiled.blame});
    if (cell.top == Tile::Item) {
      // Negated while in transit, so that clearing its new cell spares it.
      for (Pile& pile : step_.state.piles) pile.at = pile.at == draft.at && to ? -*to : pile.at;
      remove_pile(step_, draft.at);
    }
    terrain_.put(draft.at, {cell.ground});
    return true;
  }

  bool place_object(const DraftCell& draft) {
    const DraftLayer& object = draft.layers[kObjectLayer];
    if (object.thing == Thing::Nothing) return false;
    if (object.thing == thing_of(Tile::Hero)) {
      if (!can_enter(step_.stage, terrain_.top(draft.at))) terrain_.put(draft.at, {});
      set_hero_down(step_, draft.carried.actor_number(), draft.at);
      return true;
    }
    if (terrain_.top(draft.at) == Tile::Item) remove_pile(step_, draft.at);
    if (object.from == 0) return create(object.thing, draft.at);
    terrain_.put(draft.at, {draft.carried.top, Tile::Floor, draft.carried.bits});
    if (draft.carried.top == Tile::Monster) step_.state.creatures[draft.carried.actor_number()].at = draft.at;
    for (Pile& pile : step_.state.piles) pile.at = pile.at == -draft.at ? draft.at : pile.at;
    return true;
  }

  bool create(Thing thing, CellIndex at) {
    const Tile tile = tile_of(thing);
    if (tile == Tile::Monster) {
      if (!terrain_.empty(at)) terrain_.put(at, {});
      return spawn(step_, creature_of(thing), at);
    }
    if (tile == Tile::Item) step_.state.piles.push_back({at, {item_of(thing), 1}});
    // With none on the board its fate was sealed at once, which is not meant for amoeba yet to come.
    if (tile == Tile::Amoeba && terrain_.count(Tile::Amoeba) == 0)
      step_.state.amoeba_fate = AmoebaFate::Growing;
    terrain_.put(at, tile == Tile::Own ? Cell::own(own_tile_of(thing), catalog_[own_tile_of(thing)].traits)
                     : has(tile, Trait::Faces) ? Cell{tile}.facing(variant_.direction)
                                               : Cell{tile});
    return true;
  }

  bool write_flats(const DraftCell& draft) {
    const Flat before = terrain_.flat(draft.at);
    for (const LayerId layer : {LayerId::Ground, LayerId::Mark})
      terrain_.put(draft.at, layer, own_tile_of(draft.layers[to_index(layer)].thing));
    return terrain_.flat(draft.at) != before;
  }

  bool write_intents(const DraftCell& draft) {
    bool has_changed = false;
    for (const LayerId layer : kLayers) {
      const DraftLayer& held = draft.layers[to_index(layer)];
      const bool is_there =
          held.thing != Thing::Nothing && thing_at(step_.state, draft.at, layer) != Thing::Nothing;
      const Intent intent = is_there ? held.intent : std::nullopt;
      if (intent == intents_.of(draft.at, layer)) continue;
      set_intent(step_, draft.at, layer, intent);
      has_changed = true;
    }
    return has_changed;
  }

  Step& step_;
  Terrain& terrain_;
  const Catalog& catalog_;
  const Intents& intents_;
  std::vector<DraftCell>& drafts_;
  const RuleVariant& variant_;
  const Match& match_;
};

bool change_intents(Step& step, std::span<const IntentChange> changes, Direction rule, const Match& match) {
  bool has_changed = false;
  for (const auto [cell, layer, word] : changes) {
    const Intent intent = direction_of(word, rule);
    if (intent == step.work.rules.intents.of(match[cell], layer)) continue;
    set_intent(step, match[cell], layer, intent);
    has_changed = true;
  }
  return has_changed;
}

}  // namespace

bool rewrite(Step& step, const RuleVariant& variant, const Match& match) {
  if (const auto& changes = variant.compiled.intent_changes)
    return change_intents(step, *changes, variant.direction, match);
  return Rewrite(step, variant, match).run();
}

}  // namespace grotto
