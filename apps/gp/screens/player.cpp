#include "gp/screens/player.hpp"

#include <fmt/chrono.h>

#include <cstdlib>
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {

bool Player::attempt(std::string_view what, const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const InputError& error) {
    failures.push_back(fmt::format("Could not {}: {}", what, error.what()));
    return false;
  }
}

void Player::show_failures(const Painter& backdrop) {
  while (!failures.empty() && !terminal.is_quitting()) {
    tell(terminal, backdrop, "Problem", failures.front());
    failures.erase(failures.begin());
  }
}

void Player::remember_options() {
  attempt("remember the options", [&] {
    if (std::string notice = save_options(options); !notice.empty()) failures.push_back(std::move(notice));
  });
}

void Player::write_record(const Run& run) {
  // A run that has not begun must not wipe out the replay of the one before.
  if (!record || (run.state().steps == 0 && is_file(*record))) return;
  attempt("write the replay", [&] { write_atomically(*record, write_replay(grotto::record(run))); });
}

void Player::play_safely(Play& play, const std::function<void()>& go_on) {
  try {
    go_on();
  } catch (...) {
    if (secure(play)) failures.emplace_back("Play had to stop, but nothing is lost: the run is stored.");
    throw;
  }
}

bool Player::secure(Play& play) {
  const std::string failure = play.secure();
  if (!failure.empty()) failures.push_back(failure);
  return failure.empty();
}

std::string format_time(Timestamp time) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(std::chrono::system_clock::to_time_t(time)));
}

std::string player_name(const Options& options) {
  if (!options.name.empty()) return options.name;
  const char* const user = std::getenv("USER");
  return user != nullptr && *user != '\0' ? user : "player";
}

}  // namespace grotto::ui
