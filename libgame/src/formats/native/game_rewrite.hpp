#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/catalog/rows.hpp"
#include "formats/source_file.hpp"
#include "model/game.hpp"

namespace grotto {

// For each stage, which stage of the old text it began as, if any.
using StageOrigins = std::vector<std::optional<std::size_t>>;

StageOrigins stages_in_place(const Game& game);
// Each stage's part of the old game's proof. Empty if that is not in parts.
std::vector<std::string> parts_by_origin(const Game& old, const StageOrigins& origins);

inline SharedCatalog catalog_of(const Game& game) {
  return game.boards.empty() ? game.own_catalog : game.boards.front().catalog;
}

// The [rules] of a game's text, which lie under those of each stage.
Overrides shared_settings(std::string_view text);

// The rows in the files that the `catalog` at the top of a game's text names. Throws InputError.
std::set<RowName> linked_rows(std::string_view text, const SourceFile& file);

// The text of `old`, changed to say `game`, whose stages must have the shared rules. A stage takes its
// comments and unknown keys with it. Throws InputError if the result does not read back as `game`.
std::string rewrite_game(std::string_view old_text, const SourceFile& file, const Game& old, const Game& game,
                         const StageOrigins& origins);
// The step of that which changes the stages. It opens no file, and reads nothing back.
std::string redrawn_stages(std::string_view old_text, const Game& old, const Game& game,
                           const StageOrigins& origins);

}  // namespace grotto
