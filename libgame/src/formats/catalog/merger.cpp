#include "formats/catalog/merger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "formats/catalog/art.hpp"
#include "formats/catalog/builder.hpp"
#include "formats/catalog/mechanics/stock.hpp"
#include "formats/catalog/renaming.hpp"
#include "formats/native/fixture_tables.hpp"
#include "model/spelling.hpp"

namespace grotto {
namespace {

struct LooseRow {
  RowKind kind{};
  toml::table fields;
  // The stock file that it is from, if any.
  std::string stock{};
  // Empty for a row of the game's.
  std::string file{};
  // What its board drew it as. Glyphs are dealt once all the rows are known.
  char wanted_glyph = 0;

  RowName name() const { return row_name(kind, Fields(fields)); }
  char glyph() const { return fields["glyph"].value_or(std::string())[0]; }
};

// The catalog's own rows, and then those that it takes from the stock.
std::vector<LooseRow> loose_rows(const Catalog& catalog) {
  std::vector<LooseRow> rows;
  const auto add_from = [&](const Fields& tables, const std::string& stock) {
    for (const RowKind kind : kRowKinds) {
      for (const Fields& fields : rows_under(tables, kind)) {
        const auto stands_in = [&](const LooseRow& row) {
          return row.kind == kind && written_name(Fields(row.fields)) == written_name(fields);
        };
        if (stock.empty() || std::none_of(rows.begin(), rows.end(), stands_in))
          rows.push_back({kind, fields.raw(), stock});
      }
    }
  };
  const toml::table document = parse_toml(catalog.source, "catalog");
  add_from(Fields(document), "");
  for (const std::string& name : catalog.stock) add_from(stock_file(name), name);
  return rows;
}

toml::table without_keys(toml::table fields, const KeyNames& keys) {
  for (const std::string_view key : keys + KeyNames{"glyph", kOnlyWhereNamed}) fields.erase(key);
  return fields;
}

bool has_any_key(const toml::table& fields, const KeyNames& keys) {
  return std::any_of(keys.begin(), keys.end(), [&](std::string_view key) { return fields.contains(key); });
}

// Whether one row can serve for both. An item is carried from stage to stage, and the game's mechanics act on
// the game's rows, so those stay one even if they are shown differently.
bool serves_for(const LooseRow& earlier, const LooseRow& row) {
  if (earlier.kind != row.kind) return false;
  const KeyNames ignored = earlier.file.empty()        ? art_keys() + KeyNames{"title", "description"}
                           : row.kind == RowKind::Item ? art_keys()
                                                       : KeyNames{};
  return row.kind == RowKind::Look ||
         without_keys(earlier.fields, ignored) == without_keys(row.fields, ignored);
}

// Gives the earlier row the art or title that it lacks. False if it has another already, so that the later
// row's is lost.
bool fit_looks(LooseRow& earlier, const LooseRow& row) {
  bool fits = true;
  for (const KeyNames& keys : {art_keys(), KeyNames{"title"}}) {
    if (!has_any_key(row.fields, keys)) continue;
    const bool has_room =
        !earlier.file.empty() && earlier.stock.empty() && !has_any_key(earlier.fields, keys);
    for (const std::string_view key : keys) {
      if (const toml::node* value = row.fields.get(key); value != nullptr && has_room)
        earlier.fields.insert(key, *value);
      fits = fits && std::as_const(earlier.fields)[key] == row.fields[key];
    }
  }
  return fits;
}

// What each glyph beyond the built-in ones means on the board, under the new names.
GlyphNames glyph_meanings(const Board& board, const Renames& renames) {
  GlyphNames meanings = board.legend;
  const auto add = [&](const auto& rows) {
    for (const auto& row : rows) {
      if (is_free_glyph(row.glyph)) meanings.insert({row.glyph, {renames.name(RowKind::Tile, row.name)}});
    }
  };
  add(board.catalog->creatures);
  add(board.catalog->items);
  add(board.catalog->tiles);
  return meanings;
}

// The board keeps each of its glyphs but those that are `held` by rows that mean something else.
void redraw(Board& board, const SharedCatalog& catalog, const GlyphNames& meanings,
            const std::set<char>& held, const Place& place, const Renames& renames = {}) {
  set_catalog(board, catalog, [&](const std::string& name) { return renames.name(RowKind::Tile, name); });
  const GlyphNames old_legend = std::exchange(board.legend, {});
  std::map<char, Stack> displaced;
  for (const auto& [glyph, names] : meanings) {
    const std::optional<Stack> present = stack_drawn_as(board, glyph);
    board.legend[glyph] = names;
    const Stack stack = stack_drawn_as(board, glyph).value_or(Stack{});
    if (present != stack && held.contains(glyph)) displaced[glyph] = stack;
    if (present == stack ? !old_legend.contains(glyph) : held.contains(glyph)) board.legend.erase(glyph);
  }
  for (const auto& [glyph, stack] : displaced) spelled_piece(board, stack);
  if (!spell(board))
    throw InputError(place, "no glyph is left for its tiles among those of the other boards; free some");
  learn_glyphs(board);
}

// The groups of some mechanics, and the words that those mechanics use without having a group of that name.
class SharedGroups {
 public:
  void add(const toml::table& mechanic) {
    std::set<RowName> words = words_in(mechanic);
    if (const toml::table* groups = mechanic["groups"].as_table()) {
      for (const auto& entry : *groups) {
        const RowName name = row_name(RowKind::Tile, std::string(entry.first.str()));
        std::set<RowName> members;
        for (const Word& member : read_words(Fields(*groups), entry.first.str()))
          members.insert(row_name(RowKind::Tile, member.text));
        definitions_[name].insert(std::move(members));
        words.erase(name);
      }
    }
    borrowed_.merge(words);
  }

