#include "gp/main_menu.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "cli/program_names.hpp"
#include "formats/endless_game.hpp"
#include "formats/level_file.hpp"
#include "gp/level_list.hpp"
#include "gp/options_screen.hpp"
#include "gp/outset.hpp"
#include "gp/replay_viewer.hpp"
#include "gp/run_screen.hpp"
#include "gp/score_screens.hpp"
#include "terminal/widgets.hpp"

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
      player_.show_troubles(paint_title);
      selected = choose(player_.terminal, paint_title, menu(saves, selected)).value_or(Quit);
      if (selected == Quit) return;
      Departure departure = Departure::ToMenu;
      player_.attempt("play", [&] {
        if (std::optional<Sitting> sitting = open(selected)) {
          departure = play_run(player_, std::move(*sitting));
          selected = Continue;
        }
      });
      if (departure == Departure::Quit) return;
    }
  }

 private:
  enum Choice : std::size_t { Continue, Games, EndlessDungeon, Daily, Caves, Scores, Configure, Quit };

  std::optional<std::vector<SaveEntry>> known_saves() {
    try {
      return player_.store.saves();
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  static Menu menu(const std::optional<std::vector<SaveEntry>>& saves, std::size_t selected) {
    const std::string latest = !saves           ? "unreadable"
                               : saves->empty() ? "no saved run"
                                                : elided(saves->front().title, 16);
    return {.title = "Grotto",
            .items = {{"Continue", 'c', latest},
                      {"Games", 'g', "drawn levels"},
                      {"Endless", 'e', "dungeon floors"},
                      {"Daily", 'd', daily_seed()},
                      {"Caves", 'v', "in real time"},
                      {"Scores"},
                      {"Options", 'o', " "},
                      {"Quit", 'q', " "}},
            .selected = selected,
            .footer = "Arrows move, Enter chooses"};
  }

  std::optional<Sitting> open(std::size_t choice) {
    switch (choice) {
      case Continue: return pick_save();
      case Games: return pick_level();
      case EndlessDungeon: return pick_seed(FloorKind::Dungeon);
      case Daily: return begin(builtin_endless(FloorKind::Dungeon, daily_seed()));
      case Caves: return pick_seed(FloorKind::Cave);
      case Scores: return browse_scores(player_, paint_title);
      default: edit_options(player_, paint_title); return std::nullopt;
    }
  }

  std::optional<Sitting> begin(Game game) const {
    const std::size_t classes = game.catalog().classes.size();
    std::optional<std::string> hero_class = classes == 0 ? "" : player_.hero_class.value_or("");
    if (classes > 1 && !player_.hero_class) hero_class = ask_class(player_.terminal, game.catalog());
    if (!hero_class) return std::nullopt;
    return set_out(player_, std::move(game), settings_, *hero_class);
  }

  std::optional<Sitting> pick_seed(FloorKind kind) {
    const std::string offered = fresh_seed();
    const std::optional<std::string> typed =
        ask_text(player_.terminal, paint_title,
                 {"Seed", "Any number or word. The same seed gives the same floors.", offered});
    if (!typed) return std::nullopt;
    return begin(builtin_endless(kind, trim(*typed).empty() ? offered : printable(trim(*typed))));
  }

  std::optional<Sitting> pick_save() {
    const std::vector<SaveEntry> saves = player_.store.saves();
    Menu list{.title = "Continue",
              .text = saves.empty() ? "No run is saved. One that you leave is kept here." : ""};
    for (const SaveEntry& save : saves)
      list.items.push_back({fmt::format("{}, stage {}", save.title, save.stage), 0, format_time(save.when)});
    const std::optional<std::size_t> choice =
        saves.size() == 1 ? 0 : choose(player_.terminal, paint_title, list);
    if (!choice) return std::nullopt;
    const SaveId id = saves[*choice].id;
    try {
      return Sitting{player_.store.resume(id), id};
    } catch (const InputError& error) {
      if (confirm(player_.terminal, paint_title, "Delete this save?", error.what())) player_.store.forget(id);
      return std::nullopt;
    }
  }

  std::optional<Sitting> pick_level() {
    Menu list{.title = "Games"};
    std::map<std::size_t, Path> files;
    for (const LevelShelf& shelf : level_shelves()) {
      list.items.push_back({.label = shelf.title, .is_heading = true});
      for (const Path& file : shelf.files) {
        files[list.items.size()] = file;
        list.items.push_back(
            {file.filename().string(), 0, file.filename() == "tutorial.game" ? "start here" : ""});
      }
    }
    if (files.empty())
      list.text = as_installed("There are no levels in ./games or ./boards. Draw one with: gc name.board");
    const std::optional<std::size_t> choice = choose(player_.terminal, paint_title, list);
    if (!choice) return std::nullopt;
    const Path& file = files[*choice];
    if (is_replay(file)) return watch_replay(player_, read_sound_replay(read_text(file), file));
    Warnings warnings;
    Game game = load_level(file, warnings);
    player_.troubles = warnings.lines();
    return begin(std::move(game));
  }

  Player& player_;
  const Overrides& settings_;
};

}  // namespace

void show_main_menu(Player& player, const Overrides& settings) { MainMenu(player, settings).run(); }

}  // namespace grotto::ui
