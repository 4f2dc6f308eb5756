#include "formats/toml/stray_keys.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/source_file.hpp"

namespace grotto {
namespace {

struct KeyHome {
  std::string_view keys;
  std::string_view in_board;
  std::string_view in_game = in_board;
};

constexpr auto kKeyHomes = std::to_array<KeyHome>({
    {"mechanics catalog name author license description", "under [board]",
     "above the first header, or under [stage.board]"},
    {"story fish width height", "under [board]", "under [stage.board]"},
    {"ending", "to the top of a .game", "above the first header"},
    {"rules win groups", "under [[mechanic]]"},
    {"glyph layer traits blocks", "under [[tile]]"},
});
constexpr std::string_view kTablesOfAStage = "board legend zone door piece label sign";

bool is_among(std::string_view words, std::string_view word) {
  const std::vector<std::string_view> all = split(words, ' ');
  return std::find(all.begin(), all.end(), word) != all.end();
}

}  // namespace

std::string advice_on_stray(const Fields& table, std::string_view key) {
  const bool is_game = extension_of(table.place(key).file) == ".game";
  const toml::node& value = *table.raw().get(key);
  if ((value.is_table() || value.is_array_of_tables()) && key != "groups")
    return is_game && is_among(kTablesOfAStage, key)
               ? "; call it stage." + std::string(key) + ", below its [[stage]]"
               : "";
  if (find_setting(key) != nullptr) return "; move it under [rules]";
  if (key.size() == 1) return is_game ? "; move it under [stage.legend]" : "; move it under [legend]";
  for (const KeyHome& home : kKeyHomes) {
    if (is_among(home.keys, key)) return "; move it " + std::string(is_game ? home.in_game : home.in_board);
  }
  return {};
}

void excuse_contents(const Errors& errors, const toml::node& value, const std::optional<Diagnostic>& cause) {
  std::vector<const toml::node*> nodes{&value};
  const auto excuse = [&](std::string_view name) {
    if (!name.empty()) errors.excuse(name, cause);
    if (is_stock(name)) excuse_stock_tiles(errors, name, cause);
  };
  for (std::size_t next = 0; next < std::min(nodes.size(), to_index(kMostCatalogRows)); ++next) {
    const toml::node& node = *nodes[next];
    if (const auto* text = node.as_string()) excuse(text->get());
    if (const toml::array* list = node.as_array()) {
      for (const toml::node& element : *list) nodes.push_back(&element);
    }
    if (const toml::table* table = node.as_table()) {
      for (const auto& entry : *table) {
        if (std::ssize(nodes) < kMostCatalogRows) excuse(entry.first.str());
        nodes.push_back(&entry.second);
      }
    }
  }
}

void excuse_stray(const Fields& table, std::string_view key, const std::optional<Diagnostic>& cause) {
  const toml::node& value = *table.raw().get(key);
  if (key.size() == 1) table.errors().excuse(key, cause);
  if (!suggestion(key, {"catalog"}).empty()) table.errors().excuse_all(cause);
  excuse_contents(table.errors(), value, cause);
}

}  // namespace grotto
