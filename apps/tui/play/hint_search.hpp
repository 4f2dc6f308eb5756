#pragma once

#include <functional>
#include <optional>

#include "check/hint.hpp"
#include "tui/terminal.hpp"

namespace grotto::ui {

// Asks the advisor on another thread, while this one goes on drawing with the number of positions tried.
// A new key press cancels the search, and then there is no advice.
std::optional<Advice> await_advice(Terminal& terminal, Advisor& advisor, const Moves& history,
                                   const std::function<void(Canvas&, std::int64_t)>& paint);

}  // namespace grotto::ui
