#include "gp/screens/instance_screen.hpp"

#include <fmt/format.h>

#include "cli/program_names.hpp"
#include "tui/play/play_screen.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

constexpr std::chrono::milliseconds kTimeBetweenLooks{8};

class RemoteParty final : public PartyController {
 public:
  RemoteParty(instance::Guest& guest, const std::optional<Hosting>& hosting)
      : guest_(guest),
        host_(hosting ? &hosting->host : nullptr),
        invitation_(hosting ? hosting->invitation : "") {}

  // So that a host's run can be saved at any moment.
  void note_players() {
    if (host_ != nullptr) guest_.run().set_players(host_->players());
  }

  bool submit(Action action) override {
    guest_.send(action);
    has_chosen_ = guest_.run().state().stage->settings.clock == Clock::Turn;
    return false;
  }
  bool catch_up() override {
    const bool has_stepped = guest_.follow();
    if (has_stepped) note_players();
    has_chosen_ = has_chosen_ && !has_stepped;
    return has_stepped;
  }
  std::optional<Duration> time_between_news() const override { return kTimeBetweenLooks; }
  void switch_hero() override {}
  bool may_go_back() const override { return false; }
  void forget_choices() override {}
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
  const instance::Host* host_;
  std::string invitation_;
  bool has_chosen_ = false;
};

}  // namespace

std::string play_instance(Player& player, instance::Guest& guest, std::optional<Hosting> hosting) {
  Run& run = guest.run();
  RemoteParty party(guest, hosting);
  party.note_players();
  RunKeeper keeper(player.records, run, hosting ? hosting->origin : RunOrigin());
  PlayScreen screen(
      player.terminal, player.options, run,
      {.keeper = hosting ? &keeper : nullptr, .party = &party, .shows_borders = player.shows_borders},
      hosting ? "invite or end" : "leave");
  const auto leaves = [&] {
    return confirm(
        player.terminal, screen.backdrop(), hosting ? "End the instance" : "Leave",
        hosting ? hosting->invitation + "\n\nThe game goes on meanwhile. End it for everyone, and save?"
                : "Leave? You can return to your hero.");
  };

  const auto play = [&] {
    while (screen.run() == Request::ShowMenu && !leaves()) {
    }
  };
  hosting ? player.play_safely(screen.play(), play) : play();
  while (guest.follow()) {
  }
  player.write_record(run);
  party.note_players();
  if (run.state().status == Status::Playing) {
    const std::string ending = guest.ending().value_or("");
    if (!hosting || run.is_untouched() || !player.secure(screen.play())) return as_installed(ending);
    if (!ending.empty()) player.failures.push_back(as_installed(ending));
    return as_installed("Saved; gp host --continue opens it again.");
  }

  if (hosting) player.attempt("store the score", [&] { keeper.end(); });
  const bool has_won = run.state().status == Status::Won;
  std::string result = fmt::format(
      "{} with {} points.", has_won ? "The party wins" : "The whole party has fallen,", run.state().total());
  tell(player.terminal, screen.backdrop(), has_won ? "Victory" : "Defeat", result);
  return result;
}

}  // namespace grotto::ui
