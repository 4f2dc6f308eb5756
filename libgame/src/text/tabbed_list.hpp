#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/action.hpp"

namespace grotto {

// What a piece of text is to the player. A front end chooses how each looks.
enum class Tone : std::uint8_t { Plain, Strong, News, Aside, Good, Bad };

struct Paragraph {
  std::string text;
  Tone tone = Tone::Plain;
};

struct ListEntry {
  std::string label;
  std::string note{};
  // The most needed first.
  std::vector<Paragraph> details{};
  // What choosing it does, and a word for it.
  std::optional<Action> action{};
  std::string verb{};
};

struct ListTab {
  std::string name;
  std::vector<ListEntry> entries;
  std::string if_empty{};
};

struct TabbedList {
  std::string title;
  // With none, the screen closes.
  std::vector<ListTab> tabs;
};

}  // namespace grotto
