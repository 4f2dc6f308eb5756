#include "gp/stage_picker.hpp"

#include <fmt/format.h>

#include "terminal/widgets.hpp"

namespace grotto::ui {
namespace {

// Counted from 1, as text for the `level` setting.
std::optional<std::string> ask_stage(Terminal& terminal, const Painter& backdrop, const Run& run) {
  const int present = run.state().stage_index;
  if (run.campaign().is_endless())
    return ask_text(terminal, backdrop,
                    {"Pick a stage", "Start again on which floor?", std::to_string(present + 1)});
  if (run.campaign().is_world()) {
    const Dungeon& first = run.campaign().game().dungeons.front();
    const std::string question = fmt::format(
        "Start again on which floor of {}{}?", first.display_name.empty() ? first.name : first.display_name,
        first.bottomless ? "" : fmt::format(", from 1 to {}", first.floor_count()));
    return ask_text(
        terminal, backdrop,
        {"Pick a stage", question, std::to_string(first.has_floor(present + 1) ? present + 1 : 1)});
  }
  Menu menu{.title = "Pick a stage", .selected = slot(present)};
  for (const Board& board : run.campaign().game().boards)
    menu.items.push_back({fmt::format("{:>2}  {}", menu.items.size() + 1, board.credits.name)});
  const std::optional<std::size_t> choice = choose(terminal, backdrop, menu);
  if (!choice) return std::nullopt;
  return std::to_string(*choice + 1);
}

}  // namespace

std::optional<Sitting> pick_stage(Player& player, const Painter& backdrop, const Run& run) {
  const std::optional<std::string> level = ask_stage(player.terminal, backdrop, run);
  if (!level) return std::nullopt;
  std::optional<Sitting> sitting;
  player.attempt("start there", [&] {
    const Game& game = run.campaign().game();
    Overrides settings = run.campaign().overrides();
    settings.set("level", *level);
    // The floors that a saved endless game carries are counted from where that run began.
    sitting = Sitting{Run(std::make_shared<const Campaign>(
        game.endless ? game.reseeded(game.endless->seed) : game, settings, run.campaign().outset()))};
  });
  return sitting;
}

}  // namespace grotto::ui
