#pragma once

#include "edit/survey.hpp"
#include "terminal/board_view.hpp"
#include "terminal/widgets.hpp"

namespace grotto::editor {

enum class Overlay : std::uint8_t { None, Solution, OutOfReach, Fallen };

inline constexpr std::array<std::string_view, 4> kOverlayNames{"", "solution", "out of reach", "fallen"};

// "Beatable in 34 steps (easy, 2/10)"
ui::Span verdict_in_words(const Verdict& verdict, Difficulty difficulty);

// Marks the cells of the area that are in the window and have no highlight yet.
void mark_area(ui::Highlights& highlights, Area area, ui::Rect window, ui::Highlight highlight);

// What the editor shows over the draft.
struct Insight {
  // The verdict and the problems, in one line.
  ui::Span summary(const std::vector<std::string>& problems) const;
  ui::Scene scene(const Board& board) const;
  // Adds to the highlights, within the window.
  void mark(ui::Highlights& highlights, ui::Rect window) const;

  // Nothing while the solver works.
  std::optional<Survey> survey;
  Overlay overlay = Overlay::None;
  // The solution, while it is being watched.
  std::optional<Snapshot> film;
  // A zone, while it is being drawn.
  std::optional<Area> outline;
};

}  // namespace grotto::editor
