#pragma once

#include <deque>
#include <string>

#include "run/run.hpp"
#include "terminal/board_view.hpp"
#include "terminal/eyesight.hpp"
#include "terminal/options.hpp"
#include "terminal/terminal.hpp"
#include "terminal/viewport.hpp"

namespace grotto::ui {

// What a screen adds to the picture of a run.
struct Overlay {
  Highlights highlights{};
  // Takes the bottom row when the player is being asked or told something.
  std::string prompt{};
  // Takes it otherwise, if the screen is tall enough.
  std::string reminder{};
  // What the view follows, if not the hero.
  std::optional<Point> focus{};
  Ranking ranking = Ranking::Unassisted;
  // Describes the focus, under the board. With no focus, the signs beside the hero show there.
  std::string caption{};
  bool shows_borders = false;
  // The prompt stays while steps are taken, so it must leave a row for their messages.
  bool is_prompt_lasting = false;
  // Named in the status when the reminder does not show.
  std::string help_key{};
};

// The status, the board and the latest messages.
class RunView {
 public:
  // Refers to all three.
  RunView(const Terminal& terminal, const Options& options, const Run& run);

  void say(std::string text, Style style = kPlain);
  // Call after a step, or after going back: tells what happened, and introduces a new stage.
  // `refusal` is what refusal_in_words said of the action before it was played.
  void catch_up(const std::string& refusal = {});
  void forget_messages() { messages_.clear(); }
  // Forgets the messages and introduces the stage again.
  void start_stage();

  void draw(Canvas& canvas, const Overlay& overlay);
  // When to draw again, if the view is still scrolling.
  std::optional<Instant> next_frame() const;
  // Whether the hero was last drawn above the middle of the screen, or on it.
  bool hero_is_high() const { return hero_is_high_; }

 private:
  struct Message {
    std::string text;
    Style style;
    // For where the text does not fit.
    std::string brief{};
  };

  void tell_tidings(const std::string& refusal);
  void draw_messages(Canvas& canvas, Rect area) const;
  int rows_of_news(int width) const;
  std::vector<std::string> caption_lines(const Overlay& overlay, Size room) const;
  void draw_cells(Canvas& canvas, Rect area, const Theme& theme, const Overlay& overlay);

  const Terminal& terminal_;
  const Options& options_;
  const Run& run_;
  int arrived_at_ = 0;
  Recollection recollection_;
  Viewport viewport_;
  Instant drawn_at_;
  std::deque<Message> messages_;
  // The latest message may take room from the board until the next step.
  bool has_news_ = false;
  bool hero_is_high_ = true;
};

// How long a step lasts when the clock, and not a key, brings it on.
Duration step_duration(const Settings& settings);

}  // namespace grotto::ui
