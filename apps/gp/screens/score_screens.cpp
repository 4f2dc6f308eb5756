#include "gp/screens/score_screens.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "gp/screens/new_run.hpp"
#include "gp/screens/options_screen.hpp"
#include "gp/screens/replay_viewer.hpp"
#include "play/stage_choice.hpp"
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

  void add(const ScoreEntry& entry, std::string label, std::string detail) {
    entries[menu.items.size()] = entry;
    menu.items.push_back({std::move(label), 0, std::move(detail)});
  }
};

std::string result_in_words(const ScoreEntry& entry) {
  if (!entry.has_replay) return "no replay";
  return entry.status == Status::Won ? counted(entry.steps, "step") : fmt::format("stage {}", entry.stage);
}

std::optional<ActiveRun> open_entries(Player& player, const Painter& backdrop, ScoreList list) {
  if (list.entries.empty()) {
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
      player.attempt("open the replay",
                     [&] { taken = watch_replay(player, player.store.replay(list.entries[*choice].id)); });
    if (taken) return taken;
  }
}

void add_ranking(ScoreList& list, const std::vector<ScoreEntry>& entries, std::optional<RunId> own) {
  int rank = 0;
  for (const ScoreEntry& entry : entries) {
    if (entry.id == own) list.menu.selected = list.menu.items.size();
    list.add(entry, fmt::format("{:>2}. {:>6}  {}", ++rank, entry.total, entry.name), result_in_words(entry));
  }
}

void offer_new_runs(ScoreList& list, Player& player, const Campaign& campaign) {
  const auto offer = [&](MenuItem item, const std::function<std::shared_ptr<const Campaign>()>& next) {
    list.starts[list.menu.items.size()] = [&player, next] {
      return ActiveRun{Run(for_play(next(), player.store, player.failures))};
    };
    list.menu.items.push_back(std::move(item));
  };
  offer({"Play again", 'a'}, [&campaign] { return afresh(campaign); });
  if (has_use_for_seeds(campaign))
    offer({"Play a new seed", 'n'}, [&campaign] { return on_seed(campaign, fresh_seed()); });
}

// `list` may hold rows already, which come before the scores.
std::optional<ActiveRun> show_leaderboard(Player& player, const Painter& backdrop, const Leaderboard& board,
                                          std::optional<RunId> own = {}, ScoreList list = {}) {
  list.menu.title = "Leaderboard: " + board.title;
  player.attempt("read the scores", [&] {
    add_ranking(list, player.store.scores(board.id, Ranking::Unassisted), own);
    const std::vector<ScoreEntry> assisted = player.store.scores(board.id, Ranking::Assisted);
    if (!assisted.empty()) list.menu.items.push_back({.label = "Assisted", .is_heading = true});
    add_ranking(list, assisted, own);
  });
  return open_entries(player, backdrop, std::move(list));
}

std::optional<ActiveRun> show_recent_runs(Player& player, const Painter& backdrop) {
  ScoreList list{{.title = "Latest runs"}};
  player.attempt("read the runs", [&] {
    for (const ScoreEntry& entry : player.store.recent_runs()) {
      const std::string_view ending = entry.status == Status::Playing ? "gave up" : name_of(entry.status);
      list.add(entry, fmt::format("{}: {}, {}", entry.title, ending, entry.total), format_time(entry.when));
    }
  });
  return open_entries(player, backdrop, std::move(list));
}

void sign_score(Player& player, const Painter& backdrop, const Prompt& prompt, RunId kept) {
  const std::string name(trim(ask_text(player.terminal, backdrop, prompt).value_or("")));
  if (name.empty() || name == prompt.initial) return;
  player.attempt("store the name", [&] { player.store.rename(kept, name); });
  player.options.name = name;
  player.remember_options();
}

}  // namespace

std::optional<ActiveRun> show_result(Player& player, const Painter& backdrop, const Run& run,
                                     const Ending& ending) {
  const std::optional<RunId> kept = ending.entry;
  const std::string title = run.state().status == Status::Won ? "Victory! You won" : "The run is over";
  if (!kept) {
    tell(player.terminal, backdrop, title,
         fmt::format("{}\n\n{}", ending.summary, fmt::join(player.failures, "\n")));
    return std::nullopt;
  }
  ScoreList list;
  offer_new_runs(list, player, run.campaign());
  if (!ending.is_ranked) {
    list.menu.title = title;
    list.menu.text = ending.summary;
    list.menu.footer = "Enter chooses, Esc closes";
    ScoreEntry own;
    own.id = *kept;
    list.add(own, "Watch the replay", "");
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
  return show_leaderboard(player, backdrop,
                          {leaderboard_of(run.campaign()), run.campaign().game().credits.name}, kept,
                          std::move(list));
}

std::optional<ActiveRun> browse_scores(Player& player, const Painter& backdrop) {
  std::vector<Leaderboard> boards;
  if (!player.attempt("read the scores", [&] { boards = player.store.leaderboards(); })) return std::nullopt;
  Menu menu{.title = "Scores", .text = boards.empty() ? "No scores yet. Win a game to make one." : ""};
  for (const Leaderboard& board : boards) menu.items.push_back({board.title});
  menu.items.push_back({"Latest runs"});
  while (const std::optional<std::size_t> choice = choose(player.terminal, backdrop, menu)) {
    menu.selected = *choice;
    std::optional<ActiveRun> taken = *choice < boards.size()
                                         ? show_leaderboard(player, backdrop, boards[*choice])
                                         : show_recent_runs(player, backdrop);
    if (taken) return taken;
  }
  return std::nullopt;
}

}  // namespace grotto::ui