  bool is_at_odds_with(const SharedGroups& others, const RowName& name) const {
    return definitions_.contains(name) && (borrowed_.contains(name) || others.borrowed_.contains(name)) &&
           members_of(name) != others.members_of(name);
  }

 private:
  using Definitions = std::map<RowName, std::set<std::set<RowName>>>;

  // The group's definitions, and those of the groups within it.
  Definitions members_of(const RowName& name) const {
    Definitions found;
    for (std::vector<RowName> waiting{name}; !waiting.empty();) {
      const auto group = definitions_.find(waiting.back());
      waiting.pop_back();
      if (group == definitions_.end() || !found.insert(*group).second) continue;
      for (const std::set<RowName>& members : group->second)
        waiting.insert(waiting.end(), members.begin(), members.end());
    }
    return found;
  }

  Definitions definitions_;
  std::set<RowName> borrowed_;
};

class Merger {
 public:
  Merger(const GameRows& game, Warnings& warnings) : open_(game.open), warnings_(warnings) {
    stock_.insert(game.catalog->stock.begin(), game.catalog->stock.end());
    for (LooseRow& row : loose_rows(*game.catalog)) keep(std::move(row));
  }

  // No row of another level may take a word that these rules use for a group or for something built in.
  void reserve_words(const std::vector<LooseRow>& rows, const std::set<RowName>& replaced = {}) {
    std::set<RowName> words;
    for (const LooseRow& row : rows) {
      if (row.kind == RowKind::Mechanic && row.stock.empty() && !replaced.contains(row.name()))
        words.merge(words_in(row.fields));
    }
    for (const LooseRow& row : rows) words.erase(row.name());
    reserved_.merge(words);
  }

  Renames add(std::vector<LooseRow> rows, std::vector<std::string> stock, const std::string& file) {
    Renames renames;
    while (rename_clashes(rows, renames)) copy_changed_stock(renames, stock, rows);
    stock_.insert(stock.begin(), stock.end());
    for (const LooseRow& old : rows) {
      LooseRow row{old.kind, renames.row(old.kind, old.fields), old.stock, file, old.glyph()};
      if (row.kind != RowKind::Look && renames.changes(old.name()) && serving(row) == nullptr)
        warnings_.add(Place::whole(file),
                      fmt::format("{} means something else in the game, so this one is named '{}' there",
                                  row_label(old.kind, Fields(old.fields)), written_name(Fields(row.fields))));
      take(std::move(row));
    }
    return renames;
  }

