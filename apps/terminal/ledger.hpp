#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/action.hpp"
#include "terminal/widgets.hpp"

// A full screen of tabbed lists, with the details of the selected entry beside or under them.
namespace grotto::ui {

struct LedgerEntry {
  std::string label;
  std::string note{};
  // Paragraphs, the most needed first.
  std::vector<Span> details{};
  // What Enter does, and a word for it.
  std::optional<Action> action{};
  std::string verb{};
};

struct LedgerTab {
  std::string name;
  std::vector<LedgerEntry> entries;
  std::string if_empty{};
};

struct Ledger {
  std::string title;
  // With none, the screen closes.
  std::vector<LedgerTab> tabs;
};

// Runs until Esc. `compose` is asked again after each action, and what `act` returns is shown.
void show_ledger(Terminal& terminal, const std::function<Ledger()>& compose,
                 const std::function<Span(Action)>& act = {});

// The index of the entry on which the player presses Enter.
std::optional<std::size_t> pick_from_ledger(Terminal& terminal, std::string title, LedgerTab tab);

}  // namespace grotto::ui
