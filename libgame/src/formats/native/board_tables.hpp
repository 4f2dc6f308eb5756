#pragma once

#include <vector>

#include "formats/catalog/mechanics/scope.hpp"
#include "formats/format_number.hpp"
#include "formats/native/grid_text.hpp"
#include "formats/toml/writer.hpp"

// The tables that say what a grid cannot. A .board and a stage of a .game have the same ones.
namespace grotto {

struct CreditField {
  std::string_view key;
  std::string Credits::*text;
};

inline constexpr std::array<CreditField, 4> kCreditFields{{{"name", &Credits::name},
                                                           {"author", &Credits::author},
                                                           {"license", &Credits::license},
                                                           {"description", &Credits::description}}};

// A draft may lack a start, and zones or doors that its creatures name.
enum class Readiness : std::uint8_t { Draft, Playable };

// What a board takes from the file that holds it.
struct BoardContext {
  // The board's own settings override these.
  Overrides shared_settings;
  const ParsedCatalog& catalog;
  Readiness readiness = Readiness::Playable;
  MechanicsBrought shared_mechanics{};
};

// The tables that a board may have, including those of a catalog.
std::vector<std::string_view> board_table_names();

// The caller warns of unknown tables. Errors go to those of `tables`, and leave the board incomplete.
Board read_board_parts(const GridText& grid, const Fields& tables, const BoardContext& context,
                       Warnings& warnings);
// What comes before the grid: the catalog, mechanics, legend, story and fish.
void read_board_context(const Fields& tables, const BoardContext& context, Board& board);
// Applies the tables that have a position, and [proof], to a board that has its grid.
// If some of its glyphs could not be read, a table that points at floor may mean one of those, and is passed
// over.
void read_board_details(const Fields& tables, Board& board, Warnings& warnings, bool has_lost_cells = false);
Credits read_credits(const Fields& fields);
std::optional<Proof> read_proof(const Fields& parent, Warnings& warnings);

// The tables to write for a board, apart from its catalog. Empty ones are left out.
std::vector<TomlSection> board_sections(const Board& board);
std::vector<TomlEntry> credit_entries(const Credits& credits);
// Adds `&` and `_`, which a bare grid may not hold.
ExtraGlyphs with_item_and_water(ExtraGlyphs glyphs);

// The keys of [board], but for its size.
std::vector<TomlEntry> heading_entries(const Board& board);
std::vector<TomlEntry> setting_entries(const Overrides& settings);
TomlSection piece_section(Point at, Piece piece);
TomlSection label_section(Point at, std::string_view text);
TomlSection proof_section(const Proof& proof);

// Whether the text is one printable character.
bool is_label(std::string_view text);

// Throws InputError unless a hero can start on the board.
void require_start(const Board& board, const Place& place);

}  // namespace grotto
