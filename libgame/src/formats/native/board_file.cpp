#include "formats/native/board_file.hpp"

#include "base/text.hpp"
#include "formats/catalog/builder.hpp"
#include "formats/native/board_tables.hpp"
#include "formats/native/level_warnings.hpp"
#include "formats/source_file.hpp"

namespace grotto {
namespace {

Board read_board_text(std::string_view text, const SourceFile& file, Readiness readiness,
                      InputBudget& input_budget, Warnings& warnings) {
  input_budget.spend_bytes(text.size(), {file.string()});
  const std::size_t offset = tables_offset(text);
  const toml::table document = offset == text.size()
                                   ? toml::table{}
                                   : parse_toml(text.substr(offset), file.string(), input_budget,
                                                Place::at_offset(file.string(), text, offset).line);
  return Errors::collect([&](const Errors& errors) {
    const Fields tables(document, errors);
    CatalogBuilder builder(file, input_budget, errors);
    builder.add_board(tables, Scope::Everywhere, warnings);
    input_budget = builder.input_budget();
    const ParsedCatalog catalog = builder.build(warnings);
    Board board = read_board_parts({text.substr(0, offset), {file.string()}}, tables,
                                   {{}, catalog, readiness}, warnings);
    tables.warn_of_unknown_keys(board_table_names(), warnings);
    warn_of_unread_settings(board, tables, warnings);
    if (errors.count() == 0 && readiness == Readiness::Playable && !board.locks.empty())
      warn_of_dead_locks({board}, {tables}, warnings);
    return board;
  });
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

Board read_board(std::string_view text, const SourceFile& file, Warnings& warnings) {
  InputBudget input_budget;
  return read_board_text(text, file, Readiness::Draft, input_budget, warnings);
}

Board read_playable_board(std::string_view text, const SourceFile& file, Warnings& warnings) {
  InputBudget input_budget;
  return read_playable_board(text, file, input_budget, warnings);
}

Board read_playable_board(std::string_view text, const SourceFile& file, InputBudget& input_budget,
                          Warnings& warnings) {
  return read_board_text(text, file, Readiness::Playable, input_budget, warnings);
}

std::string write_board(const Board& board) {
  std::string text = write_grid(board);
  for (const TomlSection& section : board_sections(board)) text += section.text();
  return text + board.catalog->source + idle_stock_rows(board);
}

}  // namespace grotto
