#include "formats/torchlight/stand_ins.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "formats/catalog/catalog_file.hpp"
#include "formats/catalog/fields.hpp"
#include "formats/toml/writer.hpp"
#include "model/stack.hpp"

namespace grotto {
namespace {

constexpr std::size_t kLongestTitle = 200;

std::string_view stand_in_text(std::string_view name) {
  const std::map<std::string_view, std::string_view> texts{
#include "torchlight.inc"
  };
  return texts.at(name);
}

Fields stand_ins() {
  static const toml::table file = parse_toml(stand_in_text("stand_ins"), "games/torchlight/stand_ins.toml");
  return Fields(file);
}

Fields stand_ins_for(UnitUse use) {
  constexpr std::array kUses{"monster", "prop", "npc", "creep", "item"};
  return Fields(*stand_ins().raw()[kUses[to_index(use)]].as_table());
}

// Without the file's opening comment.
std::string_view basic_rows_text() {
  const std::string_view text = stand_in_text("catalog");
  return text.substr(text.find("\n\n") + 1);
}

// The values of one key in the rows that every catalog starts with. Classes have names of their own.
std::set<std::string> in_basic_rows(std::string_view key) {
  static const toml::table file = parse_toml(basic_rows_text(), "games/torchlight/catalog.toml");
  std::set<std::string> values;
  for (const std::string_view kind : {"item", "creature", "table"}) {
    for (const Fields& row : Fields(file).tables(kind)) {
      if (row.has(key)) values.insert(row.text(key));
    }
  }
  return values;
}

// The first row that has one of its words in the name, or else the last.
Fields likeliest(const std::vector<Fields>& rows, std::string_view name) {
  const std::string lower = lowercase(name);
  for (const Fields& row : rows) {
    for (const Word& word : read_words(row, "words")) {
      if (lower.find(word.text) != std::string::npos) return row;
    }
  }
  return rows.back();
}

std::string_view stand_in_title(std::string_view name) {
  std::string_view rest = name;
  while (!rest.empty() && name.size() - rest.size() < kLongestTitle) take_character(rest);
  return name.substr(0, name.size() - rest.size());
}

std::string unit_keys(std::string_view name, UnitUse use) {
  const Fields table = stand_ins_for(use);
  return (table.has("kind") ? likeliest(table.tables("kind"), name).text("keys") : "") + table.text("keys");
}

}  // namespace

Ruleset stand_in_ruleset(std::string_view path) {
  Ruleset ruleset;
  const Fields layout = likeliest(stand_ins().tables("layout"), path);
  ruleset.layouts = {
      static_cast<Layout>(layout.choice("layout", {kLayoutNames.begin(), kLayoutNames.end()}))};
  const toml::table& size = likeliest(stand_ins().tables("size"), path).raw();
  const auto range = [&](std::string_view key, Range usual) {
    return Range{size[key][0].value_or(usual.least), size[key][1].value_or(usual.most)};
  };
  ruleset.width = range("width", ruleset.width);
  ruleset.height = range("height", ruleset.height);
  return ruleset;
}

std::vector<std::string> stand_in_units(std::string_view spawn_class, UnitUse use) {
  std::vector<std::string> units;
  for (const Word& unit : read_words(likeliest(stand_ins_for(use).tables("classes"), spawn_class), "units"))
    units.push_back(unit.text);
  return units;
}

std::string row_name_for(std::string_view text, UnitUse use) {
  constexpr std::array<std::string_view, 5> kSuffixes{"", "_prop", "_npc", "_creep", ""};
  constexpr std::size_t kLongestName = 32;
  const std::string lower = lowercase(text);
  std::string name;
  bool is_faithful = !lower.empty() && lower.size() <= kLongestName;
  for (const char letter : lower.substr(0, kLongestName)) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                          letter == '_' || letter == '-';
    if (is_plain || letter == ' ') name += is_plain ? letter : '_';
    is_faithful = is_faithful && (is_plain || letter == ' ');
  }
  if (!is_faithful) name += fmt::format("x{:08x}", Digest{}.add(lower).value() >> 32U);
  name += kSuffixes[to_index(use)];
  static const std::set<std::string> taken = in_basic_rows("name");
  if (name == "monster" || name == "gold" || taken.contains(name)) name += "_unit";
  return name;
}

StandInCatalog::StandInCatalog() : toml_(basic_rows_text()) {
  for (const std::string& glyph : in_basic_rows("glyph")) glyphs_ += glyph;
}

std::string StandInCatalog::glyph_line(std::string_view name) {
  for (const char letter : lowercase(name)) {
    if (letter < 'a' || letter > 'z') continue;
    for (const char glyph : {letter, static_cast<char>(letter - 'a' + 'A')}) {
      if (!is_free_glyph(glyph) || glyphs_.find(glyph) != std::string::npos) continue;
      glyphs_ += glyph;
      return fmt::format("glyph = '{}'\n", glyph);
    }
  }
  return "";
}

std::string StandInCatalog::unit(std::string_view name, UnitUse use) {
  const bool is_item = use == UnitUse::Item;
  std::set<std::string>& rows = is_item ? items_ : creatures_;
  const auto row_for = [&](std::string_view unit) {
    return row_name_for(unit, use) + (is_item ? "_item" : "");
  };
  if (is_full(use) && !rows.contains(row_for(name))) name = is_item ? "curio" : "stranger";
  std::string row = row_for(name);
  if (rows.insert(row).second) {
    const std::string_view title = stand_in_title(name);
    toml_ += fmt::format("\n[[{}]]\nname = '{}'\ntitle = {}\n{}{}", is_item ? "item" : "creature", row,
                         toml_string(title), is_item ? "" : glyph_line(title), unit_keys(title, use));
  }
  return row;
}

std::string StandInCatalog::quest(std::string_view name) {
  std::string row = row_name_for(name);
  if (quests_.insert(row).second)
    toml_ += fmt::format("\n[[quest]]\nname = '{}'\ntitle = {}\nexperience = 10\n", row,
                         toml_string(stand_in_title(name)));
  return row;
}

void StandInCatalog::add_table(const std::string& name, const std::vector<std::string>& entries) {
  toml_ += fmt::format("\n[[table]]\nname = '{}'\nentries = [{}]\n", name,
                       entries.empty() ? "{ weight = 1 }" : fmt::format("{}", fmt::join(entries, ", ")));
}

}  // namespace grotto
