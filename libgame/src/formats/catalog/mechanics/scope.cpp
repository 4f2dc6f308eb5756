#include "formats/catalog/mechanics/scope.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/toml/writer.hpp"

namespace grotto {
namespace {

void append_new(std::vector<std::string>& names, const std::vector<std::string>& more) {
  for (const std::string& name : more) {
    if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
  }
}

std::vector<std::string> with_those_everywhere(std::vector<std::string> names, const Catalog& catalog) {
  for (const Mechanic& mechanic : catalog.mechanics) {
    if (mechanic.acts_everywhere) append_new(names, {mechanic.name});
  }
  return names;
}

std::string stock_rows_beyond(const Catalog& catalog, const std::vector<std::string>& named) {
  std::string text;
  for (const std::string& name : catalog.stock) {
    if (std::find(named.begin(), named.end(), name) == named.end())
      text += TomlSection{"stock", TomlSection::Kind::Repeated, {{"name", toml_string(name)}}}.text();
  }
  return text;
}

}  // namespace

MechanicsBrought mechanics_brought(const std::optional<Fields>& heading, const Fields& tables,
                                   const ParsedCatalog& catalog) {
  MechanicsBrought brought{{}, {}, mechanics_held_by(tables)};
  if (!heading) return brought;
  each_word(*heading, "mechanics", [&](const Word& name) {
    if (find_named<MechanicId>(catalog.catalog->mechanics, name.text))
      return append_new(brought.named, {name.text});
    heading->errors().add(
        unknown_name("mechanic", name, stock_names() + names_of(catalog.catalog->mechanics)));
    // Any of the stock may have been meant.
    for (const std::string_view stock : stock_names()) excuse_stock_tiles(heading->errors(), stock);
  });
  each_word(*heading, "catalog", [&](const Word& file) {
    if (const auto found = catalog.mechanics_in_files.find(file.text);
        found != catalog.mechanics_in_files.end())
      append_new(brought.in_files, found->second);
  });
  return brought;
}

std::vector<std::string> acting_mechanics(const MechanicsBrought& game, const MechanicsBrought& board) {
  std::vector<std::string> names;
  for (const auto part : {&MechanicsBrought::named, &MechanicsBrought::in_files, &MechanicsBrought::held}) {
    append_new(names, game.*part);
    append_new(names, board.*part);
  }
  return names;
}

std::vector<std::string> mechanics_to_name(std::vector<std::string> acting, const Catalog& catalog) {
  // A mechanic that acts everywhere need not be named, if it comes last and in the catalog's order.
  for (std::size_t before = catalog.mechanics.size(); !acting.empty(); acting.pop_back()) {
    const std::optional<std::size_t> index = find_named<std::size_t>(catalog.mechanics, acting.back());
    if (!index || *index >= before || !catalog.mechanics[*index].acts_everywhere) break;
    before = *index;
  }
  return acting;
}

void share_mechanics(Game& game) {
  const auto share = [&](std::vector<std::string>& own) {
    std::vector<std::string> names = game.mechanics;
    append_new(names, own);
    own = with_those_everywhere(std::move(names), game.catalog());
  };
  for (std::vector<Board>* boards : {&game.boards, &game.drawings}) {
    for (Board& board : *boards) share(board.mechanics);
  }
  for (Dungeon& dungeon : game.dungeons) {
    for (Stratum& stratum : dungeon.strata) share(stratum.mechanics);
  }
}

std::string idle_stock_rows(const Board& board) { return stock_rows_beyond(*board.catalog, board.mechanics); }

std::string idle_stock_rows(const Game& game) {
  std::vector<std::string> named = game.mechanics;
  for (const std::vector<Board>* boards : {&game.boards, &game.drawings}) {
    for (const Board& board : *boards) append_new(named, board.mechanics);
  }
  for (const Dungeon& dungeon : game.dungeons) {
    for (const Stratum& stratum : dungeon.strata) append_new(named, stratum.mechanics);
  }
  return stock_rows_beyond(game.catalog(), named);
}

}  // namespace grotto
