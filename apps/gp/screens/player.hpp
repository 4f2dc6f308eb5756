#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/session/play.hpp"
#include "storage/files.hpp"
#include "tui/options.hpp"
#include "tui/terminal.hpp"

namespace grotto::ui {

// What every screen of gp needs.
struct Player {
  Terminal& terminal;
  Records& records;
  Options& options;
  std::optional<Path> record;
  // Failures that the player has not seen yet. Those left at the end are printed.
  std::vector<std::string>& failures;
  // From the command line.
  std::optional<std::string> hero_class{};
  bool shows_borders = false;
  // Printed once the screen has closed, where it can be copied.
  std::string daily_share{};

  // Does something that may fail on bad input or a bad disk, and notes a failure instead of stopping.
  bool attempt(std::string_view what, const std::function<void()>& work);
  void show_failures(const Painter& backdrop = {});
  void remember_options();
  // Writes the replay that --record asks for.
  void write_record(const Run& run);
  // Calls `go_on`, and if that throws, secures the run before the exception goes on.
  void play_safely(Play& play, const std::function<void()>& go_on);
  // False if the run is not safe to leave.
  bool secure(Play& play);
};

// In local time, to the minute.
std::string format_time(Timestamp time);

// The name that a score is stored under until the player types another.
std::string player_name(const Options& options);

}  // namespace grotto::ui