  // Adds the catalog's rows whose names are free, and renames none.
  void add_missing(const Catalog& catalog) {
    stock_.insert(catalog.stock.begin(), catalog.stock.end());
    for (LooseRow& row : loose_rows(catalog)) {
      if (index_.contains(row.name()) || reserved_.contains(row.name())) continue;
      row.wanted_glyph = row.glyph();
      row.fields.erase("glyph");
      keep(std::move(row));
    }
  }

  // A creature or an item shows as its row's glyph, so it needs one to itself. A tile can show as what each
  // board's legend gives it. Returns the glyphs that rows hold.
  std::set<char> deal_glyphs(const std::vector<GlyphNames>& boards) {
    std::map<char, std::set<std::vector<std::string>>> uses;
    for (const GlyphNames& meanings : boards) {
      for (const auto& [glyph, names] : meanings) uses[glyph].insert(names);
    }
    // All who want a glyph give up theirs first, so that composing again deals the same ones.
    std::set<char> held;
    std::vector<std::pair<LooseRow*, char>> waiting;
    for (LooseRow& row : rows_) {
      if (!row.stock.empty()) continue;
      if (row.wanted_glyph != 0) {
        waiting.emplace_back(&row, row.glyph());
        row.fields.erase("glyph");
      }
      if (row.glyph() != 0) held.insert(row.glyph());
    }
    const auto offer = [&](LooseRow& row, char glyph) {
      if (row.glyph() == 0 && is_free_glyph(glyph) && held.insert(glyph).second)
        row.fields.insert("glyph", std::string(1, glyph));
    };
    for (const auto& [row, old] : waiting) {
      if (row->kind != RowKind::Tile || uses[row->wanted_glyph].size() == 1) offer(*row, row->wanted_glyph);
    }
    for (const auto& [row, old] : waiting) offer(*row, old);
    for (const auto& [row, old] : waiting) {
      for (char glyph = 'A'; row->kind != RowKind::Tile && glyph <= 'z'; ++glyph) {
        if (!uses.contains(glyph)) offer(*row, glyph);
      }
    }
    return held;
  }

  ParsedCatalog build(const std::string& file) const {
    std::string text;
    for (const LooseRow& row : rows_) {
      if (row.stock.empty()) text += row_text(row.kind, Fields(row.fields));
    }
    CatalogBuilder builder;
    builder.add_written(text, file);
    for (const std::string& name : stock_) builder.add_stock(name);
    return builder.build();
  }

 private:
  void keep(LooseRow row) {
    index_.emplace(row.name(), rows_.size());
    rows_.push_back(std::move(row));
  }

  bool updates(const LooseRow& earlier, const LooseRow& row) const {
    return earlier.file.empty() && earlier.kind == row.kind && row.stock.empty() &&
           open_.contains(row.name());
  }

  // The row that is there already and will stand for this one.
  LooseRow* serving(const LooseRow& row) {
    for (auto [entry, end] = index_.equal_range(row.name()); entry != end; ++entry) {
      LooseRow& earlier = rows_[entry->second];
      if (updates(earlier, row) || serves_for(earlier, row)) return &earlier;
    }
    return nullptr;
  }

  // A mechanic may use another's group, and then that name has to mean one thing in the whole game. Returns
  // those among the new rows that would give it a second meaning.
  std::set<RowName> groups_at_odds(const std::vector<LooseRow>& rows, const Renames& renames) const {
    std::set<RowName> replaced;
    SharedGroups added;
    for (const LooseRow& row : rows) {
      if (row.kind != RowKind::Mechanic || !row.stock.empty()) continue;
      added.add(renames.row(row.kind, row.fields));
      if (open_.contains(row.name())) replaced.insert(row.name());
    }
    SharedGroups present;
    for (const LooseRow& row : rows_) {
      const bool goes = row.file.empty() && replaced.contains(row.name());
      if (row.kind == RowKind::Mechanic && row.stock.empty() && !goes) present.add(row.fields);
    }
    std::set<RowName> at_odds;
    for (const LooseRow& row : rows) {
      const toml::table* const groups = row.stock.empty() ? row.fields["groups"].as_table() : nullptr;
      if (groups == nullptr) continue;
      for (const auto& entry : *groups) {
        const std::string old(entry.first.str());
        if (present.is_at_odds_with(added, row_name(RowKind::Tile, renames.name(RowKind::Tile, old))))
          at_odds.insert(row_name(RowKind::Tile, old));
      }
    }
    return at_odds;
  }

