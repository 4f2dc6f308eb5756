#include "run/board_snapshot.hpp"

#include "base/limits.hpp"

namespace grotto {
namespace {

// A tile is written as the character this far after '0'.
constexpr char kFirstTile = '0';

template <typename H, typename Field>
void hero_fields(H& hero, Field field) {
  field("at", hero.at);
  field("health", hero.kit.health);
  field("arrows", hero.kit.arrows);
  field("teleports", hero.kit.teleports);
  field("presence", hero.presence);
  field("killed_how", hero.killed_by.kind);
  field("killed_by", hero.killed_by.source);
  field.newer("killed_by_tile", hero.killed_by.tile);
  field("pushing", hero.pushing);
  field("push_delay", hero.push_delay);
}

template <typename C, typename Field>
void creature_fields(C& creature, Field field) {
  field("at", creature.at);
  field("health", creature.health);
  field("kind", creature.kind);
}

template <typename B, typename Field>
void board_fields(B& board, Field field) {
  field("outcome", board.outcome);
  field("steps", board.steps);
  field("collected", board.collected);
  field("diamonds", board.diamonds);
  field("score", board.score);
  field("magic_timer", board.magic_timer);
  field("amoeba_fate", board.amoeba_fate);
  field("amoeba_idle", board.amoeba_idle);
  field.newer("catches", board.catches);
  field.newer("has_paid_bonus", board.has_paid_bonus);
}

// Saved only where heroes have characters.
template <typename C, typename Field>
void encounter_fields(C& creature, Field field) {
  field("level", creature.level);
  field("home", creature.home);
  field("since", creature.since);
  field("guards_due", creature.guards_due);
  field("master", creature.master);
  field("target", creature.target);
  field("attackers", creature.attackers);
  field("energy", creature.energy);
  field("phases_begun", creature.phases_begun);
  field("is_sent", creature.is_sent);
  field.newer("is_champion", creature.is_champion);
  field.newer("stunned_for", creature.stunned_for);
  field.newer("slowed_for", creature.slowed_for);
  field.newer("aim", creature.aim);
}

template <typename C, typename Field>
void character_fields(C& character, Field field) {
  field("class", character.hero_class);
  field("base_health", character.base_health);
  field("level", character.level);
  field("experience", character.experience);
  field("slowed_by", character.slowed_by);
  field("slowed_for", character.slowed_for);
  field("kills", character.kills);
  field.newer("mana_spent", character.mana_spent);
  for (std::size_t place = 0; place < kSlotNames.size(); ++place) {
    if (static_cast<Slot>(place) == Slot::Weapon)
      field.newer(kSlotNames[place].data(), character.worn[place]);
    else
      field(kSlotNames[place].data(), character.worn[place]);
  }
}

template <typename H, typename Field>
void holding_fields(H& holding, Field field) {
  field("count", holding.count);
  field("upgrades", holding.upgrades);
  field("combinations", holding.combinations);
  field("steps_left", holding.steps_left);
}

template <typename P, typename Field>
void pile_fields(P& pile, Field field) {
  field("at", pile.at);
  field("item", pile.amount.item);
  field("count", pile.amount.count);
}

bool is_on(const BoardState& board, CellIndex at) {
  return board.terrain.size().contains(board.terrain.point_of(at));
}

void encounter_to_json(const BoardState& board, Json& json) {
  json.update(
      {{"characters", Json::array()}, {"piles", Json::array()}, {"rare_tallies", board.rare_tallies}});
  for (const Character& character : board.characters) {
    Json& saved = json["characters"].emplace_back();
    character_fields(character, FieldWriter{saved});
    for (const Holding& holding : character.holdings)
      holding_fields(holding, FieldWriter{saved["holdings"].emplace_back()});
  }
  for (const Pile& pile : board.piles) pile_fields(pile, FieldWriter{json["piles"].emplace_back()});
  for (std::size_t number = 0; number < board.creatures.size(); ++number)
    encounter_fields(board.creatures[number], FieldWriter{json["creatures"][number]});
}

Character character_from_json(const Json& saved, const Catalog& catalog) {
  Character character;
  character_fields(character, FieldReader{saved});
  for (const Json& holding : saved.at("holdings"))
    holding_fields(character.holdings.emplace_back(), FieldReader{holding});
  const auto is_known = [&](std::optional<ItemId> item) {
    return to_index(item.value_or(ItemId::Gold)) < catalog.items.size();
  };
  require(character.holdings.size() == catalog.items.size() &&
              character.kills.size() == catalog.creatures.size() &&
              std::all_of(character.worn.begin(), character.worn.end(), is_known) &&
              (!character.hero_class || to_index(*character.hero_class) < catalog.classes.size()),
          "a hero does not fit the catalog");
  require(character.level >= 1 && character.level <= kMostLevel, "a hero's level is out of range");
  return character;
}

void encounter_from_json(const Json& json, const Catalog& catalog, BoardState& board) {
  for (const Json& saved : json.at("characters"))
    board.characters.push_back(character_from_json(saved, catalog));
  FieldReader{json}("rare_tallies", board.rare_tallies);
  require(
      board.characters.size() == board.hero_count && board.rare_tallies.size() == catalog.creatures.size(),
      "it does not fit the catalog");
  board.piles.clear();
  for (const Json& saved : json.at("piles")) {
    Pile& pile = board.piles.emplace_back();
    pile_fields(pile, FieldReader{saved});
    require(is_on(board, pile.at) && to_index(pile.amount.item) < catalog.items.size(), "an item is unknown");
  }
  for (std::size_t number = 0; number < board.creatures.size(); ++number) {
    Creature& creature = board.creatures[number];
    encounter_fields(creature, FieldReader{json.at("creatures").at(number)});
    require(is_on(board, creature.home) && creature.target.value_or(0) < board.hero_count &&
                creature.master.value_or(0) < board.creatures.size() && creature.level <= kMostLevel &&
                (creature.aim == 0 || is_on(board, creature.aim)),
            "a creature is astray");
  }
}

// All but the object's, each with its key. Like tiles, a level's own layers go by number.
std::map<LayerId, std::string> flat_layers(const Terrain& terrain) {
  std::map<LayerId, std::string> keys{{LayerId::Ground, "ground"}, {LayerId::Mark, "mark"}};
  for (std::size_t layer = kLayerNames.size(); layer < terrain.layers().depth(); ++layer)
    keys[static_cast<LayerId>(layer)] = "layer_" + std::to_string(layer);
  return keys;
}

void layers_to_json(const BoardState& board, Json& json) {
  json["exits_are_open"] = board.exits_are_open;
  for (const auto& entry : flat_layers(board.terrain)) {
    const LayerId layer = entry.first;
    Json& tiles = json[entry.second] = Json::array();
    // Runs of one tile: its number, and then how many.
    for_each_point(board.terrain.size(), [&](Point p) {
      const TileId id = board.terrain.flat(board.terrain.index_of(p)).on(layer);
      if (tiles.empty() || tiles[tiles.size() - 2] != to_index(id))
        tiles.insert(tiles.end(), {to_index(id), 0});
      tiles.back() = tiles.back().get<int>() + 1;
    });
  }
}

bool is_tile_on(const Catalog& catalog, TileId id, LayerId layer) {
  return id != TileId::None && to_index(id) <= catalog.tiles.size() && catalog[id].layer == layer;
}

void layers_from_json(const Json& json, const Catalog& catalog, BoardState& board) {
  FieldReader{json}("exits_are_open", board.exits_are_open);
  for (const auto& entry : flat_layers(board.terrain)) {
    const LayerId layer = entry.first;
    const Json& tiles = json.at(entry.second);
    std::size_t next = 0;
    TileId id{};
    int left = 0;
    for_each_point(board.terrain.size(), [&](Point p) {
      if (left == 0) {
        id = saved_value<TileId>(tiles.at(next++));
        left = saved_value<int>(tiles.at(next++));
        require(left > 0 && (id == TileId::None || is_tile_on(catalog, id, layer)),
                "it holds an unknown tile");
      }
      --left;
      board.terrain.put(board.terrain.index_of(p), layer, id);
    });
  }
}

void terrain_from_json(const Json& json, const Catalog& catalog, BoardState& board) {
  std::vector<Cell> cells;
  const auto& tiles = json.at("tiles").get_ref<const std::string&>();
  require(std::ssize(tiles) == board.terrain.size().area(), "its tiles do not fit the board");
  cells.reserve(tiles.size());
  for (const char tile : tiles) cells.push_back({static_cast<Tile>(tile - kFirstTile)});
  for (const Json& detail : json.at("details")) {
    Cell& cell = cells.at(to_index(saved_value<int>(detail.at("cell"))));
    FieldReader{detail}("ground", cell.ground);
    FieldReader{detail}("bits", cell.bits);
  }
  std::size_t next = 0;
  for_each_point(board.terrain.size(), [&](Point p) {
    const Cell cell = cells.at(next++);
    require(to_index(cell.top) < kTileCount && !is_own(cell.ground) &&
                (!is_own(cell.top) || is_tile_on(catalog, cell.own_id(), LayerId::Object)),
            "it holds an unknown tile");
    const CellIndex at = board.terrain.index_of(p);
    const auto stands_here = [&](const auto& actors) {
      return cell.actor_number() < actors.size() && actors[cell.actor_number()].at == at;
    };
    require(cell.top != Tile::Hero || stands_here(board.heroes()), "it holds an unknown hero");
    require(cell.top != Tile::Monster || stands_here(board.creatures), "it holds an unknown creature");
    require(cell.ground != Tile::Hero && cell.ground != Tile::Monster, "an actor is under the ground");
    board.terrain.put(at, cell);
  });
}

}  // namespace

Json board_to_json(const BoardState& board) {
  Json json{{"heroes", Json::array()}, {"creatures", Json::array()}, {"details", Json::array()}};
  board_fields(board, FieldWriter{json});
  for (const Hero& hero : board.heroes()) hero_fields(hero, FieldWriter{json["heroes"].emplace_back()});
  for (const Creature& creature : board.creatures)
    creature_fields(creature, FieldWriter{json["creatures"].emplace_back()});
  std::string tiles;
  for_each_point(board.terrain.size(), [&](Point p) {
    const Cell cell = board.terrain[board.terrain.index_of(p)];
    if (cell != Cell{cell.top})
      json["details"].push_back({{"cell", tiles.size()}, {"ground", cell.ground}, {"bits", cell.bits}});
    tiles += static_cast<char>(kFirstTile + static_cast<char>(cell.top));
  });
  json["tiles"] = std::move(tiles);
  if (!board.characters.empty()) encounter_to_json(board, json);
  if (board.terrain.has_layers()) layers_to_json(board, json);
  return json;
}

BoardState board_from_json(const Json& json, const Stage& stage) {
  BoardState board = stage.begin(std::span<const Kit>());
  board_fields(board, FieldReader{json});
  for (const Json& saved : json.at("heroes")) {
    Hero& hero = board.hero_slots.at(board.hero_count++);
    hero_fields(hero, FieldReader{saved});
    require(is_on(board, hero.at), "a hero is off the board");
  }
  require(json.at("creatures").size() <= to_index(kMaxCreatures + kMaxSpawned), "it has too many creatures");
  require(board.hero_count > 0, "it has no hero");
  board.creatures.resize(std::max(board.creatures.size(), json.at("creatures").size()));
  for (std::size_t number = 0; number < board.creatures.size(); ++number) {
    Creature& creature = board.creatures[number];
    creature_fields(creature, FieldReader{json.at("creatures").at(number)});
    require(is_on(board, creature.at) && to_index(creature.kind) < stage.catalog().creatures.size(),
            "a creature is unknown");
  }
  if (stage.has_characters()) encounter_from_json(json, stage.catalog(), board);
  terrain_from_json(json, stage.catalog(), board);
  if (board.terrain.has_layers()) layers_from_json(json, stage.catalog(), board);
  return board;
}

}  // namespace grotto
