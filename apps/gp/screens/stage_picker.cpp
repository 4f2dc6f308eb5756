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

std::optional<ActiveRun> pick_floor(Player& player, const Painter& backdrop, Lobby& lobby, const Run& run) {
  const std::vector<StartingDungeon> dungeons = lobby.starting_dungeons();
  const std::string& present = run.campaign().graph().dungeon(run.state().floor.dungeon).name;
  Menu menu{.title = "Pick a stage", .text = "Start again where?"};
  for (const StartingDungeon& dungeon : dungeons) {
    if (dungeon.name == present) menu.selected = menu.items.size();
    menu.items.push_back(
        {dungeon.title, 0, dungeon.floors ? counted(*dungeon.floors, "floor") : "bottomless"});
  }
  const std::optional<std::size_t> choice =
      dungeons.size() == 1 ? 0 : choose(player.terminal, backdrop, menu);
  if (!choice) return std::nullopt;
  const StartingDungeon& chosen = dungeons[*choice];
  const std::string question =
      fmt::format("Start again on which floor{}{}?", chosen.title.empty() ? "" : " of " + chosen.title,
                  chosen.floors ? fmt::format(", from 1 to {}", *chosen.floors) : "");
  const std::string offered = std::to_string(chosen.name == present ? run.state().stage_index + 1 : 1);
  const std::optional<std::string> floor =
      dungeons.size() > 1 && chosen.floors == 1
          ? "1"
          : ask_text(player.terminal, backdrop, {"Pick a stage", question, offered});
  std::optional<ActiveRun> active;
  if (floor) player.attempt("start there", [&] { active = lobby.pick(chosen.index, *floor); });
  return active;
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
  return lobby.level().stage_count() > 0 ? pick_drawn_stage(player, backdrop, lobby, run.state().stage_index)
                                         : pick_floor(player, backdrop, lobby, run);
}

}  // namespace grotto::ui
