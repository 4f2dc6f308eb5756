#pragma once

#include "formats/catalog/rows.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/toml/writer.hpp"

// A board's legend, zones and locks. Readers take a board that has its catalog, and throw InputError.
namespace grotto {

inline constexpr std::array<std::string_view, 6> kLockKeys{"name", "sealed", "needs",
                                                           "near", "class",  "levels"};

Point read_position(const Fields& fields, Size size);

void read_legend(const Fields& tables, Board& board);
void check_legend_glyph(const Catalog& catalog, char glyph, const std::vector<std::string>& names,
                        const Place& place);
// Those of the legend and of the catalog.
ExtraGlyphs extra_glyphs(const Board& board);

Zone read_zone(const Fields& fields, Size size, Warnings& warnings);
// Nothing if the [[door]] has no key of a lock. The board needs its zones.
std::optional<Lock> read_lock(const Fields& door, const Board& board);

// The zones and doors that the board lacks, among those named by creatures that can appear on it.
std::vector<Diagnostic> missing_fixtures(const Board& board, const std::vector<Mention>& mentions);

std::vector<TomlEntry> legend_entries(const Board& board);
TomlSection zone_section(const Zone& zone);
std::vector<TomlEntry> lock_entries(const Lock& lock);

}  // namespace grotto
