#include "gp/instance_screen.hpp"

#include <fmt/format.h>

#include "cli/program_names.hpp"
#include "gp/score_screens.hpp"
#include "terminal/play_screen.hpp"

namespace grotto::ui {
namespace {

constexpr std::chrono::milliseconds kTimeBetweenLooks{8};

class RemoteCompany final : public Company {
 public:
  RemoteCompany(instance::Guest& guest, std::string invitation)
      : guest_(guest), invitation_(std::move(invitation)) {}

  bool submit(Action action) override {
    guest_.send(action);
    has_chosen_ = guest_.run().state().stage->settings.clock == Clock::Turn;
    return false;
  }
  bool catch_up() override {
    const bool has_stepped = guest_.follow();
    has_chosen_ = has_chosen_ && !has_stepped;
    return has_stepped;
  }
  std::optional<Instant> next_news() const override { return now() + kTimeBetweenLooks; }
  void switch_hero() override {}
  bool let_go_back() override { return false; }
  bool has_broken_up() const override { return guest_.ending().has_value(); }

  std::string prompt() const override {
    const BoardState& board = guest_.run().state().board;
    switch (board.leader().presence) {
      case Presence::Fallen: return "You have fallen, and return on the next stage";
      case Presence::Away: return "Move to come back";
      case Presence::Here: break;
      default: return "Waiting for the others to leave the stage";
    }
    if (!invitation_.empty() && board.hero_count == 1) return invitation_;
    return fmt::format("You are hero {} of {}{}", guest_.hero() + 1,
                       std::max(board.hero_count, guest_.hero() + 1),
                       has_chosen_ ? "; waiting for the others" : "");
  }

 private:
  instance::Guest& guest_;
  std::string invitation_;
  bool has_chosen_ = false;
};

}  // namespace

std::string play_instance(Player& player, instance::Guest& guest, std::optional<Hosting> hosting) {
  Run& run = guest.run();
  RemoteCompany company(guest, hosting ? hosting->invitation : "");
  PlayScreen screen(player.terminal, player.options, run, player.shows_borders,
                    hosting ? "invite or end" : "leave");
  screen.share_with(company);
  const auto keep_save = [&] {
    if (!hosting || run.state().steps == 0) return false;
    run.set_players(hosting->host.players());
    return player.attempt("save",
                          [&] { hosting->save = player.store.save(run, hosting->save, wall_time()); });
  };
  const auto leaves = [&] {
    return confirm(
        player.terminal, screen.backdrop(), hosting ? "End the instance" : "Leave",
        hosting ? hosting->invitation + "\n\nThe game goes on meanwhile. End it for everyone, and save?"
                : "Leave? You can return to your hero.");
  };

  Interruption interruption = Interruption::NewStage;
  while ((interruption = screen.play()) == Interruption::NewStage ||
         (interruption == Interruption::Paused && !leaves())) {
    if (interruption == Interruption::NewStage) keep_save();
  }
  while (guest.follow()) {
  }
  if (player.record)
    player.attempt("write the replay", [&] { write_atomically(*player.record, write_replay(record(run))); });
  if (run.state().status == Status::Playing)
    return as_installed(keep_save() ? "Saved; gp host --continue opens it again."
                                    : guest.ending().value_or(""));

  if (hosting) {
    player.attempt("store the score", [&] {
      player.store.keep(run, signature(player.options), wall_time());
      if (hosting->save) player.store.forget(*hosting->save);
    });
  }
  const bool has_won = run.state().status == Status::Won;
  std::string result = fmt::format(
      "{} with {} points.", has_won ? "The party wins" : "The whole party has fallen,", run.state().total());
  tell(player.terminal, screen.backdrop(), has_won ? "Victory" : "Defeat", result);
  return result;
}

}  // namespace grotto::ui
