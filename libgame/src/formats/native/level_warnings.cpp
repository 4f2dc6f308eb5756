#include <fmt/format.h>

#include <algorithm>

#include "formats/native/fixture_tables.hpp"
#include "formats/native/level_warnings.hpp"
#include "formats/toml/fields.hpp"
#include "sim/mechanics/program.hpp"
#include "solve/bounds/obtainable_set.hpp"

namespace grotto {
namespace {

void warn_of_supplies_in_dungeons(const Game& game, Warnings& warnings) {
  for (const Dungeon& dungeon : game.dungeons) {
    for (const Stratum& stratum : dungeon.strata) {
      if (&stratum == &game.dungeons.front().strata.front()) continue;
      const auto drawing = std::find_if(game.drawings.begin(), game.drawings.end(), [&](const Board& board) {
        return !stratum.ruleset.board.empty() && board.credits.name == stratum.ruleset.board;
      });
      const Overrides named =
          drawing == game.drawings.end() ? stratum.settings : drawing->settings.under(stratum.settings);
      // Not health: generated floors are proven for a hero who has the stratum's.
      for (const SettingInfo* setting : {&setting_of(&Settings::arrows), &setting_of(&Settings::teleports)}) {
        const auto value = named.values().find(setting);
        if (value == named.values().end() || !game.settings.under(named).resolve().carry ||
            value->second == 0)
          continue;
        warnings.add(stratum.origin.place.value_or(Place::whole(dungeon.name)),
                     fmt::format("{} = {} has no effect on a hero who comes here from another floor; put it "
                                 "in the game's [rules]",
                                 setting->name, value->second));
      }
    }
  }
}

bool can_be_touched_from(const Board& board, Point door, const std::vector<std::string>& zones) {
  const std::span<const Direction> directions =
      std::span(kDirections).first(board.settings.resolve().diagonals ? 8 : 4);
  return std::any_of(board.zones.begin(), board.zones.end(), [&](const Zone& zone) {
    return std::count(zones.begin(), zones.end(), zone.name) > 0 &&
           std::any_of(directions.begin(), directions.end(),
                       [&](Direction way) { return zone.area.contains(door + delta(way)); });
  });
}

int highest_level(const Board& board) {
  const Catalog& catalog = *board.catalog;
  const bool can_learn =
      !catalog.quests.empty() || std::any_of(catalog.creatures.begin(), catalog.creatures.end(),
                                             [](const CreatureKind& kind) { return kind.experience > 0; });
  return std::max(board.settings.resolve().hero_level, can_learn ? catalog.levelling.most : 1);
}

std::optional<std::string> why_dead(const Board& board, Point door, const Lock& lock,
                                    const ObtainableSet& obtainable, int top_level) {
  if (obtainable.opens(lock.name)) return std::nullopt;
  if (lock.sealed)
    return "it is sealed, and no creature's phase opens it; name it in a phase's opens, or give it needs";
  bool opens_from_afar = false;
  for (const auto& [name, count] : lock.needs) {
    const ItemId item = find_named<ItemId>(board.catalog->items, name).value();
    if (count > 0 && !obtainable.has(item))
      return fmt::format("it needs '{}', which nothing here gives; draw one, or have a creature drop it",
                         name);
    opens_from_afar |= !(*board.catalog)[item].is_used_alone();
  }
  if (!lock.near.empty() && !opens_from_afar && !can_be_touched_from(board, door, lock.near))
    return "from a distance a door opens only by using an item that it needs; give it needs, or move the "
           "zone beside it";
  if (lock.levels.least > top_level)
    return fmt::format("it needs level {}, and no hero gets past level {}; lower its levels",
                       lock.levels.least, top_level);
  return std::nullopt;
}

}  // namespace

void warn_of_ignored_supplies(const Game& game, const SettingPlace& place_of, Warnings& warnings) {
  if (game.is_world()) warn_of_supplies_in_dungeons(game, warnings);
  if (game.boards.empty() || game.endless) return;
  const Settings first = game.boards.front().settings.resolve();
  for (std::size_t stage = 1; stage < game.boards.size(); ++stage) {
    for (const auto& [setting, value] : game.boards[stage].settings.values()) {
      // Repeating the first stage's value is how a game keeps each stage playable alone.
      if (!is_supply(*setting) || !game.boards[stage].settings.resolve().carry ||
          value == setting->read(first))
        continue;
      const std::optional<Place> place = place_of(stage, setting->name);
      if (!place) continue;
      warnings.add(*place, fmt::format("stage {}'s {} = {} has no effect unless play starts there, since the "
                                       "hero keeps what they had; set it on stage 1, or draw what gives more",
                                       stage + 1, setting->name, value));
    }
  }
}

void warn_of_ignored_supplies(const Game& game, const std::vector<std::string>& files, Warnings& warnings) {
  warn_of_ignored_supplies(
      game, [&](std::size_t stage, std::string_view) { return Place::whole(files[stage]); }, warnings);
}

std::string spare_starts_note(const Board& board) {
  const int starts = board.count(Tile::Hero);
  if (starts < 2) return {};
  return fmt::format(
      "{} has {} starts, but only one start is used, which the seed picks; keep one J, and make any other "
      "figure a [[tile]] that rules move",
      board.credits.name.empty() ? "this board" : "'" + excerpt(board.credits.name) + "'", starts);
}

void warn_of_spare_starts(const Board& board, const GridText& grid, Warnings& warnings) {
  const std::string note = board.mechanics.empty() ? "" : spare_starts_note(board);
  if (note.empty()) return;
  const std::size_t last = grid.rows.rfind(info(Tile::Hero).glyph);
  Place place = Place::at_offset(grid.start.file, grid.rows, last == std::string_view::npos ? 0 : last);
  place.line += grid.start.line - 1;
  place.length = 1;
  warnings.add(place, note);
}

void warn_of_unread_settings(const Board& board, const Fields& tables, Warnings& warnings) {
  const std::optional<Fields> named_settings = tables.table("rules");
  for (const auto& [setting, value] : board.settings.values()) {
    if (setting->scope == SettingScope::RandomCave && named_settings && named_settings->has(setting->name))
      warnings.add(named_settings->place(setting->name),
                   fmt::format("{} shapes random caves, and has no effect on a drawn board", setting->name));
  }
}

void warn_of_dead_locks(const std::vector<Board>& boards, const std::vector<Fields>& tables,
                        Warnings& warnings, const std::vector<Dungeon>& dungeons) {
  if (std::all_of(boards.begin(), boards.end(), [](const Board& board) { return board.locks.empty(); }))
    return;
  ObtainableSet obtainable(*boards.front().catalog);
  obtainable.add_all_but_unused_items(boards).add_starting_items().add_scattered(dungeons);
  int top_level = 1;
  for (const Board& board : boards) top_level = std::max(top_level, highest_level(board));
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const Board& board = boards[index];
    if (board.locks.empty() || RuleProgram(board).effects.disturbs(Tile::LockedDoor)) continue;
    for (const Fields& door : tables[index].tables("door")) {
      const auto lock = board.locks.find(read_position(door, board.grid.size()));
      if (lock == board.locks.end()) continue;
      if (const auto cause = why_dead(board, lock->first, lock->second, obtainable, top_level))
        warnings.add(door.place(),
                     fmt::format("nothing can open the door at {}: {}", describe(lock->first), *cause));
    }
  }
}

}  // namespace grotto
