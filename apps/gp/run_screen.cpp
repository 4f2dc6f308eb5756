#include "gp/run_screen.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "gp/options_screen.hpp"
#include "gp/outset.hpp"
#include "gp/score_screens.hpp"
#include "gp/stage_picker.hpp"
#include "terminal/belongings.hpp"
#include "terminal/play_screen.hpp"

namespace grotto::ui {
namespace {

class RunScreen {
 public:
  RunScreen(Player& player, Sitting sitting)
      : player_(player),
        run_(std::move(sitting.run)),
        save_(sitting.save),
        screen_(player.terminal, player.options, run_, player.shows_borders),
        hot_seat_(run_, player.options.keys.name_for(Command::Hint)) {
    if (run_.state().board.hero_count > 1) screen_.share_with(hot_seat_);
  }

  Departure play() {
    std::optional<Departure> departure;
    while (!departure) {
      if (!player_.troubles.empty()) screen_.warn(fmt::to_string(fmt::join(player_.troubles, "\n")));
      player_.troubles.clear();
      switch (screen_.play()) {
        case Interruption::NewStage: save(); break;
        case Interruption::Won: departure = finish(keep()); break;
        case Interruption::Died: departure = mourn(); break;
        case Interruption::Paused: departure = pause(); break;
        case Interruption::Quit: departure = leave(Departure::Quit); break;
      }
    }
    return *departure;
  }

  // The run that the player chose to go on to.
  std::optional<Sitting> take_next() { return std::move(next_); }

 private:
  bool is_over() const { return run_.state().status != Status::Playing; }

  void credit_kills() {
    if (!run_.is_taken_over() && run_.campaign().catalog().has_achievements())
      player_.attempt("store the achievements", [&] { player_.store.add_kills(run_); });
  }

  void save() {
    if (run_.state().steps == 0) return forget_save();
    credit_kills();
    player_.attempt("save", [&] { save_ = player_.store.save(run_, save_, wall_time()); });
  }

  void forget_save() {
    if (save_) player_.attempt("remove the save", [&] { player_.store.forget(*save_); });
    save_.reset();
  }

  void write_record() {
    if (player_.record)
      player_.attempt("write the replay",
                      [&] { write_atomically(*player_.record, write_replay(record(run_))); });
  }

  std::optional<RunId> keep() {
    write_record();
    credit_kills();
    std::optional<RunId> kept;
    player_.attempt("store the score",
                    [&] { kept = player_.store.keep(run_, signature(player_.options), wall_time()); });
    return kept;
  }

  Departure leave(Departure departure) {
    write_record();
    // Death ends an endless run. Any other can be taken up again at the start of its stage.
    if (is_over() && is_bottomless(run_)) return departure;
    if (is_over()) run_.restart_stage();
    save();
    return departure;
  }

  Departure finish(std::optional<RunId> kept) {
    const bool ranked = run_.state().status == Status::Won || is_bottomless(run_);
    if (kept) forget_save();
    if (!ranked) return Departure::ToMenu;
    next_ = show_result(player_, screen_.backdrop(), run_, kept);
    return Departure::Finished;
  }

  std::optional<Departure> mourn() {
    const bool endless = is_bottomless(run_);
    death_ = keep();
    if (endless && death_) forget_save();
    while (is_over()) {
      const AfterDeath choice = screen_.ask_after_death(endless ? "Sign the score" : "Quit");
      if (choice == AfterDeath::Leave) return endless ? finish(death_) : leave(Departure::Quit);
      if (choice != AfterDeath::Menu) continue;
      if (const std::optional<Departure> departure = pause()) return departure;
    }
    if (endless) save();
    return std::nullopt;
  }

  std::optional<Departure> give_up() {
    if (!confirm(player_.terminal, screen_.backdrop(), "Give up", "End this run for good?"))
      return std::nullopt;
    return finish(is_over() ? death_ : keep());
  }

  std::optional<Departure> change_stage() {
    next_ = pick_stage(player_, screen_.backdrop(), run_);
    if (!next_) return std::nullopt;
    // The new run begins with the same kills.
    if (run_.is_taken_over()) next_->run.mark_taken_over();
    return leave(Departure::ToMenu);
  }

  std::optional<Departure> change_class() {
    const Campaign& campaign = run_.campaign();
    const std::optional<std::string> hero_class = ask_class(player_.terminal, campaign.catalog());
    if (!hero_class) return std::nullopt;
    // Leaving comes first, so that this run's kills count in the next.
    const Departure departure = leave(Departure::ToMenu);
    player_.attempt("start again",
                    [&] { next_ = set_out(player_, campaign.game(), campaign.overrides(), *hero_class); });
    return departure;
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
      case Achievements: screen_.show_achievements(); break;
      case Restart: screen_.restart_stage(); break;
      case Pick: return change_stage();
      case GiveUp: return give_up();
      case Configure: edit_options(player_, screen_.backdrop()); break;
      case MainMenu: return leave(Departure::ToMenu);
      case Quit: return leave(Departure::Quit);
      default: break;
    }
    return std::nullopt;
  }

  Player& player_;
  Run run_;
  std::optional<SaveId> save_;
  PlayScreen screen_;
  HotSeat hot_seat_;
  // The entry made for the latest death.
  std::optional<RunId> death_;
  std::optional<Sitting> next_;
};

}  // namespace

Departure play_run(Player& player, Sitting sitting) {
  for (;;) {
    RunScreen screen(player, std::move(sitting));
    const Departure departure = screen.play();
    std::optional<Sitting> next = screen.take_next();
    if (!next) return departure;
    sitting = std::move(*next);
  }
}

}  // namespace grotto::ui
