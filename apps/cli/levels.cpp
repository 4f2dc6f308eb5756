#include "cli/levels.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <random>

#include <chrono>
#include "base/text.hpp"
#include "cli/places.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/native/endless_game.hpp"
#include "play/progress/daily.hpp"
#include "storage/level_file.hpp"

namespace grotto {
namespace {

std::optional<std::string> given_seed(const Arguments& arguments) {
  if (arguments.has(kSeedFlag) || !arguments.settings.contains(&Settings::seed))
    return arguments.text(kSeedFlag);
  return std::to_string(static_cast<std::int64_t>(arguments.settings.resolve().seed));
}

}  // namespace

void print_warnings(const Warnings& warnings) {
  for (const std::string& line : warnings.lines()) fmt::print(stderr, "{}\n", line);
}

Game open_level(const Path& name) {
  Warnings warnings;
  Game game = load_level(find_level(name, shipped_folder()), warnings);
  print_warnings(warnings);
  return game;
}

std::string open_text(const Path& file) {
  Warnings warnings;
  std::string text = read_text(file, warnings);
  print_warnings(warnings);
  return text;
}

bool is_replay(const Path& name) { return extension_of(name) == ".replay"; }

std::string fresh_seed() { return std::to_string(std::random_device{}() % 900'000 + 100'000); }

std::string daily_seed() {
  return seed_of(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
}

std::optional<Game> endless_game(std::span<const std::string> words, const Arguments& arguments,
                                 const std::string& unseeded) {
  const bool daily = words[0] == "daily";
  const std::optional<FloorKind> kind = daily ? FloorKind::Dungeon : floor_kind_named(words[0]);
  if (!kind) return std::nullopt;

  std::optional<std::string> seed = given_seed(arguments);
  if (words.size() > 1 && arguments.text(kSeedFlag).value_or(words[1]) != words[1])
    throw InputError(Place::whole("--seed"),
                     fmt::format("the seed is already '{}'; give only one", excerpt(words[1])));
  if (words.size() > 1) seed = words[1];
  if (daily && seed)
    throw InputError(Place::whole("daily"), "its seed is today's date; for another, use endless SEED");
  if (words.size() > 2 || (seed && trim(*seed).empty())) {
    throw InputError(Place::whole(words[0]), "the seed is one number or word; put quotes round a phrase");
  }
  return builtin_endless(*kind, daily ? daily_seed() : printable(trim(seed.value_or(unseeded))));
}

Game seeded(Game game, const Arguments& arguments) {
  if (!game.endless || (!game.boards.empty() && !given_seed(arguments))) return game;
  return game.reseeded(printable(trim(given_seed(arguments).value_or(game.endless->seed))));
}

bool has_terminal() { return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0; }

}  // namespace grotto
