#include "sim/mechanics/rewrite.hpp"

#include <cstddef>
#include <optional>
#include <vector>
#include "sim/mechanics/cell_things.hpp"
#include "sim/mechanics/objects.hpp"

namespace grotto {
namespace {

// Works out the whole result before writing any of it, since brackets may overlap and things may swap.
class Rewrite {
 public:
  Rewrite(Step& step, const RuleVariant& variant, const Match& match)
      : step_(step),
        terrain_(step.terrain),
        catalog_(step.stage.catalog()),
        intents_(step.work.rules.intents),
        objects_(step.work.rules.draft_objects),
        flats_(step.work.rules.draft_flats),
        variant_(variant),
        match_(match) {}

  bool run() {
    objects_.clear();
    flats_.clear();
    for (std::size_t index = 0; index < variant_.rule().cells.size(); ++index) draft_cell(index);
    if (!settle_origins()) return false;
    bool has_changed = false;
    // Everything leaves before anything arrives.
    for (const DraftObject& object : objects_) has_changed = (object.changes && lift(object)) || has_changed;
    for (const DraftObject& object : objects_) {
      for (const DraftLayer& flat : flats_)
        has_changed = (flat.at == object.at && write_flat(flat)) || has_changed;
      has_changed = (object.changes && place(object)) || has_changed;
      has_changed = write_intent(object) || has_changed;
    }
    return has_changed;
  }

 private:
  template <typename Draft>
  Draft& draft_in(std::vector<Draft>& drafts, CellIndex at, LayerId layer) {
    for (Draft& draft : drafts) {
      if (draft.at == at && draft.layer == layer) return draft;
    }
    Draft& draft = drafts.emplace_back();
    static_cast<DraftLayer&>(draft) = {at, layer, thing_at(step_.state, at, layer), at,
                                       intents_.of(at, layer)};
    return draft;
  }

  DraftLayer& draft_of(CellIndex at, LayerId layer) {
    return layer == LayerId::Object ? draft_in(objects_, at, layer) : draft_in(flats_, at, layer);
  }

  LayerId layer_of(TermPlace place) const {
    return layer_matched(step_, variant_, variant_.rule()[place], match_[place.cell]);
  }

  static void take_away(DraftLayer& draft) {
    draft.thing = Thing::Nothing;
    draft.is_cleared = true;
  }

  void draft_cell(std::size_t index) {
    const RuleCell& cell = variant_.rule().cells[index];
    if (cell.left.empty() && cell.right.empty()) return;
    const CellIndex at = match_[index];
    draft_of(at, LayerId::Object);
    for (const Term& term : cell.left) {
      if (term.is_absent) continue;
      DraftLayer& draft = draft_of(at, layer_matched(step_, variant_, term, at));
      if (!term.stays) take_away(draft);
      if (term.intent != IntentWord::None) draft.intent.reset();
    }
    for (const Term& term : cell.right) {
      if (!term.is_absent) continue;
      const Meaning& meaning = catalog_[term.meaning];
      for (const LayerId layer : meaning.layers) {
        if (DraftLayer& draft = draft_of(at, layer); meaning.things.contains(draft.thing)) take_away(draft);
      }
    }
    for (const Term& term : cell.right) {
      if (!term.is_absent) draft_term(at, term);
    }
  }

  void draft_term(CellIndex at, const Term& term) {
    const Meaning& meaning = catalog_[term.meaning];
    const LayerId layer = term.source ? layer_of(*term.source) : meaning.layers.first();
    DraftLayer& draft = draft_of(at, layer);
    draft.thing = term.source ? thing_at(step_.state, match_[term.source->cell], layer) : meaning.single;
    draft.from = term.source && !term.is_copy ? match_[term.source->cell] : 0;
    if (term.intent == IntentWord::Stationary) draft.intent.reset();
    if (term.intent == IntentWord::Moving)
      draft.intent = intents_.of(match_[term.follows.cell], layer_of(term.follows));
    if (const Intent named = direction_of(term.intent, variant_.direction)) draft.intent = named;
  }

  Thing object_now(CellIndex at) const { return thing_at(step_.state, at, LayerId::Object); }

  // Decides which objects change, and reads those that move. False if the match must be left alone, since it
  // would move or replace a fixed object, or copy one that cannot be copied.
  bool settle_origins() {
    for (DraftObject& object : objects_) {
      const Thing present = object_now(object.at);
      if (!is_fixed(present)) continue;
      if (object.thing != Thing::Nothing && object.thing != present) return false;
      object.thing = present;
      object.from = object.at;
    }
    for (DraftObject& object : objects_) {
      if (object.thing == Thing::Nothing) object.from = 0;
      if (object.from != 0 && object.from != object.at && is_claimed(object.from, object)) {
        if (!can_be_copied(object.thing)) return false;
        object.from = 0;
      }
    }
    for (DraftObject& object : objects_) {
      const Thing present = object_now(object.at);
      const bool is_another =
          is_individual(object.thing) &&
          (object.from == 0 ? is_claimed(object.at, object, true) : object.from != object.at);
      const bool takes_more_away =
          hides_more(present) && object.from != object.at && destination_of(object.at);
      const bool brings_more = hides_more(object.thing) && object.from != 0 && object.from != object.at &&
                               step_.stage.setup.engine.lands_like_items;
      object.changes = object.thing != present || is_another || takes_more_away || brings_more;
      if (object.changes && object.from != 0) object.carried = terrain_[object.from];
    }
    return true;
  }

  // Whether that cell's object stays, or goes to a cell drafted before this one (or to any, with `anywhere`).
  bool is_claimed(CellIndex from, const DraftObject& by, bool anywhere = false) const {
    return std::any_of(objects_.begin(), objects_.end(), [&](const DraftObject& other) {
      return &other != &by && other.thing != Thing::Nothing && other.from == from &&
             (anywhere || other.at == from || &other < &by);
    });
  }

  // Where the cell's object is going, if it is moved.
  std::optional<CellIndex> destination_of(CellIndex at) const {
    for (const DraftObject& other : objects_) {
      if (other.at != at && other.from == at) return other.at;
    }
    return std::nullopt;
  }

  bool lift(const DraftObject& object) {
    return lift_object(step_, object.at,
                       {destination_of(object.at), object.is_cleared ? Thing::Nothing : object.thing,
                        variant_.compiled.blame});
  }

  bool place(const DraftObject& object) {
    if (object.thing == Thing::Nothing) return false;
    if (object.from == 0) return create_object(step_, object.thing, object.at, variant_.direction);
    land_object(step_, object.carried, object.at);
    return true;
  }

  bool write_flat(const DraftLayer& flat) {
    const bool has_changed = flat.thing != thing_at(step_.state, flat.at, flat.layer);
    terrain_.put(flat.at, flat.layer, own_tile_of(flat.thing));
    return write_intent(flat) || has_changed;
  }

  bool write_intent(const DraftLayer& draft) {
    const bool is_there =
        draft.thing != Thing::Nothing && thing_at(step_.state, draft.at, draft.layer) != Thing::Nothing;
    const Intent intent = is_there ? draft.intent : std::nullopt;
    if (intent == intents_.of(draft.at, draft.layer)) return false;
    set_intent(step_, draft.at, draft.layer, intent);
    return true;
  }

  Step& step_;
  Terrain& terrain_;
  const Catalog& catalog_;
  const Intents& intents_;
  std::vector<DraftObject>& objects_;
  std::vector<DraftLayer>& flats_;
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
