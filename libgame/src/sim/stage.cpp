#include "sim/stage.hpp"

#include <algorithm>
#include <limits>

#include "sim/bans.hpp"
#include "sim/step_parts.hpp"

namespace grotto {
namespace {

Placed particulars_at(const Board& board, Point p) {
  const auto found = board.placed.find(p);
  return found == board.placed.end() ? Placed{} : found->second;
}

Cell place_creature(const Stage& stage, BoardState& state, Point p) {
  const Catalog& catalog = stage.catalog();
  const Placed placed = particulars_at(*stage.board, p);
  const CreatureKindId drawn =
      stage.board->creature_in(stage.board->grid[p]).value_or(CreatureKindId::Monster);
  const CreatureKindId kind = find_named<CreatureKindId>(catalog.creatures, placed.name).value_or(drawn);
  state.creatures.push_back(new_creature(catalog, kind, placed.level > 0 ? placed.level : catalog[kind].level,
                                         state.terrain.index_of(p), 0));
  state.creatures.back().is_champion = !placed.champion.empty();
  return Cell::actor(Tile::Monster, state.creatures.size() - 1, Tile::Floor);
}

Cell place_item(const Stage& stage, BoardState& state, Point p) {
  const Placed placed = particulars_at(*stage.board, p);
  const std::optional<ItemId> item = placed.name.empty()
                                         ? stage.board->item_in(stage.board->grid[p])
                                         : find_named<ItemId>(stage.catalog().items, placed.name);
  if (item) state.piles.push_back({state.terrain.index_of(p), {*item, placed.count}});
  return {item ? Tile::Item : Tile::Floor};
}

Cell opening_cell(const Stage& stage, BoardState& state, Point p) {
  const Piece piece = stage.board->grid[p];
  switch (piece.tile) {
    case Tile::Hero:
      return {p != stage.start && stage.settings.unused_starts == UnusedStarts::Dirt ? Tile::Dirt
                                                                                     : Tile::Floor};
    case Tile::ClosedExit:
      return {stage.settings.required_count == 0 && stage.conditions().empty() ? Tile::OpenExit
                                                                               : Tile::ClosedExit};
    case Tile::Own: return {};
    case Tile::Monster: return place_creature(stage, state, p);
    case Tile::Item: return place_item(stage, state, p);
    default: return has(piece.tile, Trait::Faces) ? Cell{piece.tile}.facing(piece.facing) : Cell{piece.tile};
  }
}

void put_own_tiles(const Board& board, Terrain& terrain) {
  for_each_point(terrain.size(), [&](Point p) {
    const Piece piece = board.grid[p];
    if (piece.stack == StackId::None) return;
    const Stack& stack = board.stacks.at(piece.stack).stack;
    for (const auto& [layer, id] : stack.flats) terrain.put(terrain.index_of(p), layer, id);
    if (piece.tile != Tile::Own || stack.tile() != Tile::Own) return;
    const TileId id = own_tile_of(stack.object);
    terrain.put(terrain.index_of(p), Cell::own(id, (*board.catalog)[id].traits));
  });
}

std::optional<Layers> layers_for(const Stage& stage) {
  if (!stage.program && stage.catalog().tiles.empty()) return std::nullopt;
  return Layers(stage.board->grid.size(), stage.catalog(),
                stage.program ? std::span(stage.program->indexed) : std::span<const Thing>());
}

StageLock looked_up(const Stage& stage, Point at, const Lock& lock) {
  StageLock found{at, lock, {}, {}};
  for (const auto& [name, count] : lock.needs) {
    const std::optional<ItemId> item = find_named<ItemId>(stage.catalog().items, name);
    if (!item) throw InputError(Place::whole("the board"), "a door needs the unknown item '" + name + "'");
    found.needs.push_back({*item, count});
  }
  for (const std::string& name : lock.near) {
    for (const Area area : stage.zones_named(name)) found.near.push_back(area);
  }
  return found;
}

}  // namespace

Settings settings_for(const Board& board, const Overrides& overrides, const RunSetup& setup) {
  const Overrides named = board.settings.under(overrides);
  Settings settings = named.resolve();
  if (settings.preset == Preset::Puzzle && !named.contains(&Settings::required_count))
    settings.required_count = board.count(Tile::Diamond);
  const std::optional<ClassId> id = class_named(*board.catalog, setup.hero_class);
  if (!id) return settings;
  const HeroClass& hero_class = (*board.catalog)[*id];
  if (!named.contains(&Settings::health) && hero_class.stats[Stat::Health] > 0)
    settings.health = hero_class.stats[Stat::Health];
  if (!named.contains(&Settings::arrows)) settings.arrows = hero_class.arrows.value_or(settings.arrows);
  if (!named.contains(&Settings::teleports))
    settings.teleports = hero_class.teleports.value_or(settings.teleports);
  return settings;
}

Stage::Stage(Board drawn, const Overrides& overrides, WayBack back, RunSetup chosen)
    : Stage(std::make_shared<const Board>(std::move(drawn)), overrides, back, std::move(chosen)) {}

Stage::Stage(std::shared_ptr<const Board> drawn, const Overrides& overrides, WayBack back, RunSetup chosen)
    : board(std::move(drawn)),
      settings(settings_for(*board, overrides, chosen)),
      setup(std::move(chosen)),
      way_back(settings.carry ? back : WayBack::Closed),
      exit_sites(board->find(Tile::ClosedExit)),
      has_exit(!exit_sites.empty() || board->count(Tile::OpenExit) > 0),
      program(board->mechanics.empty() ? nullptr : std::make_shared<const RuleProgram>(*board)),
      drawn_creatures(to_index(board->count(Tile::Monster))),
      draws_items(!board->stacks.empty() && board->count(Tile::Item) > 0) {
  stat_rows = std::ssize(catalog().items);
  for (const CreatureKind& kind : catalog().creatures) stat_rows += 1 + std::ssize(kind.achievements);
  fish = find_named<TableId>(catalog().tables, board->fish);
  for (const auto& [at, lock] : board->locks) locks.push_back(looked_up(*this, at, lock));
  const std::vector<Point> starts = starts_of(*board);
  if (starts.empty())
    throw InputError(Place::whole("the board"), "it has no start; draw a hero (J) or an entry (+)");
  start = Roll(settings.seed, Purpose::Start, 0, 0).pick(starts);
  const std::int64_t frame = millionths(settings.frame_rate);
  const std::int64_t frames = (millionths(settings.time_limit) + frame - 1) / frame;
  last_step = static_cast<int>(std::min<std::int64_t>(frames, std::numeric_limits<int>::max() - 1));
  if (!setup.without.empty()) bans = std::make_shared<const Bans>(*this);
}

const RuleEffects& Stage::effects() const {
  static const RuleEffects none;
  return program ? program->effects : none;
}

bool Stage::has_other_win() const {
  if (!program) return false;
  const RuleEffects& rules = program->effects;
  return rules.wins || rules.created.contains(Tile::OpenExit) || (!has_exit && !program->conditions.empty());
}

std::vector<Area> Stage::zones_named(std::string_view name) const {
  std::vector<Area> areas;
  for (const Zone& zone : board->zones) {
    if (zone.name == name) areas.push_back(zone.area);
  }
  return areas;
}

BoardState Stage::begin(std::span<const Kit> kits, std::vector<Character> characters) const {
  BoardState state;
  state.terrain =
      Terrain(board->grid.size(), settings.gravity,
              drawn_creatures > 0 || has_characters() || effects().creates_creatures, layers_for(*this));
  Terrain& terrain = state.terrain;
  for_each_point(terrain.size(),
                 [&](Point p) { terrain.put(terrain.index_of(p), opening_cell(*this, state, p)); });
  if (terrain.has_layers()) put_own_tiles(*board, terrain);
  for (const StageLock& lock : locks)
    terrain.put(terrain.index_of(lock.at), {Tile::LockedDoor, terrain.top(terrain.index_of(lock.at))});
  if (has_characters()) {
    state.characters = std::move(characters);
    state.rare_tallies.resize(catalog().creatures.size());
  }
  for (const Kit kit : kits) add_hero(*this, state, kit, terrain.index_of(start));
  if (!conditions().empty() && has_exit) {
    Workspace work;
    Step before_the_first{*this, state, work};
    heed_conditions(before_the_first);
  }
  // Pieces that lie still are put to sleep now, or every restart would have to look at each of them once.
  terrain.awake().for_each([&](std::uint32_t at) {
    if (lies_still(terrain, static_cast<CellIndex>(at))) terrain.let_sleep(static_cast<CellIndex>(at));
  });
  terrain.forget_changes();
  return state;
}

std::int64_t Stage::seconds_left(int steps) const {
  return std::max(0, last_step - steps) * millionths(settings.frame_rate) / kMillion;
}

std::uint64_t Stage::digest() const {
  return Digest{}.add(grid_digest(*board)).add(settings_digest(settings)).value();
}

void lift_heroes(BoardState& state) {
  for (const Hero& hero : state.heroes()) {
    const Cell cell = state.terrain[hero.at];
    if (cell.top == Tile::Hero) state.terrain.put(hero.at, {cell.ground});
  }
}

void return_heroes(const Stage& stage, BoardState& state, std::span<const Kit> kits,
                   std::optional<Point> spot) {
  const CellIndex door = spot ? state.terrain.index_of(*spot) : state.first_out().at;
  state.hero_count = 0;
  state.outcome = Outcome::Playing;
  for (const Kit kit : kits)
    add_hero(stage, state, kit, state.hero_count == 0 ? room_near(state.terrain, door) : door);
}

}  // namespace grotto
