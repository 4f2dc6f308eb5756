#include "formats/board_file.hpp"

#include "base/text.hpp"
#include "formats/board_tables.hpp"
#include "formats/toml_fields.hpp"

namespace grotto {

std::size_t tables_offset(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t offset = text.size() - rest.size();
    if (trim(take_until(rest, '\n')).starts_with('[')) return offset;
  }
  return text.size();
}

Board read_board(std::string_view text, const std::string& file, Warnings& warnings) {
  const std::size_t offset = tables_offset(text);
  const toml::table document = offset == text.size() ? toml::table{}
                                                     : parse_toml(text.substr(offset), file,
                                                                  Place::at_offset(file, text, offset).line);
  const Fields tables(document);
  Board board = read_board_parts({text.substr(0, offset), {file}}, tables, {}, warnings);
  tables.warn_of_unknown_keys({kBoardTables.begin(), kBoardTables.end()}, warnings);
  return board;
}

std::string write_board(const Board& board) {
  std::string text = write_grid(board);
  for (const TomlSection& section : board_sections(board)) text += section.text();
  return text;
}

}  // namespace grotto
