#include "gp/screens/main_menu.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "cli/program_names.hpp"
#include "formats/native/endless_game.hpp"
#include "gp/screens/level_list.hpp"
#include "gp/screens/new_run.hpp"
#include "gp/screens/options_screen.hpp"
#include "gp/screens/replay_viewer.hpp"
#include "gp/screens/run_screen.hpp"
#include "gp/screens/score_screens.hpp"
#include "play/progress/daily.hpp"
#include "storage/database.hpp"
#include "storage/level_file.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

void paint_title(Canvas& canvas) {
  constexpr std::array<std::string_view, 3> kLogo{"╔═╗ ╦═╗ ╔═╗ ╔╦╗ ╔╦╗ ╔═╗", "║ ╦ ╠╦╝ ║ ║  ║   ║  ║ ║",
                                                  "╚═╝ ╩╚═ ╚═╝  ╩   ╩  ╚═╝"};
  constexpr int kRowsAboveMiddle = 10;
  int row = canvas.size().height / 2 - kRowsAboveMiddle;
  if (row < 0) return;
  for (const std::string_view line : kLogo) canvas.centred_text(row++, line, kTitle);
  canvas.centred_text(row, "dungeons, caves and diamonds", kFaint);
}

class MainMenu {
 public:
  MainMenu(Player& player, const Overrides& settings) : player_(player), settings_(settings) {}

  void run() {
    std::size_t selected = Continue;
    for (;;) {
      // A store that cannot be read is reported when the player asks for what is in it.
      const std::optional<std::vector<SaveEntry>> saves = known_saves();
      if (selected == Continue && (!saves || saves->empty())) selected = Games;
      player_.show_failures(paint_title);
      selected = choose(player_.terminal, paint_title, menu(saves, selected)).value_or(Quit);
      if (selected == Quit) return;
      Departure departure = Departure::ToMenu;
      player_.attempt("play", [&] {
        lobby_.reset();
        if (std::optional<ActiveRun> active = open(selected)) {
          if (!lobby_) lobby_.emplace(Lobby::of(player_.records, active->run));
          departure = play_run(player_, *lobby_, std::move(*active));
          selected = Continue;
        }
      });
      if (departure == Departure::Quit) return;
    }
  }

 private:
  enum Choice : std::size_t { Continue, Games, EndlessDungeon, Today, Caves, Scores, Configure, Quit };

