#include "formats/board_file.hpp"

#include "base/text.hpp"
#include "formats/board_tables.hpp"
#include "formats/catalog_builder.hpp"

namespace grotto {
namespace {

Board read_board_text(std::string_view text, const std::string& file, Readiness readiness,
                      Allowance& allowance, Warnings& warnings) {
  allowance.spend_bytes(text.size(), {file});
  const std::size_t offset = tables_offset(text);
  const toml::table document = offset == text.size() ? toml::table{}
                                                     : parse_toml(text.substr(offset), file, allowance,
                                                                  Place::at_offset(file, text, offset).line);
  const Fields tables(document);
  CatalogBuilder builder(Path(file), allowance);
  builder.add_board(tables, warnings);
  allowance = builder.allowance();
  const ParsedCatalog catalog = builder.build();
  Board board =
      read_board_parts({text.substr(0, offset), {file}}, tables, {{}, catalog, readiness}, warnings);
  tables.warn_of_unknown_keys(board_table_names(), warnings);
  return board;
}

}  // namespace

std::size_t tables_offset(std::string_view text) {
  for (std::size_t at = text.find('['); at != std::string_view::npos;
       at = text.find('[', text.find('\n', at))) {
    const std::size_t line = text.rfind('\n', at) + 1;
    if (trim(text.substr(line, at - line)).empty()) return line;
  }
  return text.size();
}

Board read_board(std::string_view text, const std::string& file, Warnings& warnings) {
  Allowance allowance;
  return read_board_text(text, file, Readiness::Draft, allowance, warnings);
}

Board read_playable_board(std::string_view text, const std::string& file, Warnings& warnings) {
  Allowance allowance;
  return read_playable_board(text, file, allowance, warnings);
}

Board read_playable_board(std::string_view text, const std::string& file, Allowance& allowance,
                          Warnings& warnings) {
  return read_board_text(text, file, Readiness::Playable, allowance, warnings);
}

std::string write_board(const Board& board) {
  std::string text = write_grid(board);
  for (const TomlSection& section : board_sections(board)) text += section.text();
  return text + board.catalog->source;
}

}  // namespace grotto
