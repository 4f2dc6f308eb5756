#pragma once

#include "campaign/run_state.hpp"
#include "terminal/ledger.hpp"

// What the screens about a hero's things list. Each needs a stage with characters.
namespace grotto::ui {

Ledger inventory_of(const RunState& run);
// At a bench or a merchant.
Ledger wares_of(const RunState& run, CreatureKindId keeper);
Ledger achievements_of(const RunState& run);

}  // namespace grotto::ui
