#pragma once

#include "edit/verdicts/board_analysis.hpp"
#include "play/view/scene.hpp"
#include "text/tabbed_list.hpp"

namespace grotto::edit {

enum class Overlay : std::uint8_t { None, Solution, OutOfReach, Fallen, Idle };

inline constexpr std::array<std::string_view, 5> kOverlayNames{"", "solution", "out of reach", "fallen",
                                                               "idle"};

inline constexpr const char* kSolving = "Solving...";

// "Beatable, par 34 (easy, 2/10)"
Paragraph verdict_in_words(const BoardAnalysis& analysis);

// What is known of the board on show.
struct Findings {
  // The verdict and the problems, in one line.
  Paragraph summary() const;
  // The same, and all that follows it, in paragraphs.
  std::string in_full() const;
  // Null unless the board is known to be beatable.
  const Moves* solution() const {
    return result && result->verdict.answer == Answer::Beatable ? &result->verdict.moves : nullptr;
  }
  // Adds to the highlights, within the window.
  void mark(Highlights& highlights, Overlay overlay, Area window) const;

  std::vector<std::string> problems;
  // Nothing while the solver works.
  std::optional<BoardAnalysis> result;
};

}  // namespace grotto::edit
