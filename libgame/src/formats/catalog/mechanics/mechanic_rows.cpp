// [[tile]] and [[mechanic]].
#include <fmt/format.h>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>
#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "formats/catalog/art.hpp"
#include "formats/catalog/mechanics/idle_rules.hpp"
#include "formats/catalog/mechanics/rule_parser.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/catalog/rows.hpp"

namespace grotto {
namespace {

constexpr std::array<std::string_view, 4> kTraitWords{"falls", "round", "pushable", "blastproof"};
// `gc check --without` takes these beside the names of mechanics.
constexpr std::array<std::string_view, 5> kActionNames{"fire", "teleport", "grab", "push", "wait"};
constexpr int kMostOrder = 1000;

template <std::size_t Count>
std::size_t index_among(const std::array<std::string_view, Count>& words, const Word& word,
                        std::string_view what) {
  const auto* const found = std::find(words.begin(), words.end(), word.text);
  if (found != words.end()) return to_index(found - words.begin());
  throw InputError(word.place, fmt::format("'{}' is not {}; use any of {}", excerpt(word.text), what,
                                           fmt::join(words, ", ")));
}

// The tokens of each line under the key, which holds one string or a list of them.
std::vector<std::vector<RuleToken>> tokens_under(const Fields& fields, std::string_view key) {
  if (read_words(fields, key).empty()) return {};
  const toml::node& node = *fields.raw().get(key);
  if (node.is_string()) return tokenize_rules(lines_of(*node.as_string()), fields.errors());
  std::vector<TextLine> lines;
  for (const toml::node& element : *node.as_array()) {
    for (TextLine& line : lines_of(*element.as_string())) lines.push_back(std::move(line));
    if (lines.size() > kMostLines)
      fail_over_limit(fields.place(key), kMostLines, "lines in a text", "remove some");
  }
  return tokenize_rules(lines, fields.errors());
}

using RuleWords = std::vector<std::vector<CellWords>>;

void read_rules(const Fields& fields, MechanicId id, RuleNames& names, Catalog& catalog, RuleWords& words) {
  std::vector<RuleId>& rules = catalog.mechanics[to_index(id)].rules;
  bool follows_error = false;
  for (const std::vector<RuleToken>& tokens : tokens_under(fields, "rules")) {
    follows_error = tokens.empty() || !fields.attempt([&] {
      const Place& place = tokens.front().place;
      if (catalog.rules.size() == kMostRules) fail_over_limit(place, kMostRules, "rules", "remove some");
      ParsedRule parsed = parse_rule(tokens, names, fields.errors());
      Rule& rule = parsed.rule;
      if (rule.joins_previous && follows_error) Errors::skip();
      if (rule.joins_previous && rules.empty())
        throw InputError(place, "+ joins a rule to the one before it, and this is the first; remove the +");
      if (rule.joins_previous && catalog[rules.back()].is_late != rule.is_late)
        throw InputError(place,
                         "+ joins a rule to the one before it, but only one of the two is late; make both "
                         "late, or neither");
      rule.mechanic = id;
      rule.file = place.file;
      rule.line = place.line;
      rule.number = static_cast<int>(rules.size()) + 1;
      rules.push_back(static_cast<RuleId>(catalog.rules.size()));
      catalog.rules.push_back(std::move(rule));
      words.push_back(std::move(parsed.words));
    });
  }
}

void read_mechanic(const RowSource& row, MechanicId id, RuleNames& names, Catalog& catalog,
                   RuleWords& words) {
  const Fields& fields = row.fields;
  allow_keys(fields, row_keys() + KeyNames{"rules", "groups", "win", "needs", "order", kOnlyWhereNamed});
  if (std::count(kActionNames.begin(), kActionNames.end(), lowercase(row.name)) > 0)
    fields.errors().add(
        row.place,
        fmt::format("'{}' is one of the hero's own actions; give the mechanic another name", row.name));
  KeyNames stock_tiles;
  for (const Fields& tile : row.stock.empty() ? std::vector<Fields>() : stock_file(row.stock).tables("tile"))
    stock_tiles.emplace_back(tile.raw()["name"].as_string()->get());
  names.enter(row, row.stock.empty() ? nullptr : &stock_tiles);
  fields.attempt([&] { read_rules(fields, id, names, catalog, words); });
  Mechanic& mechanic = catalog.mechanics[to_index(id)];
  fields.attempt([&] {
    fields.errors().each(tokens_under(fields, "win"), [&](const std::vector<RuleToken>& tokens) {
      if (!tokens.empty()) mechanic.conditions.push_back(parse_condition(tokens, names, fields.errors()));
    });
  });
  if (fields.has("needs"))
    fields.attempt([&] { mechanic.needs = item_id(catalog, read_word(fields, "needs")); });
  read_number(fields, "order", mechanic.order, -kMostOrder, kMostOrder);
  mechanic.acts_everywhere = row.scope == Scope::Everywhere;
  mechanic.is_stock = !row.stock.empty();
}

// Only a hero with a character can hold an item, even gold.
bool handles_items(const Catalog& catalog) {
  const auto is_item = [&](const Term& term) {
    return !term.is_absent && tile_of(catalog[term.meaning].single) == Tile::Item;
  };
  const auto trades = [](const RuleCommand& command) {
    return command.kind == CommandKind::Give || command.kind == CommandKind::Take;
  };
  for (const Rule& rule : catalog.rules) {
    if (std::any_of(rule.commands.begin(), rule.commands.end(), trades)) return true;
    for (const RuleCell& cell : rule.cells) {
      if (std::any_of(cell.right.begin(), cell.right.end(), is_item)) return true;
    }
  }
  return std::any_of(catalog.mechanics.begin(), catalog.mechanics.end(),
                     [](const Mechanic& mechanic) { return mechanic.needs.has_value(); });
}

}  // namespace

void read_tile(const Fields& fields, OwnTile& tile) {
  const KeyNames common = row_keys() + art_keys() + KeyNames{"glyph", "layer"};
  refuse_unknown_keys(fields, common + KeyNames{"traits", "blocks"});
  const bool knows_layer = read_choice(fields, "layer", kLayerNames, tile.layer);
  const bool is_object = tile.layer == LayerId::Object;
  if (knows_layer)
    allow_keys(fields, common + KeyNames{is_object ? "traits" : "blocks"}, {"traits", "blocks"},
               is_object ? "an object, which stops everything" : "ground or a mark");
  read_row_glyph(fields, tile);
  each_word(fields, "traits", [&](const Word& word) {
    const std::size_t index = index_among(kTraitWords, word, "a trait");
    if (index < kOwnTraits.size())
      tile.traits = tile.traits | kOwnTraits[index];
    else
      tile.is_blastproof = true;
  });
  each_word(fields, "blocks", [&](const Word& word) {
    tile.blocks.add(static_cast<Mover>(index_among(kMoverNames, word, "something that can be blocked")));
  });
}

void read_mechanics(const std::vector<RowSource>& rows, Catalog& catalog, const Errors& errors,
                    Warnings& warnings) {
  if (rows.empty()) return;
  if (rows.size() > kMostMechanics)
    fail_over_limit(rows[kMostMechanics].place, kMostMechanics, "mechanics", "join some");
  RuleNames names(catalog);

  errors.each(rows, [&](const RowSource& row) { names.declare_groups(row); });
  RuleWords words;
  std::size_t conditions = 0;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    // A fault in a tile that stands in for the stock's can break the stock's rules.
    if (rows[index].stock.empty() || errors.count() == 0)
      read_mechanic(rows[index], static_cast<MechanicId>(index), names, catalog, words);
    conditions += catalog.mechanics[index].conditions.size();
    if (conditions > kMostConditions)
      fail_over_limit(rows[index].place, kMostConditions, "win conditions", "remove some");
  }
  if (errors.count() == 0) warn_of_idle_rules(catalog, words, warnings);
  catalog.needs_characters = catalog.needs_characters || handles_items(catalog);
}

}  // namespace grotto
