#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "text/tabbed_list.hpp"
#include "tui/widgets/widgets.hpp"

// A full screen of tabbed lists, with the details of the selected entry beside or under them.
namespace grotto::ui {

// Runs until Esc. `compose` is asked again after each action, and what `act` returns is shown.
void show_tabbed_list(Terminal& terminal, const std::function<TabbedList()>& compose,
                      const std::function<Paragraph(Action)>& act = {});

// The index of the entry on which the player presses Enter.
std::optional<std::size_t> pick_from_list(Terminal& terminal, std::string title, ListTab tab);

}  // namespace grotto::ui
