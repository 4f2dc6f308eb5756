#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "run/store.hpp"
#include "terminal/options.hpp"
#include "terminal/terminal.hpp"

namespace grotto::ui {

// A run to play, and the save that it came from.
struct Sitting {
  Run run;
  std::optional<SaveId> save{};
};

// What every screen of gp needs.
struct Player {
  Terminal& terminal;
  Store& store;
  Options options;
  std::optional<Path> record;
  // Failures that the player has not seen yet. Those left at the end are printed.
  std::vector<std::string>& troubles;
  // From the command line.
  std::optional<std::string> hero_class{};
  bool shows_borders = false;

  // Does something that may fail on bad input or a bad disk, and notes a failure instead of stopping.
  bool attempt(std::string_view what, const std::function<void()>& work);
  void show_troubles(const Painter& backdrop = {});
  void remember_options();
};

Timestamp wall_time();
// In local time, to the minute.
std::string format_time(Timestamp time);

}  // namespace grotto::ui
