#include "gp/score_screens.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "base/text.hpp"
#include "gp/options_screen.hpp"
#include "gp/replay_viewer.hpp"
#include "terminal/widgets.hpp"

namespace grotto::ui {
namespace {

// A menu in which some rows stand for scores.
struct ScoreList {
  Menu menu;
  std::map<std::size_t, ScoreEntry> entries{};

  void add(const ScoreEntry& entry, std::string label, std::string detail) {
    entries[menu.items.size()] = entry;
    menu.items.push_back({std::move(label), 0, std::move(detail)});
  }
};

std::string achievement(const ScoreEntry& entry) {
  if (!entry.has_replay) return "no replay";
  return entry.status == Status::Won ? counted(entry.steps, "step") : fmt::format("stage {}", entry.stage);
}

std::optional<Sitting> open_entries(Player& player, const Painter& backdrop, ScoreList list) {
  if (list.entries.empty()) {
    list.menu.text = "Nothing yet. A run shows here once it has ended.";
  } else {
    list.menu.footer = "Enter watches, Esc closes";
  }
  list.menu.items.push_back({"Close", 'q'});
  for (;;) {
    player.show_troubles(backdrop);
    const std::optional<std::size_t> choice = choose(player.terminal, backdrop, list.menu);
    if (!choice || !list.entries.contains(*choice)) return std::nullopt;
    list.menu.selected = *choice;
    std::optional<Sitting> taken;
    player.attempt("open the replay",
                   [&] { taken = watch_replay(player, player.store.replay(list.entries[*choice].id)); });
    if (taken) return taken;
  }
}

void add_ranking(ScoreList& list, const std::vector<ScoreEntry>& entries, std::optional<RunId> own) {
  int rank = 0;
  for (const ScoreEntry& entry : entries) {
    if (entry.id == own) list.menu.selected = list.menu.items.size();
    list.add(entry, fmt::format("{:>2}. {:>6}  {}", ++rank, entry.total, entry.name), achievement(entry));
  }
}

std::optional<Sitting> show_leaderboard(Player& player, const Painter& backdrop, const Leaderboard& board,
                                        std::optional<RunId> own = {}) {
  ScoreList list{{.title = "Leaderboard: " + board.title}};
  player.attempt("read the scores", [&] {
    add_ranking(list, player.store.scores(board.id, Ranking::Unassisted), own);
    const std::vector<ScoreEntry> assisted = player.store.scores(board.id, Ranking::Assisted);
    if (!assisted.empty()) list.menu.items.push_back({.label = "Assisted", .is_heading = true});
    add_ranking(list, assisted, own);
  });
  return open_entries(player, backdrop, std::move(list));
}

std::optional<Sitting> show_recent_runs(Player& player, const Painter& backdrop) {
  ScoreList list{{.title = "Latest runs"}};
  player.attempt("read the runs", [&] {
    for (const ScoreEntry& entry : player.store.recent_runs()) {
      const std::string_view ending = entry.status == Status::Playing ? "gave up" : name_of(entry.status);
      list.add(entry, fmt::format("{}: {}, {}", entry.title, ending, entry.total), format_time(entry.when));
    }
  });
  return open_entries(player, backdrop, std::move(list));
}

std::string result_summary(const Run& run) {
  const RunState& state = run.state();
  std::string text = fmt::format("Score: {}", state.total());
  if (state.time_bonus > 0) text += fmt::format(", with {} for time", state.time_bonus);
  if (run.ranking() == Ranking::Assisted) text += " (assisted)";
  const std::string place =
      state.world ? state.stage->board.credits.name : fmt::format("Stage {}", state.stage_index + 1);
  return text +
         fmt::format("\n{}, {}, {}", place, counted(state.diamonds, "diamond"), counted(state.steps, "step"));
}

void sign_score(Player& player, const Painter& backdrop, const Prompt& prompt, RunId kept) {
  const std::string name(trim(ask_text(player.terminal, backdrop, prompt).value_or("")));
  if (name.empty() || name == prompt.initial) return;
  player.attempt("store the name", [&] { player.store.rename(kept, name); });
  player.options.name = name;
  player.remember_options();
}

}  // namespace

std::string signature(const Options& options) {
  if (!options.name.empty()) return options.name;
  const char* const user = std::getenv("USER");
  return user != nullptr && *user != '\0' ? user : "player";
}

std::optional<Sitting> show_result(Player& player, const Painter& backdrop, const Run& run,
                                   std::optional<RunId> kept) {
  const std::string title = run.state().status == Status::Won ? "Victory! You won" : "The run is over";
  if (!kept) {
    tell(player.terminal, backdrop, title,
         fmt::format("{}\n\n{}", result_summary(run), fmt::join(player.troubles, "\n")));
    return std::nullopt;
  }
  sign_score(player, backdrop,
             {title, result_summary(run) + "\n\nYour name:", signature(player.options), kLongestName,
              "Enter signs, Esc keeps the name"},
             *kept);
  Leaderboard board{.title = run.campaign().game().credits.name};
  if (!player.attempt("read the scores", [&] { board.id = player.store.enrol(run.campaign()); }))
    return std::nullopt;
  return show_leaderboard(player, backdrop, board, kept);
}

std::optional<Sitting> browse_scores(Player& player, const Painter& backdrop) {
  std::vector<Leaderboard> boards;
  if (!player.attempt("read the scores", [&] { boards = player.store.leaderboards(); })) return std::nullopt;
  Menu menu{.title = "Scores", .text = boards.empty() ? "No scores yet. Win a game to make one." : ""};
  for (const Leaderboard& board : boards) menu.items.push_back({board.title});
  menu.items.push_back({"Latest runs"});
  while (const std::optional<std::size_t> choice = choose(player.terminal, backdrop, menu)) {
    menu.selected = *choice;
    std::optional<Sitting> taken = *choice < boards.size()
                                       ? show_leaderboard(player, backdrop, boards[*choice])
                                       : show_recent_runs(player, backdrop);
    if (taken) return taken;
  }
  return std::nullopt;
}

}  // namespace grotto::ui
