#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "edit/draft/line_merge.hpp"

namespace grotto {

// A .board is a grid with TOML below it. A .game and a catalog are TOML throughout.
enum class Syntax : std::uint8_t { Board, Toml };

struct Merge {
  std::string text;
  std::vector<Conflict> conflicts;
};

// One text with the changes that each side made to the base. None of them need be valid. The text has
// `sides[n]` for the nth conflict, and mine for those beyond.
Merge merge_texts(Syntax syntax, const ThreeTexts& texts, std::span<const Side> sides = {});

// Where a stage of one text of a game is in another, however the stages were moved.
std::optional<std::size_t> follow_stage(std::string_view before, std::string_view after, std::size_t stage);

}  // namespace grotto
