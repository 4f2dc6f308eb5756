#include "gp/stage_picker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "terminal/widgets.hpp"

namespace grotto::ui {
namespace {

std::string dungeon_title(const Dungeon& dungeon) {
  return dungeon.display_name.empty() ? dungeon.name : dungeon.display_name;
}

// Its index. With one dungeon, or none, there is nothing to ask.
std::optional<int> ask_dungeon(Terminal& terminal, const Painter& backdrop, const Run& run) {
  const std::optional<World>& world = run.state().world;
  if (!world) return 0;
  Menu menu{.title = "Pick a stage", .text = "Start again where?"};
  std::vector<int> offered;
  int index = 0;
  for (const Dungeon& dungeon : run.campaign().game().dungeons) {
    if (index == world->floor.dungeon) menu.selected = offered.size();
    if (!run.campaign().is_only_a_pool(index)) {
      offered.push_back(index);
      menu.items.push_back({dungeon_title(dungeon), 0,
                            dungeon.bottomless ? "bottomless" : counted(dungeon.floor_count(), "floor")});
    }
    ++index;
  }
  if (offered.size() == 1) return 0;
  const std::optional<std::size_t> choice = choose(terminal, backdrop, menu);
  if (!choice) return std::nullopt;
  return offered[*choice];
}

// Play starts in a game's first dungeon, and dungeons know each other by name. Rotating keeps their order, so
// picking the game's own first dungeon later gives back the game as it was.
Game starting_in(Game game, int dungeon) {
  if (dungeon == 0) return game;
  const int count = static_cast<int>(game.dungeons.size());
  std::rotate(game.dungeons.begin(), game.dungeons.begin() + dungeon, game.dungeons.end());
  std::map<FloorKey, Board> floors;
  for (auto& carried : game.floors) {
    FloorKey key = carried.first;
    key.dungeon = (key.dungeon + count - dungeon) % count;
    floors.emplace(key, std::move(carried.second));
  }
  game.floors = std::move(floors);
  return game;
}

// Counted from 1, as text for the `level` setting.
std::optional<std::string> ask_stage(Terminal& terminal, const Painter& backdrop, const Run& run,
                                     int dungeon) {
  const int present = run.state().stage_index;
  if (run.campaign().is_endless())
    return ask_text(terminal, backdrop,
                    {"Pick a stage", "Start again on which floor?", std::to_string(present + 1)});
  if (const std::optional<World>& world = run.state().world) {
    const std::vector<Dungeon>& dungeons = run.campaign().game().dungeons;
    const Dungeon& chosen = dungeons[slot(dungeon)];
    if (dungeons.size() > 1 && !chosen.bottomless && chosen.floor_count() == 1) return "1";
    const std::string question =
        fmt::format("Start again on which floor of {}{}?", dungeon_title(chosen),
                    chosen.bottomless ? "" : fmt::format(", from 1 to {}", chosen.floor_count()));
    return ask_text(
        terminal, backdrop,
        {"Pick a stage", question, std::to_string(world->floor.dungeon == dungeon ? present + 1 : 1)});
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
  const std::optional<int> dungeon = ask_dungeon(player.terminal, backdrop, run);
  if (!dungeon) return std::nullopt;
  const std::optional<std::string> level = ask_stage(player.terminal, backdrop, run, *dungeon);
  if (!level) return std::nullopt;
  std::optional<Sitting> sitting;
  player.attempt("start there", [&] {
    const Game& game = run.campaign().game();
    Overrides settings = run.campaign().overrides();
    settings.set("level", *level);
    // The floors that a saved endless game carries are counted from where that run began.
    sitting = Sitting{Run(std::make_shared<const Campaign>(
        game.endless ? game.reseeded(game.endless->seed) : starting_in(game, *dungeon), settings,
        run.campaign().outset()))};
  });
  return sitting;
}

}  // namespace grotto::ui
