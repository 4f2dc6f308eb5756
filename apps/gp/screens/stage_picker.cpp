#include "gp/screens/stage_picker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "gp/screens/replay_viewer.hpp"
#include "text/narration.hpp"
#include "text/phrases.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

// Its index in the level. With one dungeon, or none, there is nothing to ask.
std::optional<int> ask_dungeon(Terminal& terminal, const Painter& backdrop, const Campaign& level,
                               const std::string& present) {
  if (!level.is_world()) return 0;
  Menu menu{.title = "Pick a stage", .text = "Start again where?"};
  std::vector<int> offered;
  int index = 0;
  for (const Dungeon& dungeon : level.game().dungeons) {
    if (dungeon.name == present) menu.selected = offered.size();
    if (!level.is_only_a_pool(index)) {
      offered.push_back(index);
      menu.items.push_back(
          {dungeon.title(), 0, dungeon.bottomless ? "bottomless" : counted(dungeon.floor_count(), "floor")});
    }
    ++index;
  }
  if (offered.size() == 1) return 0;
  const std::optional<std::size_t> choice = choose(terminal, backdrop, menu);
  if (!choice) return std::nullopt;
  return offered[*choice];
}

// Counted from 1, as text for the `level` setting.
std::optional<std::string> ask_floor(Terminal& terminal, const Painter& backdrop, const Campaign& level,
                                     int dungeon, int offered) {
  if (level.is_endless())
    return ask_text(terminal, backdrop,
                    {"Pick a stage", "Start again on which floor?", std::to_string(offered)});
  const Dungeon& chosen = level.game().dungeons[to_index(dungeon)];
  if (level.game().dungeons.size() > 1 && !chosen.bottomless && chosen.floor_count() == 1) return "1";
  const std::string question =
      fmt::format("Start again on which floor of {}{}?", chosen.title(),
                  chosen.bottomless ? "" : fmt::format(", from 1 to {}", chosen.floor_count()));
  return ask_text(terminal, backdrop, {"Pick a stage", question, std::to_string(offered)});
}

// With what is solved, and what in par.
std::optional<ActiveRun> pick_drawn_stage(Player& player, const Painter& backdrop, Lobby& lobby,
                                          int present) {
  const std::vector<Board>& boards = lobby.level().game().boards;
  std::vector<StageMark> marks(boards.size());
  std::string progress;
  player.attempt("read your bests", [&] {
    marks = lobby.marks();
    progress = lobby.progress();
  });
  Menu menu{
      .title = "Pick a stage", .text = capitalised(progress), .footer = "Enter plays, → shows your best"};
  // For each item of the menu.
  std::vector<int> stages;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    if (const std::string chapter = story_of(boards[index]).chapter; !chapter.empty())
      menu.items.push_back({.label = chapter, .is_heading = true});
    if (index == to_index(present)) menu.selected = menu.items.size();
    const StageMark& mark = marks[index];
    const char sign = mark.best && mark.best->is_in_par() ? '*' : mark.is_solved ? '+' : ' ';
    menu.items.push_back(
        {fmt::format("{:>2} {} {}", index + 1, sign, boards[index].credits.name), 0, mark.words});
    stages.resize(menu.items.size(), static_cast<int>(index));
  }
  std::optional<ActiveRun> active;
  while (const std::optional<MenuChoice> choice =
             active ? std::nullopt : choose_or_turn(player.terminal, backdrop, menu)) {
    menu.selected = choice->item;
    const int stage = stages[choice->item];
    if (choice->turn == 0)
      player.attempt("start there", [&] { active = lobby.pick(0, std::to_string(stage + 1)); });
    if (choice->turn > 0 && marks[to_index(stage)].best) {
      player.attempt("open the replay", [&] {
        if (std::optional<Run> taken = watch_replay(player, lobby.best_replay(stage)))
          active = lobby.take_over(std::move(*taken));
      });
    }
    player.show_failures(backdrop);
  }
  return active;
}

}  // namespace

std::optional<ActiveRun> pick_stage(Player& player, const Painter& backdrop, Lobby& lobby, const Run& run) {
  const Campaign& level = lobby.level();
  const RunState& state = run.state();
  if (!level.generates_floors()) return pick_drawn_stage(player, backdrop, lobby, state.stage_index);
  const std::string& present = run.campaign().graph().dungeon(state.floor.dungeon).name;
  const std::optional<int> dungeon = ask_dungeon(player.terminal, backdrop, level, present);
  if (!dungeon) return std::nullopt;
  const int offered = level.graph().dungeon(*dungeon).name == present ? state.stage_index + 1 : 1;
  const std::optional<std::string> floor = ask_floor(player.terminal, backdrop, level, *dungeon, offered);
  if (!floor) return std::nullopt;
  std::optional<ActiveRun> active;
  player.attempt("start there", [&] { active = lobby.pick(*dungeon, *floor); });
  return active;
}

}  // namespace grotto::ui
