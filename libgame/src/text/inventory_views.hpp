#pragma once

#include "campaign/run_state.hpp"
#include "text/tabbed_list.hpp"

// What the screens about a hero's things list. Each needs a stage with characters.
namespace grotto {

TabbedList inventory_of(const RunState& run);
// At a bench or a merchant.
TabbedList wares_of(const RunState& run, CreatureKindId keeper);
// "Buy the helm for 4 gold?", for an action that spends or sells. Otherwise empty.
std::string deal_in_words(const RunState& run, Action action);
TabbedList achievements_of(const RunState& run);

// To choose from, in the order of the catalog.
ListTab classes_of(const Catalog& catalog);

}  // namespace grotto
