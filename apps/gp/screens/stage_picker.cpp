#include "gp/screens/stage_picker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "gp/screens/replay_viewer.hpp"
#include "play/records/bests.hpp"
#include "play/stage_choice.hpp"
#include "text/narration.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

// Its index. With one dungeon, or none, there is nothing to ask.
std::optional<int> ask_dungeon(Terminal& terminal, const Painter& backdrop, const Run& run) {
  if (!run.state().world) return 0;
  Menu menu{.title = "Pick a stage", .text = "Start again where?"};
  std::vector<int> offered;
  int index = 0;
  for (const Dungeon& dungeon : run.campaign().game().dungeons) {
    if (index == run.state().floor.dungeon) menu.selected = offered.size();
    if (!run.campaign().is_only_a_pool(index)) {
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
std::optional<std::string> ask_stage(Terminal& terminal, const Painter& backdrop, const Run& run,
                                     int dungeon) {
  const int present = run.state().stage_index;
  if (run.campaign().is_endless())
    return ask_text(terminal, backdrop,
                    {"Pick a stage", "Start again on which floor?", std::to_string(present + 1)});
  const std::vector<Dungeon>& dungeons = run.campaign().game().dungeons;
  const Dungeon& chosen = dungeons[to_index(dungeon)];
  if (dungeons.size() > 1 && !chosen.bottomless && chosen.floor_count() == 1) return "1";
  const std::string question =
      fmt::format("Start again on which floor of {}{}?", chosen.title(),
                  chosen.bottomless ? "" : fmt::format(", from 1 to {}", chosen.floor_count()));
  return ask_text(
      terminal, backdrop,
      {"Pick a stage", question, std::to_string(run.state().floor.dungeon == dungeon ? present + 1 : 1)});
}

// With what is solved, and what in par.
std::optional<ActiveRun> pick_drawn_stage(Player& player, const Painter& backdrop, const Run& run) {
  SignedStore store = player.signed_store();
  Bests bests(store, run.campaign());
  const std::vector<Board>& boards = run.campaign().game().boards;
  std::vector<std::optional<Clearing>> known(boards.size());
  player.attempt("read your bests", [&] { known = bests.all(); });
  Menu menu{
      .title = "Pick a stage", .text = progress_in_words(known), .footer = "Enter plays, → shows your best"};
  // For each item of the menu.
  std::vector<int> stages;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    if (const std::string chapter = story_of(boards[index]).chapter; !chapter.empty())
      menu.items.push_back({.label = chapter, .is_heading = true});
    if (index == to_index(run.state().stage_index)) menu.selected = menu.items.size();
    const std::optional<Clearing>& best = known[index];
    menu.items.push_back({fmt::format("{:>2} {} {}", index + 1,
                                      !best               ? ' '
                                      : best->is_in_par() ? '*'
                                                          : '+',
                                      boards[index].credits.name),
                          0, best ? best_in_words(*best) : ""});
    stages.resize(menu.items.size(), static_cast<int>(index));
  }
  std::optional<ActiveRun> active;
  while (const std::optional<MenuChoice> choice =
             active ? std::nullopt : choose_or_turn(player.terminal, backdrop, menu)) {
    menu.selected = choice->item;
    const int stage = stages[choice->item];
    if (choice->turn == 0)
      player.attempt("start there", [&] { active = ActiveRun{run_from(run, 0, std::to_string(stage + 1))}; });
    if (choice->turn > 0 && known[to_index(stage)])
      player.attempt("open the replay", [&] { active = watch_replay(player, bests.replay(stage)); });
    player.show_failures(backdrop);
  }
  return active;
}

}  // namespace

std::optional<ActiveRun> pick_stage(Player& player, const Painter& backdrop, const Run& run) {
  if (!run.campaign().generates_floors()) return pick_drawn_stage(player, backdrop, run);
  const std::optional<int> dungeon = ask_dungeon(player.terminal, backdrop, run);
  if (!dungeon) return std::nullopt;
  const std::optional<std::string> level = ask_stage(player.terminal, backdrop, run, *dungeon);
  if (!level) return std::nullopt;
  std::optional<ActiveRun> active;
  player.attempt("start there", [&] { active = ActiveRun{run_from(run, *dungeon, *level)}; });
  return active;
}

}  // namespace grotto::ui
