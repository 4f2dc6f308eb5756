#include "tui/widgets/story_card.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tui/widgets/widgets.hpp"

namespace grotto::ui {
namespace {

constexpr int kStoryWidth = 60;
// The status and the frame.
constexpr Size kAroundStory{4, 6};

}  // namespace

void show_story(Terminal& terminal, const Painter& backdrop, const std::string& title,
                const std::string& story) {
  int first = 0;
  int rows = 0;
  bool has_more = false;
  const Painter card = [&](Canvas& canvas) {
    const int width = std::min(kStoryWidth, canvas.size().width - kAroundStory.width);
    const std::vector<std::string> lines = wrapped(trim(story), width);
    const int left = std::max(0, static_cast<int>(lines.size()) - first);
    const int most = canvas.size().height - kAroundStory.height;
    rows = std::min(left, most);
    has_more = left > rows;
    const Rect room = draw_box(canvas, {width, rows}, title, kTitle,
                               rows + 4 > most ? Placement::Bottom : Placement::Middle);
    for (int row = 0; row < rows; ++row)
      canvas.text(room.origin + Point{0, row}, lines[to_index(first + row)]);
    draw_footer(canvas, room, has_more ? "Space for more, Esc skips" : "Any key goes on");
  };
  terminal.ignore_held_key();
  for (;; first += rows) {
    const std::optional<Key> key = next_key(terminal, backdrop, card);
    if (!key || !has_more || !(key->is(' ') || key->is(Key::Down) || key->is(Key::PageDown))) return;
  }
}

}  // namespace grotto::ui
