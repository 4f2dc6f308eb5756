#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "run/replay.hpp"

namespace grotto {

struct ShowMenu {
  // For whatever is started from it.
  Overrides settings;
};
struct ContinueLatest {};
using Opening = std::variant<ShowMenu, ContinueLatest, std::shared_ptr<const Campaign>, Replay>;

// What the command line says about play in a terminal, unchecked.
struct PlayerChoices {
  std::optional<std::string> theme;
  std::optional<std::string> keys;
  std::optional<std::string> name;
  // Where to write the run's replay when it ends or is left.
  std::optional<Path> record;
  std::optional<std::string> hero_class;
  bool show_borders = false;
};

// Takes over the terminal until the player leaves. Throws InputError, with the terminal restored.
void run_interactive(const Opening& opening, const PlayerChoices& choices);

}  // namespace grotto
