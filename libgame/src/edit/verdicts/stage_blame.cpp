#include "edit/verdicts/stage_blame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "edit/draft/stage_import.hpp"

namespace grotto {
namespace {

std::vector<std::string> mechanics_of_game(const Game& game) {
  std::vector<std::string> names = game.mechanics;
  for (const Mechanic& mechanic : game.catalog().mechanics) {
    if (mechanic.acts_everywhere && std::count(names.begin(), names.end(), mechanic.name) == 0)
      names.push_back(mechanic.name);
  }
  return names;
}

}  // namespace

std::optional<std::string> blame_for_stage(const Game& game, std::size_t index, const Board& alone,
                                           const std::function<bool(const Board&)>& is_beatable) {
  if (!is_beatable(alone)) return std::nullopt;
  // All that the game adds is taken away, and then put back bit by bit.
  const Board& stage = game.boards[index];
  Board board = stage;
  board.settings = alone.settings;
  std::vector<std::string> added = mechanics_of_game(game);
  // One that the board has too is the board's, unless the stage has more than the board did.
  if (stage.mechanics.size() == alone.mechanics.size()) added.clear();
  for (const std::string& name : added) std::erase(board.mechanics, name);
  if (!is_beatable(board)) return "the game's catalog";

  std::vector<std::string> culprits;
  const auto put_back = [&](const Board& changed, const std::string& what) {
    if (is_beatable(changed)) {
      board = changed;
    } else {
      culprits.push_back(what);
    }
  };
  const Overrides carried = supplies_for_stage(game.boards, index);
  const Overrides settings = stage.settings.under(carried);
  for (const auto& [setting, value] : settings.values()) {
    if (setting->read(board.settings.resolve()) == value) continue;
    Board changed = board;
    changed.settings.set(*setting, value);
    const std::string assignment = fmt::format("{} = {}", setting->name, setting->format(value));
    put_back(changed, carried.values().contains(setting)
                          ? assignment + ", which the hero carries from an earlier stage"
                          : "the game's setting " + assignment);
  }
  for (const std::string& name : added) {
    Board changed = board;
    changed.mechanics = stage.mechanics;
    std::erase_if(changed.mechanics, [&](const std::string& other) {
      return other != name && std::count(board.mechanics.begin(), board.mechanics.end(), other) == 0;
    });
    put_back(changed, fmt::format("the game's mechanic '{}'", name));
  }
  if (culprits.empty()) return "what the hero has left after the earlier stages";
  return fmt::to_string(fmt::join(culprits, " or "));
}

}  // namespace grotto
