#include "gp/replay_viewer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "terminal/run_view.hpp"
#include "terminal/travel_words.hpp"
#include "terminal/widgets.hpp"

namespace grotto::ui {
namespace {

constexpr std::array kReplaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0};
constexpr int kUsualSpeed = 2;
// A turn has no length of its own.
constexpr std::chrono::milliseconds kReplayedTurn{200};

constexpr auto kReplayKeyHelp = std::to_array<KeyHelp>({{"Space", "pause or play"},
                                                        {"Left Right", "one step"},
                                                        {"Up Down", "faster, slower (+ -)"},
                                                        {"PgUp PgDn", "a tenth back, on"},
                                                        {"Home End", "the start, the end"},
                                                        {"0-9, g", "go to a tenth, a step"},
                                                        {"t", "take over from here"},
                                                        {"v", "show or hide borders"},
                                                        {"Esc", "close"}});

class ReplayViewer {
 public:
  ReplayViewer(Player& player, const Replay& replay)
      : terminal_(player.terminal),
        replay_(replay),
        run_(replay.campaign),
        view_(player.terminal, player.options, run_),
        due_(now() + pace()),
        shows_borders_(player.shows_borders) {}

  std::optional<Sitting> watch() {
    for (;;) {
      terminal_.draw(backdrop());
      const Input input =
          terminal_.read(earliest(is_running() ? std::optional(due_) : std::nullopt, view_.next_frame()));
      if (input.kind == InputKind::Quit) return std::nullopt;
      if (input.kind == InputKind::Key) {
        if (input.key.is(Key::Escape) || input.key.is('q')) return std::nullopt;
        if (input.key.is('t') && run_.state().status == Status::Playing) break;
        obey(input.key);
      }
      if (is_running() && now() >= due_) seek(position() + 1);
    }
    // The moves so far may be someone else's.
    run_.mark_assisted();
    run_.mark_taken_over();
    return Sitting{run_};
  }

 private:
  int position() const { return run_.state().steps; }
  int length() const { return static_cast<int>(replay_.moves.size()); }
  bool at_end() const { return position() >= length() || run_.state().status != Status::Playing; }
  bool is_running() const { return !paused_ && !at_end() && !terminal_.is_too_small(); }

  Duration pace() const {
    const Settings& settings = run_.state().stage->settings;
    const Duration usual = settings.clock == Clock::Realtime ? step_duration(settings) : kReplayedTurn;
    return std::chrono::duration_cast<Duration>(usual / kReplaySpeeds[slot(speed_)]);
  }

  Painter backdrop() {
    return [this](Canvas& canvas) {
      const std::string state = at_end()  ? "end"
                                : paused_ ? "paused"
                                          : fmt::format("x{}", kReplaySpeeds[slot(speed_)]);
      const std::string status = fmt::format("Replay {}/{} {}", position(), length(), state);
      const std::string full =
          fmt::format("{}  {}  t take over  ? keys  Esc close", status,
                      paused_ || at_end() ? "Space play  ←→ step" : "Space pause  ↑↓ speed");
      view_.draw(canvas,
                 {.prompt = display_width(full) <= canvas.size().width ? full : status + "  ? keys  Esc",
                  .ranking = replay_.ranking,
                  .shows_borders = shows_borders_,
                  .is_prompt_lasting = true});
    };
  }

  void seek(std::int64_t step) {
    const int target = static_cast<int>(std::clamp<std::int64_t>(step, 0, length()));
    const bool jumps = target != position() + 1;
    run_.rewind_to(target);
    std::string refusal;
    while (position() < target && !at_end()) {
      const PartyMove& move = replay_.moves[slot(position())];
      refusal = refusal_in_words(run_, move[0]);
      run_.play(move);
    }
    if (jumps) view_.forget_messages();
    view_.catch_up(refusal);
    // As a message, since a card would stop the replay.
    for (const Event& event : run_.events()) {
      if (event.kind == EventKind::Story) view_.say(run_.state().stage->board.story, kAccent);
    }
    due_ = now() + pace();
  }

  void step_by(int steps) {
    paused_ = true;
    seek(position() + steps);
  }

  void change_speed(int change) {
    speed_ = std::clamp(speed_ + change, 0, static_cast<int>(kReplaySpeeds.size()) - 1);
    due_ = std::min(due_, now() + pace());
  }

  void ask_step() {
    const auto text =
        ask_text(terminal_, backdrop(), {"Go to", fmt::format("Which step, from 0 to {}?", length())});
    if (const std::optional<std::int64_t> step = parse_integer(text.value_or(""))) {
      paused_ = true;
      seek(*step);
    } else if (text && !trim(*text).empty()) {
      view_.say("That is not a number; g asks again.", kAccent);
    }
  }

  void obey(Key key) {
    const int tenth = std::max(1, length() / 10);
    if (key.code >= '0' && key.code <= '9') return seek(std::int64_t{length()} * (key.code - '0') / 10);
    switch (key.code) {
      case ' ':
      case 'p':
        paused_ = !paused_ && !at_end();
        if (at_end()) seek(0);
        break;
      case Key::Right:
      case '.': return step_by(1);
      case Key::Left:
      case Key::Backspace:
      case 'u':
      case ',': return step_by(-1);
      case Key::Up:
      case '+':
      case '=': return change_speed(1);
      case Key::Down:
      case '-': return change_speed(-1);
      case Key::PageDown: return seek(position() + tenth);
      case Key::PageUp: return seek(position() - tenth);
      case Key::Home: return seek(0);
      case Key::End: return seek(length());
      case 'g': return ask_step();
      case 'v': shows_borders_ = !shows_borders_ && run_.state().stage->has_characters(); break;
      case 't': return view_.say("The run is over here. Step back to take over.", kAccent);
      case Key::F1:
      case '?': return show_keys(terminal_, "Replay", kReplayKeyHelp);
      default: break;
    }
  }

  Terminal& terminal_;
  const Replay& replay_;
  Run run_;
  RunView view_;
  int speed_ = kUsualSpeed;
  bool paused_ = false;
  Instant due_;
  bool shows_borders_;
};

}  // namespace

std::optional<Sitting> watch_replay(Player& player, const Replay& replay) {
  return ReplayViewer(player, replay).watch();
}

}  // namespace grotto::ui
