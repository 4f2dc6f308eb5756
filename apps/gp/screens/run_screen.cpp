#include "gp/screens/run_screen.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "gp/screens/new_run.hpp"
#include "gp/screens/options_screen.hpp"
#include "gp/screens/score_screens.hpp"
#include "gp/screens/stage_picker.hpp"
#include "text/inventory_views.hpp"
#include "tui/play/play_screen.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

// So that a kill or a power cut costs only a few steps. Saving a larger board would be felt as a pause.
constexpr std::chrono::seconds kLongestUnsaved{3};
constexpr int kLargestSavedInPlay = 40'000;

class RunScreen {
 public:
  RunScreen(Player& player, Lobby& lobby, ActiveRun active)
      : player_(player),
        lobby_(lobby),
        run_(std::move(active.run)),
        keeper_(player.records, run_, std::move(active.origin)),
        screen_(player.terminal, player.options, run_,
                {.keeper = active.is_stored ? &keeper_ : nullptr,
                 .shows_borders = player.shows_borders,
                 .saves_after = run_.state().board.terrain.size().area() <= kLargestSavedInPlay
                                    ? std::optional(kLongestUnsaved)
                                    : std::nullopt}) {}

  Departure play() {
    std::optional<Departure> departure;
    player_.play_safely(screen_.play(), [&] {
      while (!departure) departure = play_on();
    });
    return *departure;
  }

  // The run that the player chose to go on to.
  std::optional<ActiveRun> take_next() { return std::move(next_); }

 private:
  std::optional<Departure> play_on() {
    screen_.play().say(fmt::to_string(fmt::join(std::exchange(player_.failures, {}), "\n")), Tone::Bad);
    switch (screen_.run()) {
      case Request::ShowMenu: return pause();
      case Request::NoteDeath: player_.write_record(run_); return std::nullopt;
      case Request::ShowEnding: return finish(screen_.play().ending().value());
      default: return leave(Departure::Quit);
    }
  }

  // Nothing if the run cannot be saved, and the player would rather stay.
  std::optional<Departure> leave(Departure departure) {
    const bool is_safe = player_.secure(screen_.play());
    player_.write_record(run_);
    if (is_safe) return departure;
    const bool leaves = confirm(player_.terminal, screen_.backdrop(), "Not saved",
                                player_.failures.back() + "\n\nLeave anyway?");
    return leaves || player_.terminal.is_quitting() ? std::optional(departure) : std::nullopt;
  }

  Departure finish(const Ending& ending) {
    if (!ending.failure.empty()) player_.failures.push_back(ending.failure);
    player_.write_record(run_);
    if (!ending.is_ranked && !run_.campaign().generates_floors()) return Departure::ToMenu;
    next_ = show_result(player_, screen_.backdrop(), lobby_, ending);
    return Departure::Finished;
  }

  std::optional<Departure> change_stage() {
    // Leaving comes first, so that the stage list finds this stage as it stands.
    if (!leave(Departure::ToMenu)) return std::nullopt;
    next_ = pick_stage(player_, screen_.backdrop(), lobby_, run_);
    return next_ ? std::optional(Departure::ToMenu) : std::nullopt;
  }

  std::optional<Departure> change_class() {
    const std::optional<std::string> hero_class = ask_class(player_.terminal, lobby_.level().catalog());
    if (!hero_class) return std::nullopt;
    // Leaving comes first, so that this run's kills count in the next.
    if (!leave(Departure::ToMenu)) return std::nullopt;
    player_.attempt("start again", [&] { next_ = lobby_.start({SeedChoice::Same, hero_class}); });
    return Departure::ToMenu;
  }

  std::optional<Departure> pause() {
    enum Choice : char32_t {
      Resume = 'p',
      Restart = 'r',
      Pick = 'l',
      Reclass = 'c',
      Achievements = 'a',
      GiveUp = 'g',
      Configure = 'o',
      MainMenu = 'm',
      Quit = 'q'
    };
    Menu menu{.title = "Paused",
              .items = {{"Resume", Resume, "Esc"}, {"Restart the stage", Restart}, {"Pick a stage", Pick}}};
    const Catalog& catalog = run_.campaign().catalog();
    if (catalog.classes.size() > 1) menu.items.push_back({"Start again as another class", Reclass});
    if (catalog.has_achievements()) menu.items.push_back({"Achievements", Achievements});
    menu.items.insert(
        menu.items.end(),
        {{"Give up", GiveUp}, {"Options", Configure}, {"Main menu", MainMenu}, {"Save and quit", Quit}});
    const std::optional<std::size_t> choice = choose(player_.terminal, screen_.backdrop(), menu);
    const char32_t unanswered = player_.terminal.is_quitting() ? Quit : Resume;
    switch (choice ? menu.items[*choice].key : unanswered) {
      case Reclass: return change_class();
      case Achievements: screen_.play().handle(Command::Achievements); break;
      case Restart: screen_.play().handle(Command::Restart); break;
      case Pick: return change_stage();
      case GiveUp: screen_.play().give_up(); break;
      case Configure: edit_options(player_, screen_.backdrop()); break;
      case MainMenu: return leave(Departure::ToMenu);
      case Quit: return leave(Departure::Quit);
      default: break;
    }
    return std::nullopt;
  }

  Player& player_;
  Lobby& lobby_;
  Run run_;
  RunKeeper keeper_;
  PlayScreen screen_;
  std::optional<ActiveRun> next_;
};

}  // namespace

Departure play_run(Player& player, Lobby& lobby, ActiveRun active) {
  for (;;) {
    RunScreen screen(player, lobby, std::move(active));
    const Departure departure = screen.play();
    std::optional<ActiveRun> next = screen.take_next();
    if (!next) return departure;
    active = std::move(*next);
  }
}

}  // namespace grotto::ui
