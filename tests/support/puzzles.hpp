#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include "formats/native/board_file.hpp"
#include "sim/glyph_rows.hpp"
#include "support/scene.hpp"

namespace grotto::testing {

// Tiles for rules to speak of: the objects B and C, the ground x and y, and the mark m. P is a crate on a
// goal.
inline constexpr std::string_view kToyTiles = R"(
[legend]
P = ["goal", "crate"]
[[tile]]
name = "crate"
glyph = "B"
[[tile]]
name = "cask"
glyph = "C"
[[tile]]
name = "goal"
glyph = "x"
layer = "ground"
[[tile]]
name = "moss"
glyph = "y"
layer = "ground"
[[tile]]
name = "mist"
glyph = "m"
layer = "mark"
)";

inline constexpr std::string_view kPush = "[ > hero | crate ] -> [ > hero | > crate ]\n";

// `more` follows the mechanic's rules, so it may hold further keys of it, and then other tables.
inline std::string toy_text(const Rows& rows, std::string_view rules, std::string_view more = {}) {
  return fmt::format(
      "{}\n\n[board]\nwidth = {}\nheight = {}\n[[mechanic]]\nname = 'toy'\nrules = '''\n{}\n'''\n{}\n{}",
      fmt::join(rows, "\n"), rows.front().size(), rows.size(), rules, more, kToyTiles);
}

inline Board board_in(const std::string& text, const Assignments& settings) {
  Warnings warnings;
  Board board = read_playable_board(text, "toy.board", warnings);
  for (const std::string& assignment : settings) board.settings.assign(assignment, {"test"});
  return board;
}

inline Board toy_board(const Rows& rows, std::string_view rules, std::string_view more = {},
                       const Assignments& settings = {}) {
  return board_in(toy_text(rows, rules, more), settings);
}

inline Scene toy(const Rows& rows, std::string_view rules, std::string_view more = {},
                 const Assignments& settings = {}) {
  return Scene(toy_board(rows, rules, more, settings));
}

// `mechanics` is the inside of a TOML list.
inline std::string stock_text(const Rows& rows, std::string_view mechanics, std::string_view more = {}) {
  return fmt::format("{}\n\n[board]\nwidth = {}\nheight = {}\nmechanics = [{}]\n{}\n", fmt::join(rows, "\n"),
                     rows.front().size(), rows.size(), mechanics, more);
}

inline Scene stock(const Rows& rows, std::string_view mechanics,
                   const Assignments& settings = {"preset=puzzle"}, std::string_view more = {}) {
  return Scene(board_in(stock_text(rows, mechanics, more), settings));
}

inline Rows ground_of(const Scene& scene) {
  return layer_rows(scene.state, LayerId::Ground, *scene.stage.board);
}
inline Rows marks_of(const Scene& scene) {
  return layer_rows(scene.state, LayerId::Mark, *scene.stage.board);
}

}  // namespace grotto::testing
