#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>

#include "formats/catalog/rows.hpp"
#include "formats/source_file.hpp"
#include "model/game.hpp"

namespace grotto {

// Which stage of the old text a stage began as, if any.
using StageOrigin = std::optional<std::size_t>;

// The [rules] of a game's text, which lie under those of each stage.
Overrides shared_settings(std::string_view text);

// The rows in the files that the `catalog` at the top of a game's text names. Throws InputError.
std::set<RowName> linked_rows(std::string_view text, const SourceFile& file);

// The text of `old`, changed to say `game`, whose stages must have the shared rules. A stage takes its
// comments and unknown keys with it. Nothing if the result does not read back as `game`.
std::optional<std::string> rewrite_game(std::string_view old_text, const SourceFile& file, const Game& old,
                                        const Game& game, std::span<const StageOrigin> origins);

}  // namespace grotto
