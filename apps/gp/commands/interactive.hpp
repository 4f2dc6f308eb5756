#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "net/guest.hpp"
#include "run/replay.hpp"

namespace grotto {

struct ShowMenu {
  // For whatever is started from it.
  Overrides settings;
};
struct ContinueLatest {};
struct Joining {
  instance::Invitation invitation;
};
using Opening = std::variant<ShowMenu, ContinueLatest, std::shared_ptr<const Campaign>, Replay, Joining>;

// What the command line says about play in a terminal, unchecked.
struct PlayerChoices {
  std::optional<std::string> theme;
  std::optional<std::string> keys;
  std::optional<std::string> name;
  // Where to write the run's replay when it ends or is left.
  std::optional<Path> record;
  std::optional<std::string> hero_class;
  bool show_borders = false;
  // Whether others may join the run that is opened, and where besides this machine.
  bool hosts = false;
  std::optional<instance::TcpAddress> listen{};
};

// Takes over the terminal until the player leaves. Throws InputError, with the terminal restored.
void run_interactive(const Opening& opening, const PlayerChoices& choices);

}  // namespace grotto
