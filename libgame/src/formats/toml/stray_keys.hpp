// Keys that are misspelt, or that stand under the wrong header.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/toml/fields.hpp"

namespace grotto {

// "; move it under [board]" for a key that has its home in another table, or nothing.
std::string advice_on_stray(const Fields& table, std::string_view key);

// Excuse this where a glyph was refused, since the grid may be drawn with the one that was meant.
inline constexpr std::string_view kAnyGlyph = "any glyph";

// These excuse the names and glyphs that a value would have defined, had it been read.
void excuse_contents(const Errors& errors, const toml::node& value,
                     const std::optional<Diagnostic>& cause = std::nullopt);
void excuse_stray(const Fields& table, std::string_view key,
                  const std::optional<Diagnostic>& cause = std::nullopt);

}  // namespace grotto