  // Renames the clashing rows of one kind, since rows of a later kind may differ only in the names that they
  // use. False if nothing clashes.
  bool rename_clashes(const std::vector<LooseRow>& rows, Renames& renames) {
    std::set<RowName> own;
    for (const LooseRow& row : rows) own.insert(row.name());
    std::map<RowKind, std::set<RowName>> clashes;
    for (const LooseRow& old : rows) {
      if (is_single(old.kind)) continue;
      const LooseRow row{old.kind, renames.row(old.kind, old.fields), old.stock};
      const RowName name = row.name();
      if ((renames.changes(old.name()) && own.contains(name)) ||
          (serving(row) == nullptr && (index_.contains(name) || reserved_.contains(name))))
        clashes[old.kind].insert(old.name());
      const toml::table* groups = old.fields["groups"].as_table();
      if (groups == nullptr || !old.stock.empty()) continue;
      for (const auto& entry : *groups) {
        const std::string group(entry.first.str());
        if (index_.contains(row_name(RowKind::Tile, renames.name(RowKind::Tile, group))))
          clashes[RowKind::Tile].insert(row_name(RowKind::Tile, group));
      }
    }
    for (const RowName& group : groups_at_odds(rows, renames)) clashes[RowKind::Tile].insert(group);
    if (clashes.empty()) return false;
    for (const RowName& name : clashes.begin()->second) renames.advance(name);
    return true;
  }

  // The stock never changes, so a level that needs it under other names gets a copy.
  static void copy_changed_stock(const Renames& renames, std::vector<std::string>& stock,
                                 std::vector<LooseRow>& rows) {
    std::erase_if(stock, [&](const std::string& name) {
      const std::vector<Fields> tiles = rows_under(stock_file(name), RowKind::Tile);
      return renames.changes(row_name(RowKind::Mechanic, name)) ||
             std::any_of(tiles.begin(), tiles.end(),
                         [&](const Fields& tile) { return renames.changes(row_name(RowKind::Tile, tile)); });
    });
    for (LooseRow& row : rows) {
      if (std::count(stock.begin(), stock.end(), row.stock) == 0) row.stock.clear();
    }
  }

  void take(LooseRow row) {
    row.fields.erase("glyph");
    if (row.kind == RowKind::Mechanic) row.fields.insert_or_assign(kOnlyWhereNamed, true);
    LooseRow* const earlier = serving(row);
    const std::string label = row_label(row.kind, Fields(row.fields));
    if (earlier == nullptr) {
      if (const auto other = index_.find(row.name()); is_single(row.kind) && other != index_.end()) {
        const std::string& file = rows_[other->second].file;
        throw InputError(Place::whole(row.file),
                         fmt::format("{} is defined differently in {}, and a game has only one; make the two "
                                     "the same, or keep only one",
                                     label, file.empty() ? "the game" : file));
      }
      keep(std::move(row));
    } else if (updates(*earlier, row)) {
      update(*earlier, std::move(row));
    } else if (row.stock.empty() && !fit_looks(*earlier, row)) {
      warnings_.add(Place::whole(row.file),
                    fmt::format("a game has one look for the {}, so this level takes an earlier one's",
                                written_name(Fields(row.fields))));
    }
  }

