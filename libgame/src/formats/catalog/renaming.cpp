#include "formats/catalog/renaming.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace grotto {
namespace {

// Leaves room for a number within the longest name.
constexpr std::size_t kLongestStem = 58;

// Keys whose text, list or counts name rows.
constexpr auto kKeysForThings = std::to_array<std::string_view>(
    {"ally", "at", "champion", "collect", "cost", "creature", "giver", "groups", "item", "items", "kill",
     "kills", "makes", "needs", "rewards", "sells", "spawns"});

std::optional<RowKind> kind_named_under(std::string_view key) {
  if (key == "drops" || key == "table") return RowKind::Table;
  if (key == "class") return RowKind::Class;
  if (std::count(kKeysForThings.begin(), kKeysForThings.end(), key) > 0) return RowKind::Creature;
  return std::nullopt;
}

// Changes each text in the node, and each key of a table.
template <typename Change>
void change_texts(toml::node& node, const Change& change) {
  if (auto* text = node.as_string()) {
    text->get() = change(text->get());
  } else if (toml::array* list = node.as_array()) {
    for (toml::node& element : *list) change_texts(element, change);
  } else if (toml::table* table = node.as_table()) {
    toml::table changed;
    for (auto&& [key, value] : *table) {
      change_texts(value, change);
      changed.insert(change(std::string(key.str())), value);
    }
    *table = std::move(changed);
  }
}

// Changes each word of some rules that stands outside comments and quotes.
template <typename Change>
std::string with_words_changed(std::string_view rules, const Change& change) {
  std::string changed;
  for (int depth = 0; !rules.empty();) {
    std::size_t length = 0;
    while (depth == 0 && is_row_name(rules.substr(length, 1)) && !rules.substr(length).starts_with("->"))
      ++length;
    if (length > 0) {
      changed += change(std::string(rules.substr(0, length)));
    } else {
      depth += rules.front() == '(' ? 1 : rules.front() == ')' ? -1 : 0;
      length = depth == 0 && rules.front() == '"' ? std::min(rules.find('"', 1), rules.size() - 1) + 1 : 1;
      changed += rules.substr(0, length);
    }
    rules.remove_prefix(length);
  }
  return changed;
}

}  // namespace

std::string Renames::name(RowKind kind, const std::string& old) const {
  const auto found = numbers_.find(row_name(kind, old));
  return found == numbers_.end() ? old : fmt::format("{}_{}", old.substr(0, kLongestStem), found->second);
}

std::string Renames::in_text(std::string_view text) const {
  return with_words_changed(text, [&](const std::string& word) { return name(RowKind::Creature, word); });
}

void Renames::rename_references(toml::table& fields) const {
  for (auto&& [key, value] : fields) {
    if (const std::optional<RowKind> kind = kind_named_under(key.str())) {
      change_texts(value, [&](const std::string& text) { return name(*kind, text); });
    } else if (key == "rules" || key == "win") {
      change_texts(value, [&](const std::string& text) { return in_text(text); });
    } else if (toml::table* inner = value.as_table()) {
      rename_references(*inner);
    } else if (value.is_array_of_tables()) {
      for (toml::node& element : *value.as_array()) rename_references(*element.as_table());
    }
  }
}

toml::table Renames::row(RowKind kind, toml::table fields) const {
  if (numbers_.empty()) return fields;
  const std::string old = written_name(Fields(fields));
  rename_references(fields);
  if (const std::string renamed = name(kind == RowKind::Look ? RowKind::Tile : kind, old); renamed != old) {
    fields.insert_or_assign("name", renamed);
    if (kind != RowKind::Look) fields.insert("title", usual_title(old));
  }
  return fields;
}

void Renames::apply_to(Board& board) const {
  const auto rename = [&](RowKind kind, std::string& text) { text = name(kind, text); };
  for (auto& [glyph, names] : board.legend) {
    for (std::string& thing : names) rename(RowKind::Tile, thing);
  }
  for (std::string& mechanic : board.mechanics) rename(RowKind::Mechanic, mechanic);
  for (auto& [at, placed] : board.placed) rename(RowKind::Creature, placed.name);
  for (auto& [at, lock] : board.locks) {
    for (const auto& [item, count] : std::exchange(lock.needs, {}))
      lock.needs[name(RowKind::Item, item)] = count;
    rename(RowKind::Class, lock.hero_class);
  }
  rename(RowKind::Table, board.fish);
  if (!board.proof) return;
  rename(RowKind::Class, board.proof->hero_class);
  // A move names its item in parentheses.
  std::string& moves = board.proof->moves;
  for (std::size_t open = moves.find('('); open != std::string::npos; open = moves.find('(', open + 1)) {
    const std::size_t length = moves.find(')', open) - open - 1;
    moves.replace(open + 1, length, in_text(moves.substr(open + 1, length)));
  }
}

std::set<RowName> words_in(const toml::table& mechanic) {
  std::set<RowName> words;
  const auto note = [&](const std::string& word) {
    words.insert(row_name(RowKind::Tile, word));
    return word;
  };
  for (auto&& [key, value] : toml::table(mechanic)) {
    if (key == "rules" || key == "win" || key == "groups")
      change_texts(value, [&](const std::string& text) { return with_words_changed(text, note); });
  }
  return words;
}

}  // namespace grotto
