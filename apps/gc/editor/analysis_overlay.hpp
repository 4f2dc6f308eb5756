#pragma once

#include "edit/verdicts/board_analysis.hpp"
#include "tui/draw/board_view.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::editor {

enum class Overlay : std::uint8_t { None, Solution, OutOfReach, Fallen, Idle };

inline constexpr std::array<std::string_view, 5> kOverlayNames{"", "solution", "out of reach", "fallen",
                                                               "idle"};

// "Beatable, par 34 (easy, 2/10)"
ui::Span verdict_in_words(const Verdict& verdict, bool is_par_proved, std::optional<Difficulty> difficulty);

// Marks the cells of the area that are in the window and have no highlight yet.
void mark_area(Highlights& highlights, Area area, ui::Rect window, Highlight highlight);

// What the editor shows over the draft.
struct AnalysisOverlay {
  // The verdict and the problems, in one line.
  ui::Span summary(const std::vector<std::string>& problems) const;
  // The same, and all that follows it, in paragraphs.
  std::string in_full(const std::vector<std::string>& problems) const;
  Scene scene(const Board& board) const;
  // Adds to the highlights, within the window.
  void mark(Highlights& highlights, ui::Rect window) const;

  // Nothing while the solver works.
  std::optional<BoardAnalysis> result;
  Overlay overlay = Overlay::None;
  // The solution, while it is being watched.
  std::optional<Snapshot> playback;
  // A zone, while it is being drawn.
  std::optional<Area> outline;
};

}  // namespace grotto::editor