  // The game's art, title, description and glyph stay, unless the board gives its own.
  void update(LooseRow& earlier, LooseRow row) {
    for (const KeyNames& keys : {art_keys(), KeyNames{"title"}, KeyNames{"description"}, KeyNames{"glyph"}}) {
      if (!earlier.stock.empty() || has_any_key(row.fields, keys)) continue;
      for (const std::string_view key : keys) {
        if (const toml::node* value = earlier.fields.get(key)) row.fields.insert(key, *value);
      }
    }
    if (earlier.stock.empty() && without_keys(earlier.fields, {}) != without_keys(row.fields, {}))
      warnings_.add(Place::whole(row.file), fmt::format("{} becomes what the boards now say",
                                                        row_label(row.kind, Fields(row.fields))));
    earlier = std::move(row);
  }

  std::set<RowName> open_;
  Warnings& warnings_;
  std::vector<LooseRow> rows_;
  std::multimap<RowName, std::size_t> index_;
  std::set<RowName> reserved_;
  std::set<std::string> stock_;
};

}  // namespace

void share_one_catalog(std::vector<Board>& boards, const std::vector<std::string>& files, Warnings& warnings,
                       const GameRows& game) {
  if (std::all_of(boards.begin(), boards.end(),
                  [&](const Board& board) { return board.catalog == game.catalog; }))
    return;
  struct Part {
    SharedCatalog catalog;
    std::string file;
    std::vector<LooseRow> rows;
    Renames renames{};
  };
  Merger merger(game, warnings);
  std::vector<Part> parts;
  const auto part_for = [&](const Board& board) {
    return std::find_if(parts.begin(), parts.end(),
                        [&](const Part& part) { return part.catalog == board.catalog; });
  };
  for (std::size_t index = 0; index < boards.size(); ++index) {
    if (part_for(boards[index]) != parts.end()) continue;
    parts.push_back({boards[index].catalog, files[index], loose_rows(*boards[index].catalog)});
    merger.reserve_words(parts.back().rows);
  }
  std::set<RowName> replaced;
  for (const Part& part : parts) {
    for (const LooseRow& row : part.rows) {
      if (game.open.contains(row.name())) replaced.insert(row.name());
    }
  }
  merger.reserve_words(loose_rows(*game.catalog), replaced);
  for (Part& part : parts) part.renames = merger.add(std::move(part.rows), part.catalog->stock, part.file);

  std::vector<GlyphNames> meanings;
  for (Board& board : boards) {
    const Renames& renames = part_for(board)->renames;
    renames.apply_to(board);
    meanings.push_back(glyph_meanings(board, renames));
  }
  const std::set<char> held = merger.deal_glyphs(meanings);
  const ParsedCatalog merged = merger.build(parts.back().file);
  for (std::size_t index = 0; index < boards.size(); ++index) {
    Board& board = boards[index];
    const Place place = Place::whole(files[index]);
    redraw(board, merged.catalog, meanings[index], held, place, part_for(board)->renames);
    if (const std::vector<Diagnostic> faults = missing_fixtures(board, merged.mentions); !faults.empty())
      throw InputError(place, faults.front().message());
  }
}

void keep_rows(const SharedCatalog& old, Game& game, const std::string& file) {
  Warnings none;
  Merger merger({game.own_catalog}, none);
  merger.reserve_words(loose_rows(*game.own_catalog));
  merger.add_missing(*old);
  Board old_board;
  old_board.catalog = old;
  std::vector<GlyphNames> meanings;
  meanings.reserve(game.drawings.size() + 1);
  for (const Board& drawing : game.drawings) meanings.push_back(glyph_meanings(drawing, {}));
  meanings.push_back(glyph_meanings(old_board, {}));
  const std::set<char> held = merger.deal_glyphs(meanings);
  game.own_catalog = merger.build(file).catalog;
  for (std::size_t index = 0; index < game.drawings.size(); ++index)
    redraw(game.drawings[index], game.own_catalog, meanings[index], held, Place::whole(file));
}

std::set<RowName> row_names(const Catalog& catalog) {
  std::set<RowName> names;
  for (const LooseRow& row : loose_rows(catalog)) names.insert(row.name());
  return names;
}

}  // namespace grotto
