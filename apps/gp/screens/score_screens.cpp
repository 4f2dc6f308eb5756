#include "gp/screens/score_screens.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "gp/screens/options_screen.hpp"
#include "gp/screens/replay_viewer.hpp"
#include "play/progress/stage_choice.hpp"
#include "text/run_text.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

// A menu in which some rows stand for scores.
struct ScoreList {
  Menu menu;
  std::map<std::size_t, ScoreEntry> entries{};
  // The rows that start a run.
  std::map<std::size_t, std::function<ActiveRun()>> starts{};
  // Null where the scores are of any game.
  const Lobby* lobby = nullptr;

  void add(const ScoreEntry& entry, std::string label, std::string detail) {
    entries[menu.items.size()] = entry;
    menu.items.push_back({std::move(label), 0, std::move(detail)});
  }
};

std::string result_in_words(const ScoreEntry& entry) {
  if (entry.old_rank > 0) return "no replay";
  return entry.status == Status::Won ? counted(entry.steps, "step")
         : entry.stage > 0           ? fmt::format("stage {}", entry.stage)
                                     : entry.place;
}

std::optional<ActiveRun> open_entries(Player& player, const Painter& backdrop, ScoreList list) {
  if (list.entries.empty() && list.starts.empty()) {
    list.menu.text = "Nothing yet. A run shows here once it has ended.";
  } else if (list.menu.footer.empty()) {
    list.menu.footer = "Enter watches, Esc closes";
  }
  list.menu.items.push_back({"Close", 'q'});
  for (;;) {
    player.show_failures(backdrop);
    const std::optional<std::size_t> choice = choose(player.terminal, backdrop, list.menu);
    if (!choice || (!list.entries.contains(*choice) && !list.starts.contains(*choice))) return std::nullopt;
    list.menu.selected = *choice;
    std::optional<ActiveRun> taken;
    if (list.starts.contains(*choice))
      player.attempt("start again", [&] { taken = list.starts[*choice](); });
    else
      player.attempt("open the replay", [&] {
        if (std::optional<Run> run = watch_replay(player, player.records.replay(list.entries[*choice].key)))
          taken = list.lobby != nullptr ? list.lobby->take_over(std::move(*run)) : ActiveRun{std::move(*run)};
      });
    if (taken) return taken;
  }
}

void add_scores(ScoreList& list, const Leaderboard& board, const std::string& own = {}) {
  list.menu.title = "Leaderboard: " + board.title;
  int rank = 0;
  Ranking ranking = Ranking::Unassisted;
  for (const ScoreEntry& entry : board.scores) {
    if (std::exchange(ranking, entry.ranking) != entry.ranking) {
      list.menu.items.push_back({.label = "Assisted", .is_heading = true});
      rank = 0;
    }
    if (entry.key == own) list.menu.selected = list.menu.items.size();
    list.add(entry, fmt::format("{:>2}. {:>6}  {}", ++rank, entry.total, entry.name), result_in_words(entry));
  }
}

ScoreList ways_on(Lobby& lobby, const Ending& ending) {
  ScoreList list{.menu = {}, .lobby = &lobby};
  const auto offer = [&](MenuItem item, std::function<ActiveRun()> next) {
    list.starts[list.menu.items.size()] = std::move(next);
    list.menu.items.push_back(std::move(item));
  };
  if (ending.unsolved) {
    const std::string stage = std::to_string(*ending.unsolved + 1);
    offer({"Go on to stage " + stage, 'g'}, [&lobby, stage] { return lobby.pick(0, stage); });
  }
  offer({"Play again", 'a'}, [&lobby] { return lobby.start({SeedChoice::Same}); });
  if (has_use_for_seeds(lobby.level()))
    offer({"Play a new seed", 'n'}, [&lobby] { return lobby.start({SeedChoice::Fresh}); });
  return list;
}

std::optional<ActiveRun> show_recent_runs(Player& player, const Painter& backdrop) {
  ScoreList list{{.title = "Latest runs"}};
  player.attempt("read the runs", [&] {
    for (const ScoreEntry& entry : player.records.recent_runs()) {
      list.add(entry,
               fmt::format("{}: {}, {}", with_version(entry.title, entry.version_name), entry.outcome(),
                           entry.total),
               format_time(entry.when));
    }
  });
  return open_entries(player, backdrop, std::move(list));
}

void sign_score(Player& player, const Painter& backdrop, const Prompt& prompt, const std::string& kept) {
  const std::string name(trim(ask_text(player.terminal, backdrop, prompt).value_or("")));
  if (name.empty() || name == prompt.initial) return;
  player.attempt("store the name", [&] { player.records.rename(kept, name); });
  player.options.name = name;
  player.remember_options();
}

}  // namespace

std::optional<ActiveRun> show_result(Player& player, const Painter& backdrop, Lobby& lobby,
                                     const Ending& ending) {
  const std::optional<std::string>& kept = ending.entry;
  const std::string title = ending.standing == Standing::Finished  ? "Victory! You won"
                            : ending.standing == Standing::PartWon ? "The last stage is cleared"
                                                                   : "The run is over";
  if (!kept && !ending.failure.empty()) {
    tell(player.terminal, backdrop, title,
         fmt::format("{}\n\n{}", ending.summary, fmt::join(player.failures, "\n")));
    return std::nullopt;
  }
  ScoreList list = ways_on(lobby, ending);
  if (!kept || !ending.is_ranked || ending.unsolved) {
    list.menu.title = title;
    list.menu.text = ending.summary;
    list.menu.footer = "Enter chooses, Esc closes";
    if (kept) list.add(ScoreEntry::read(*kept, ""), "Watch the replay", "");
    return open_entries(player, backdrop, std::move(list));
  }
  sign_score(player, backdrop,
             {title, ending.summary + "\n\nYour name:", player_name(player.options), kLongestName,
              "Enter signs, Esc keeps the name"},
             *kept);
  if (!ending.share.empty()) {
    player.daily_share = ending.share;
    tell(player.terminal, backdrop, "Today's daily",
         ending.share + "\n\nThis is printed when you quit, to paste to friends.");
  }
  player.attempt("read the scores",
                 [&] { add_scores(list, player.records.leaderboard(*ending.contest), *kept); });
  return open_entries(player, backdrop, std::move(list));
}

std::optional<Run> browse_scores(Player& player, const Painter& backdrop) {
  std::vector<Leaderboard> boards;
  if (!player.attempt("read the scores", [&] { boards = player.records.leaderboards(); }))
    return std::nullopt;
  Menu menu{.title = "Scores", .text = boards.empty() ? "No scores yet. Win a game to make one." : ""};
  for (const Leaderboard& board : boards) menu.items.push_back({board.title});
  menu.items.push_back({"Latest runs"});
  while (const std::optional<std::size_t> choice = choose(player.terminal, backdrop, menu)) {
    menu.selected = *choice;
    ScoreList list;
    if (*choice < boards.size()) add_scores(list, boards[*choice]);
    std::optional<ActiveRun> taken = *choice < boards.size() ? open_entries(player, backdrop, std::move(list))
                                                             : show_recent_runs(player, backdrop);
    if (taken) return std::move(taken->run);
  }
  return std::nullopt;
}

}  // namespace grotto::ui
