#include "terminal/help_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "campaign/travel.hpp"
#include "terminal/belongings.hpp"
#include "terminal/board_view.hpp"
#include "terminal/descriptions.hpp"
#include "terminal/eyesight.hpp"
#include "terminal/narration.hpp"
#include "terminal/widgets.hpp"
#include "terminal/wording.hpp"

namespace grotto::ui {
namespace {

constexpr int kHelpKeysWidth = 34;
constexpr int kHelpLegendWidth = 40;

std::vector<Line> compass_lines(const Keymap& keys, bool diagonals) {
  const auto key = [&](Command command) {
    const bool off = !diagonals && is_diagonal(direction_of(command).value_or(Direction::Up));
    return off ? " " : keys.name_for(command);
  };
  const auto row = [&](Command left, Command middle, Command right, const char* words) {
    return Line{{padded(fmt::format("{} {} {}", key(left), key(middle), key(right)), 9) + " ", kAccent},
                {words}};
  };
  return {row(Command::UpLeft, Command::Up, Command::UpRight, "walk; so do the arrows,"),
          row(Command::Left, Command::Wait, Command::Right,
              diagonals ? "Home End PgUp PgDn," : "w a s d, if unbound,"),
          row(Command::DownLeft, Command::Down, Command::DownRight, "and the number pad")};
}

std::vector<Line> key_lines(const Keymap& keys, const Run& run) {
  std::vector<Line> lines = compass_lines(keys, run.state().stage->settings.diagonals);
  lines.insert(lines.begin(), {{"Keys", kTitle}});
  for (const CommandInfo& row : command_table()) {
    if (direction_of(row.command) || !has_use(row.command, run)) continue;
    const bool switches = row.command == Command::Hint && run.state().board.hero_count > 1;
    lines.push_back({{padded(keys.name_for(row.command), 9) + " ", kAccent},
                     {std::string(switches ? "next hero (one keyboard)" : row.help)}});
  }
  lines.push_back({{padded("Shift", 10), kAccent}, {"with a direction, grab"}});
  lines.push_back({{padded("Ctrl-C", 10), kAccent}, {"quit; gp saves the run"}});
  return lines;
}

void add_legend_entry(std::vector<Line>& lines, const Theme& theme, const Sprite& sprite,
                      const std::string& words, int width) {
  Span picture{sprite.text, sprite.style};
  for (const std::string& line : wrapped(words, width - theme.columns() - 1)) {
    lines.push_back({picture, {" " + line}});
    picture = {padded("", theme.columns())};
  }
}

// A kind, and all that it can call up.
void gather_kinds(const Catalog& catalog, CreatureKindId id, std::set<CreatureKindId>& kinds) {
  if (!kinds.insert(id).second) return;
  const CreatureKind& kind = catalog[id];
  if (kind.guards) gather_kinds(catalog, kind.guards->kind, kinds);
  for (const Minions& wave : kind.minions) gather_kinds(catalog, wave.kind, kinds);
  for (const Phase& phase : kind.phases) {
    for (const Phase::Spawn spawn : phase.spawns) gather_kinds(catalog, spawn.kind, kinds);
  }
}

std::vector<Line> catalog_legend(const Theme& theme, const Stage& stage, const BoardState& state, int width) {
  const Catalog& catalog = stage.catalog();
  std::vector<Line> lines;
  const auto add = [&](const Sight& sight, const std::string& words) {
    add_legend_entry(lines, theme, theme.sprite(sight), words, width);
  };
  std::set<CreatureKindId> kinds;
  const auto is_seen = [&](CellIndex at) { return is_in_sight(stage, state, state.terrain.point_of(at)); };
  for (const Creature& creature : state.creatures) {
    if (!is_seen(creature.at)) continue;
    gather_kinds(catalog, creature.kind, kinds);
    if (!creature.is_champion || creature.health == 0) continue;
    Sight sight = sight_of(stage.board, creature.kind);
    sight.is_champion = true;
    add(sight, champion_name(stage, state, creature) + ": stronger than its kind");
  }
  kinds.erase(CreatureKindId::Monster);
  bool has_waves = false;
  for (const CreatureKindId id : kinds) {
    Sight sight = sight_of(stage.board, id);
    add(sight, catalog[id].title + ": " + summary_of(catalog[id]));
    sight.invulnerable = true;
    if (catalog[id].guards) add(sight, catalog[id].title + ": invulnerable");
    for (const Minions& wave : catalog[id].minions) has_waves |= wave.place == SpawnPlace::Zones;
  }
  std::set<ItemId> items;
  for (const Pile& pile : state.piles) {
    if (is_seen(pile.at)) items.insert(pile.amount.item);
  }
  for (const ItemId id : items)
    add(sight_of(stage.board, id), catalog[id].title + ": " + summary_of(catalog[id]));
  if (stage.board.count(Tile::Water) > 0)
    add({Tile::Water}, fmt::format("water: {}", info(Tile::Water).help));
  if (!stage.locks.empty())
    add({Tile::LockedDoor}, fmt::format("locked door: {}", info(Tile::LockedDoor).help));
  if (!stage.board.signs.empty()) add({.has_sign = true}, "sign: stand beside it to read it");
  if (has_waves) {
    const Sprite omen = area_mark(Highlight::Omen);
    add_legend_entry(lines, theme, {padded(omen.text, theme.columns()), omen.style},
                     "a wave comes here next step", width);
  }
  return lines;
}

std::vector<Line> legend_lines(const Theme& theme, const Stage& stage, const BoardState& state, int width) {
  std::array<bool, kTileCount> present{};
  for_each_point(stage.board.grid.size(), [&](Point p) {
    const Piece piece = stage.board.grid[p];
    if (piece.glyph == 0 && !stage.board.locks.contains(p)) present[slot(piece.tile)] = true;
  });
  present[slot(Tile::Hero)] = present[slot(Tile::OpenExit)] = true;
  std::vector<Line> lines;
  for (const bool here : {true, false}) {
    if (!here) lines.emplace_back();
    lines.push_back({{here ? "Legend" : "Elsewhere", kTitle}});
    if (here) {
      const std::vector<Line> own = catalog_legend(theme, stage, state, width);
      lines.insert(lines.end(), own.begin(), own.end());
    }
    for (const TileInfo& row : kTiles) {
      if (present[slot(row.tile)] != here || row.tile == Tile::Floor || has(row.tile, Trait::Catalogued))
        continue;
      add_legend_entry(lines, theme, theme.sprite({row.tile, Direction::Right}),
                       fmt::format("{}: {}", row.name, row.help), width);
      if (row.tile == Tile::Monster)
        add_legend_entry(lines, theme, theme.sprite({.tile = row.tile, .about_to_rest = true}),
                         "monster: rests next step", width);
    }
  }
  return lines;
}

bool offers_quests(const Catalog& catalog) {
  return !catalog.quests.empty() ||
         std::any_of(catalog.creatures.begin(), catalog.creatures.end(),
                     [](const CreatureKind& kind) { return kind.role == Role::QuestGiver; });
}

std::vector<Line> side_by_side(std::vector<Line> left, const std::vector<Line>& right, int column) {
  left.resize(std::max(left.size(), right.size()));
  for (std::size_t row = 0; row < right.size(); ++row) {
    left[row].push_back({padded("", std::max(1, column - line_width(left[row])))});
    left[row].insert(left[row].end(), right[row].begin(), right[row].end());
  }
  return left;
}

}  // namespace

bool has_use(Command command, const Run& run) {
  const RunState& state = run.state();
  const Stage& stage = *state.stage;
  switch (command) {
    // The solver plays one hero. In real time, a party has another use for the key.
    case Command::Hint: return state.board.hero_count == 1 || stage.settings.clock == Clock::Realtime;
    case Command::Solve: return state.board.hero_count == 1;
    case Command::Achievements: return stage.catalog().has_achievements();
    case Command::Borders: return stage.has_characters();
    case Command::Portal:
      return portal_barrier(run.campaign(), state).value_or(Barrier::NoPortalOpen) == Barrier::NoPortalOpen;
    case Command::Pet:
      return stage.has_characters() && pet_barrier(run.campaign(), state) != Barrier::NotAllowedHere;
    case Command::Fish: return stage.fish.has_value();
    case Command::Quests: return state.world && offers_quests(stage.catalog());
    default: return true;
  }
}

void show_help(Terminal& terminal, const Options& options, const Run& run) {
  const Stage& stage = *run.state().stage;
  const BoardState& state = run.state().board;
  Settings display = stage.settings;
  display.tile_size = std::min(display.tile_size, Overrides().resolve().tile_size);
  const Theme theme(options.theme, display, terminal.is_unicode());
  show_page(terminal, "Help", [&](int width) {
    std::vector<Line> lines = key_lines(options.keys, run);
    const int column = kHelpKeysWidth + 2;
    const bool wide = width >= column + kHelpLegendWidth;
    const std::vector<Line> legend = legend_lines(theme, stage, state, wide ? width - column : width);
    if (wide) {
      lines = side_by_side(lines, legend, column);
    } else {
      lines.emplace_back();
      lines.insert(lines.end(), legend.begin(), legend.end());
    }
    lines.emplace_back();
    for (const std::string& line : wrapped(introduction(stage.board.credits), width))
      lines.push_back({{line}});
    return lines;
  });
}

}  // namespace grotto::ui
