#include "gp/player.hpp"

#include <fmt/chrono.h>

#include "terminal/widgets.hpp"

namespace grotto::ui {

bool Player::attempt(std::string_view what, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    troubles.push_back(fmt::format("Could not {}: {}", what, error.what()));
    return false;
  }
}

void Player::show_troubles(const Painter& backdrop) {
  while (!troubles.empty() && !terminal.is_quitting()) {
    tell(terminal, backdrop, "Problem", troubles.front());
    troubles.erase(troubles.begin());
  }
}

void Player::remember_options() {
  attempt("remember the options", [&] { save_options(options); });
}

Timestamp wall_time() { return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()); }

std::string format_time(Timestamp time) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

}  // namespace grotto::ui