  std::optional<std::vector<SaveEntry>> known_saves() {
    try {
      return player_.records.saves();
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  // What the store says of today's daily, or else the fallback.
  template <typename Ask>
  std::string of_the_daily(Ask ask, std::string fallback) {
    try {
      const Game game = builtin_endless(FloorKind::Dungeon, daily_seed());
      return ask(Daily(player_.records, game), player_.records.today());
    } catch (const InputError&) {
      return fallback;
    }
  }

  std::optional<ActiveRun> begin_daily() {
    const std::string share = of_the_daily([](Daily daily, Day today) { return daily.share(today); }, "");
    if (!share.empty()) {
      player_.daily_share = share;
      if (!confirm(player_.terminal, paint_title, "Today's daily is done",
                   share + "\n\nPlay it again, for practice?"))
        return std::nullopt;
    }
    return begin(builtin_endless(FloorKind::Dungeon, daily_seed()));
  }

  Menu menu(const std::optional<std::vector<SaveEntry>>& saves, std::size_t selected) {
    const std::string latest = !saves              ? "unreadable"
                               : saves->empty()    ? "no saved run"
                               : saves->size() > 1 ? counted(std::ssize(*saves), "saved run")
                                                   : elided(saves->front().title, 24);
    return {
        .title = "Grotto",
        .items = {{"Continue", 'c', latest},
                  {"Games", 'g', "drawn levels"},
                  {"Endless", 'e', "dungeon floors"},
                  {"Daily", 'd', of_the_daily([](Daily daily, Day) { return daily.status(); }, daily_seed())},
                  {"Random cave", 'v', "in real time"},
                  {"Scores"},
                  {"Options", 'o', " "},
                  {"Quit", 'q', " "}},
        .selected = selected,
        .footer = "Arrows move, Enter chooses"};
  }

  std::optional<ActiveRun> open(std::size_t choice) {
    switch (choice) {
      case Continue: return pick_save();
      case Games: return pick_level();
      case EndlessDungeon: return pick_seed(FloorKind::Dungeon);
      case Today: return begin_daily();
      case Caves: return pick_seed(FloorKind::Cave);
      case Scores: return taken_over(browse_scores(player_, paint_title));
      default: edit_options(player_, paint_title); return std::nullopt;
    }
  }

  static std::optional<ActiveRun> taken_over(std::optional<Run> run) {
    return run ? std::optional(ActiveRun{std::move(*run)}) : std::nullopt;
  }

  std::optional<ActiveRun> begin(Game game) {
    const RunSetup setup{game.catalog().classes.empty() ? "" : player_.hero_class.value_or("")};
    lobby_.emplace(player_.records, std::make_shared<const Campaign>(std::move(game), settings_, setup));
    return enter_level(player_, paint_title, *lobby_, player_.hero_class ? AsksClass::No : AsksClass::Yes);
  }

  std::optional<ActiveRun> pick_seed(FloorKind kind) {
    const std::string offered = fresh_seed();
    const std::optional<std::string> typed =
        ask_text(player_.terminal, paint_title,
                 {"Seed", "Any number or word. The same seed gives the same floors.", offered});
    if (!typed) return std::nullopt;
    return begin(builtin_endless(kind, trim(*typed).empty() ? offered : printable(trim(*typed))));
  }

  std::optional<ActiveRun> pick_save() {
    const std::vector<SaveEntry> saves = player_.records.saves();
    Menu list{.title = "Continue",
              .text = saves.empty() ? "No run is saved. One that you leave is kept here." : ""};
    if (saves.size() > 1) list.footer = "Enter continues, ← deletes";
    for (const SaveEntry& save : saves)
      list.items.push_back(
          {fmt::format("{}, stage {}", save.label(), save.stage_index + 1), 0, format_time(save.when)});
    std::optional<MenuChoice> choice = MenuChoice{};
    if (saves.size() != 1) {
      do {
        choice = choose_or_turn(player_.terminal, paint_title, list);
      } while (choice && choice->turn > 0);
    }
    if (!choice) return std::nullopt;
    const std::string& id = saves[choice->item].key;
    if (choice->turn < 0) {
      if (confirm(player_.terminal, paint_title, "Delete this save?", list.items[choice->item].label))
        player_.records.forget(id);
      return std::nullopt;
    }
    try {
      return player_.records.resume(id);
    } catch (const DatabaseError&) {
      // The save itself may be sound.
      throw;
    } catch (const InputError& error) {
      if (confirm(player_.terminal, paint_title, "Delete this save?", error.what()))
        player_.records.forget(id);
      return std::nullopt;
    }
  }

  std::optional<ActiveRun> pick_level() {
    Menu list{.title = "Games"};
    std::map<std::size_t, Path> files;
    for (const LevelGroup& group : level_groups(player_.records)) {
      list.items.push_back({.label = group.title, .is_heading = true});
      for (const ListedLevel& level : group.levels) {
        files[list.items.size()] = level.file;
        list.items.push_back({.label = level.title, .detail = level.progress, .about = level.about});
      }
    }
    if (files.empty())
      list.text = as_installed("There are no levels in ./games or ./boards. Draw one with: gc name.board");
    const std::optional<std::size_t> choice = choose(player_.terminal, paint_title, list);
    if (!choice) return std::nullopt;
    const Path& file = files[*choice];
    if (is_replay(file)) return taken_over(watch_replay(player_, read_sound_replay(read_text(file), file)));
    Warnings warnings;
    Game game = load_level(file, warnings);
    player_.failures = warnings.lines();
    return begin(std::move(game));
  }

  Player& player_;
  const Overrides& settings_;
  // Of the level that was picked last.
  std::optional<Lobby> lobby_;
};

}  // namespace

void show_main_menu(Player& player, const Overrides& settings) { MainMenu(player, settings).run(); }

}  // namespace grotto::ui
