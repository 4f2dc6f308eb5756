#include "gp/screens/replay_viewer.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "play/session/playback.hpp"
#include "tui/play/run_view.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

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
        playback_(replay, player.shows_borders),
        view_(player.terminal, player.options) {}

  std::optional<Run> watch() {
    for (Stopwatch stopwatch;;) {
      terminal_.draw(backdrop());
      const bool is_shown = !terminal_.is_too_small();
      const Input input = terminal_.read(earliest(
          is_shown ? stopwatch.after(playback_.time_to_next_tick()) : std::nullopt, view_.next_frame()));
      if (const Duration elapsed = stopwatch.lap(); is_shown) playback_.tick(elapsed);
      if (input.kind == InputKind::Quit) return std::nullopt;
      if (input.kind != InputKind::Key) continue;
      if (input.key.is(Key::Escape) || input.key.is('q')) return std::nullopt;
      if (std::optional<Run> run = input.key.is('t') ? playback_.take_over() : std::nullopt) return run;
      obey(input.key);
    }
  }

 private:
  Painter backdrop() {
    return [this](Canvas& canvas) {
      View view = playback_.view();
      const std::string full =
          fmt::format("{}  {}  t take over  ? keys  Esc close", view.prompt,
                      playback_.is_running() ? "Space pause  ↑↓ speed" : "Space play  ←→ step");
      view.prompt = display_width(full) <= canvas.size().width ? full : view.prompt + "  ? keys  Esc";
      view_.draw(canvas, view);
    };
  }

  void ask_step() {
    const auto text = ask_text(terminal_, backdrop(),
                               {"Go to", fmt::format("Which step, from 0 to {}?", playback_.length())});
    if (const std::optional<std::int64_t> step = parse_integer(text.value_or(""))) {
      playback_.pause();
      playback_.seek(*step);
    } else if (text && !trim(*text).empty()) {
      playback_.say("That is not a number; g asks again.");
    }
  }

  void obey(Key key) {
    const int length = playback_.length();
    const int tenth = std::max(1, length / 10);
    if (key.code >= '0' && key.code <= '9')
      return playback_.seek(std::int64_t{length} * (key.code - '0') / 10);
    switch (key.code) {
      case ' ':
      case 'p': return playback_.pause_or_play();
      case Key::Right:
      case '.': return playback_.step_by(1);
      case Key::Left:
      case Key::Backspace:
      case 'u':
      case ',': return playback_.step_by(-1);
      case Key::Up:
      case '+':
      case '=': return playback_.change_speed(1);
      case Key::Down:
      case '-': return playback_.change_speed(-1);
      case Key::PageDown: return playback_.seek(playback_.position() + tenth);
      case Key::PageUp: return playback_.seek(playback_.position() - tenth);
      case Key::Home: return playback_.seek(0);
      case Key::End: return playback_.seek(length);
      case 'g': return ask_step();
      case 'v': return playback_.show_or_hide_borders();
      case Key::F1:
      case '?': return show_keys(terminal_, "Replay", kReplayKeyHelp);
      default: break;
    }
  }

  Terminal& terminal_;
  Playback playback_;
  RunView view_;
};

}  // namespace

std::optional<Run> watch_replay(Player& player, const Replay& replay) {
  return ReplayViewer(player, replay).watch();
}

}  // namespace grotto::ui
