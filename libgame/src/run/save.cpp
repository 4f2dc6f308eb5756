#include "run/save.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "formats/game_file.hpp"

namespace grotto {
namespace {

using Json = nlohmann::json;

constexpr int kSaveFormat = 1;
// A tile is written as the character this far after '0'.
constexpr char kFirstTile = '0';

// Each of these lists a type's saved fields once, for writing and for reading.
template <typename H, typename Field>
void hero_fields(H& hero, Field field) {
  field("at", hero.at);
  field("health", hero.kit.health);
  field("arrows", hero.kit.arrows);
  field("teleports", hero.kit.teleports);
  field("presence", hero.presence);
  field("killed_how", hero.killed_by.kind);
  field("killed_by", hero.killed_by.source);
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
}

template <typename R, typename Field>
void run_fields(R& run, Field field) {
  field("status", run.status);
  field("stage_index", run.stage_index);
  field("deepest_index", run.deepest_index);
  field("steps", run.steps);
  field("arrived_at", run.arrived_at);
  field("diamonds", run.diamonds);
  field("score", run.score);
  field("time_bonus", run.time_bonus);
}

struct FieldWriter {
  Json& json;
  template <typename T>
  void operator()(const char* name, const T& value) const {
    json[name] = value;
  }
  template <typename T>
  void operator()(const char* name, const std::optional<T>& value) const {
    json[name] = value ? Json(*value) : Json();
  }
};

struct FieldReader {
  const Json& json;
  template <typename T>
  void operator()(const char* name, T& value) const {
    json.at(name).get_to(value);
  }
  template <typename T>
  void operator()(const char* name, std::optional<T>& value) const {
    value = json.at(name).is_null() ? std::nullopt : std::optional(json.at(name).get<T>());
  }
};

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::out_of_range(otherwise);
}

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
  return json;
}

void terrain_from_json(const Json& json, BoardState& board) {
  std::vector<Cell> cells;
  for (const char tile : json.at("tiles").get_ref<const std::string&>())
    cells.push_back({static_cast<Tile>(tile - kFirstTile)});
  for (const Json& detail : json.at("details")) {
    Cell& cell = cells.at(detail.at("cell").get<std::size_t>());
    detail.at("ground").get_to(cell.ground);
    detail.at("bits").get_to(cell.bits);
  }
  std::size_t next = 0;
  for_each_point(board.terrain.size(), [&](Point p) {
    const Cell cell = cells.at(next++);
    require(slot(cell.top) < kTileCount && slot(cell.ground) < kTileCount, "it holds an unknown tile");
    require(cell.top != Tile::Hero || cell.actor_number() < board.hero_count, "it holds an unknown hero");
    require(cell.top != Tile::Monster || cell.actor_number() < board.creatures.size(),
            "it holds an unknown creature");
    board.terrain.put(board.terrain.index_of(p), cell);
  });
}

BoardState board_from_json(const Json& json, const Stage& stage) {
  BoardState board = stage.begin(std::span<const Kit>());
  const auto on_board = [&](CellIndex at) {
    return board.terrain.size().contains(board.terrain.point_of(at));
  };
  board_fields(board, FieldReader{json});
  for (const Json& saved : json.at("heroes")) {
    Hero& hero = board.hero_slots.at(board.hero_count++);
    hero_fields(hero, FieldReader{saved});
    require(on_board(hero.at), "a hero is off the board");
  }
  for (std::size_t number = 0; number < board.creatures.size(); ++number) {
    Creature& creature = board.creatures[number];
    creature_fields(creature, FieldReader{json.at("creatures").at(number)});
    require(on_board(creature.at) && slot(creature.kind) < stage.catalog.creatures.size(),
            "a creature is unknown");
  }
  terrain_from_json(json, board);
  return board;
}

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string seal_of(const Json& unsealed) {
  return fmt::format("{:016x}", Digest{}.add(text_of(unsealed)).value());
}

Run run_from_json(const Json& json, const Place& place) {
  Overrides settings;
  for (const Json& assignment : json.at("settings")) settings.assign(assignment.get<std::string>(), place);
  Warnings ignored;
  auto campaign = std::make_shared<const Campaign>(
      read_game(json.at("game").get<std::string>(), place.file, ignored), settings);

  RunState run;
  run_fields(run, FieldReader{json.at("run")});
  const auto stage = [&](int index) {
    const int listed = index - (campaign->is_endless() ? campaign->first_stage() : 0);
    require(slot(listed) < campaign->game().boards.size(), "a stage is missing");
    return campaign->stage(index);
  };
  run.stage = stage(run.stage_index);
  run.board = board_from_json(json.at("board"), *run.stage);
  for (const Json& left : json.at("visited")) {
    const int index = left.at("stage_index");
    run.visited[index] = std::make_shared<const BoardState>(board_from_json(left.at("board"), *stage(index)));
  }
  Moves moves = parse_moves(json.at("moves").get<std::string>(), place);
  require(moves.size() == slot(run.steps) && run.arrived_at >= 0 && run.arrived_at <= run.steps,
          "its moves do not add up");
  return {campaign, std::move(run), std::move(moves),
          json.at("assisted").get<bool>() ? Ranking::Assisted : Ranking::Unassisted};
}

}  // namespace

std::string write_save(const Run& run) {
  const RunState& state = run.state();
  Json json{{"format", kSaveFormat},
            {"game", write_game(run.campaign().carried(state.deepest_index))},
            {"settings", run.campaign().overrides().assignments()},
            {"moves", format_moves(run.moves())},
            {"assisted", run.ranking() == Ranking::Assisted},
            {"board", board_to_json(state.board)},
            {"visited", Json::array()}};
  run_fields(state, FieldWriter{json["run"]});
  for (const auto& [index, board] : state.visited)
    json["visited"].push_back({{"stage_index", index}, {"board", board_to_json(*board)}});
  std::string seal = seal_of(json);
  json["seal"] = std::move(seal);
  return text_of(json);
}

Run read_save(std::string_view text, const Place& place) {
  const auto refuse = [&](std::string_view cause) {
    return InputError(
        place,
        fmt::format("this save is damaged or was edited ({}); other saves and scores are unaffected", cause));
  };
  try {
    Json json = Json::parse(text, [](int depth, Json::parse_event_t, const Json&) {
      require(depth <= kMaxNesting, "it is nested over 64 deep");
      return true;
    });
    if (const int format = json.at("format"); format > kSaveFormat) {
      throw InputError(
          place, fmt::format("this save is in the newer format {}; update Grotto to continue it", format));
    }
    const std::string seal = json.at("seal");
    json.erase("seal");
    require(seal == seal_of(json), "its checksum does not match");
    return run_from_json(json, place);
  } catch (const Json::parse_error& error) {
    throw refuse(fmt::format("it stops making sense at byte {}", error.byte));
  } catch (const Json::exception&) {
    throw refuse("a field is missing or of the wrong type");
  } catch (const std::out_of_range& error) {
    throw refuse(error.what());
  }
}

}  // namespace grotto
