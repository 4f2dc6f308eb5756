#include "run/save.hpp"

#include <fmt/core.h>

#include "formats/json_text.hpp"
#include "formats/native/game_file.hpp"
#include "run/world_snapshot.hpp"

namespace grotto {
namespace {

constexpr int kSaveFormat = 1;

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

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string seal_of(const Json& unsealed) {
  return fmt::format("{:016x}", Digest{}.add(text_of(unsealed)).value());
}

std::string bounded_save(std::string_view text, const Place& place) {
  if (text.size() > kMaxFileBytes) throw InputError(place, "this save is over the limit of 64 MiB");
  return bounded_json(std::string(text), [&](std::size_t /*offset*/) { return place; });
}

Ranking ranking_from_json(const Json& json) {
  return json.at("assisted").get<bool>() ? Ranking::Assisted : Ranking::Unassisted;
}

void add_history(Json& json, const UndoHistory& history, const Catalog& catalog) {
  for (const UndoHistory::Restart& restart : history.restarts) {
    json["restarts"].push_back({{"at", restart.at},
                                {"moves", format_moves(restart.moves, catalog)},
                                {"assisted", restart.ranking == Ranking::Assisted}});
  }
  for (const UndoHistory::Trip trip : history.trips) json["trips"].push_back({trip.from, trip.to});
  if (history.undone.empty()) return;
  // Stretches of steps, with a restart between each two.
  std::vector<PartyMoves> stretches(1);
  for (const std::optional<PartyMove>& move : history.undone) {
    if (move) {
      stretches.back().push_back(*move);
    } else {
      stretches.emplace_back();
    }
  }
  for (const PartyMoves& stretch : stretches) json["undone"].push_back(format_moves(stretch, catalog));
}

UndoHistory history_from_json(const Json& json, int steps, const Catalog& catalog, const Place& place) {
  const auto moves = [&](const Json& text) {
    return parse_party_moves(text.get<std::string>(), kMaxHeroes, catalog, place);
  };
  UndoHistory history;
  for (const Json& restart : json.value("restarts", Json::array())) {
    const int at = saved_value<int>(restart.at("at"));
    require(at >= (history.restarts.empty() ? 0 : history.restarts.back().at) && at <= steps,
            "its restarts are out of order");
    history.restarts.push_back({at, moves(restart.at("moves")), ranking_from_json(restart)});
  }
  for (const Json& trip : json.value("trips", Json::array())) {
    history.trips.push_back({saved_value<int>(trip.at(0)), saved_value<int>(trip.at(1))});
    require(history.trips.back().from >= 0 && history.trips.back().from < history.trips.back().to,
            "a trip ends before it begins");
  }
  for (const Json& stretch : json.value("undone", Json::array())) {
    for (const PartyMove& move : moves(stretch)) history.undone.emplace_back(move);
    history.undone.emplace_back();
  }
  if (!history.undone.empty()) history.undone.pop_back();
  return history;
}

Kills kills_from_json(const Json& json) {
  Kills kills;
  for (const auto& entry : json.items()) kills[entry.key()] = saved_value<int>(entry.value());
  return kills;
}

RunSetup setup_from_json(const Json& json, const Place& place) {
  RunSetup setup{json.value("class", ""), kills_from_json(json.value("kills", Json::object()))};
  const std::optional<EngineVersion> engine =
      engine_numbered(json.value("rules", std::int64_t{kFirstEngine.number}));
  if (!engine)
    throw InputError(place, "this save was played under newer rules; update Grotto to continue it");
  setup.engine = *engine;
  if (json.contains("party"))
    setup.party = std::clamp<std::size_t>(saved_value<std::uint8_t>(json["party"]), 1, kMaxHeroes);
  return setup;
}

// A list of stages saves its floors by their indices. Every stage before the deepest has already given its
// time bonus.
void read_stages(const Json& visited, const Campaign& campaign, RunState& run) {
  const auto key_of = [&](int index) {
    const int listed = index - (campaign.is_endless() ? campaign.first_stage() : 0);
    require(to_index(listed) < campaign.game().boards.size(), "a stage is missing");
    return campaign.first_key({0, index + 1});
  };
  // Each has been seen, though one with no way back to it is not kept.
  require(run.deepest_index >= run.stage_index, "its stages do not add up");
  for (int index = campaign.first_stage(); index <= run.deepest_index; ++index)
    run.seen.set(key_of(index), nullptr);
  for (const Json& left : visited) {
    const int index = saved_value<int>(left.at("stage_index"));
    BoardState board = board_from_json(left.at("board"), *campaign.floor(key_of(index)));
    board.has_paid_bonus = index < run.deepest_index;
    run.seen.set(key_of(index), std::make_shared<const BoardState>(std::move(board)));
  }
  run.floor = key_of(run.stage_index);
  run.dungeons = {{run.floor.level, 0, run.floor.depth}};
  run.seen.set(run.floor, nullptr);
}

Run run_from_json(const Json& json, const Place& place) {
  Overrides settings;
  for (const Json& assignment : json.at("settings")) settings.assign(assignment.get<std::string>(), place);
  Warnings ignored;
  auto campaign = std::make_shared<const Campaign>(
      read_embedded_game(json.at("game").get<std::string>(), place.file, ignored), settings,
      setup_from_json(json, place));

  RunState run;
  run_fields(run, FieldReader{json.at("run")});
  if (campaign->is_world()) {
    read_world(json.at("world"), *campaign, run);
  } else {
    read_stages(json.at("visited"), *campaign, run);
  }
  run.stage = campaign->floor(run.floor);
  run.board = board_from_json(json.at("board"), *run.stage);
  if (!run.world) run.board.has_paid_bonus = run.stage_index < run.deepest_index;

  PartyMoves moves =
      parse_party_moves(json.at("moves").get<std::string>(), kMaxHeroes, campaign->catalog(), place);
  require(moves.size() == to_index(run.steps) && run.arrived_at >= 0 && run.arrived_at <= run.steps,
          "its moves do not add up");
  UndoHistory history = history_from_json(json, run.steps, campaign->catalog(), place);
  Run resumed(campaign, std::move(run), std::move(moves), ranking_from_json(json), std::move(history));
  // An older save has no tally. All its kills were counted when it was saved, which is what a new Run
  // assumes.
  if (const auto tally = json.find("tally"); tally != json.end()) {
    resumed.set_tally({kills_from_json(tally->at("kills")), tally->at("ending").get<std::uint64_t>(),
                       tally->at("entry").get<std::int64_t>()});
  }
  if (json.value("taken_over", false)) resumed.mark_taken_over();
  resumed.mark_daily(json.value("daily", false));
  for (const Json& stage : json.value("helped", Json::array())) resumed.mark_helped(saved_value<int>(stage));
  resumed.set_players(json.value("players", std::vector<std::string>()));
  return resumed;
}

}  // namespace

std::string write_save(const Run& run) {
  const RunState& state = run.state();
  if (run.party_moves().size() != to_index(state.steps))
    throw InputError(Place::whole("the save"), "the run broke off within a step, so its last save stands");
  Json json{{"format", kSaveFormat},
            {"game", write_game(*game_carried_by(run.campaign(), state))},
            {"settings", run.campaign().overrides().assignments()},
            {"class", run.campaign().setup().hero_class},
            {"kills", run.campaign().setup().kills},
            {"party", run.campaign().setup().party},
            {"rules", run.campaign().setup().engine.number},
            {"moves", format_moves(run.party_moves(), run.campaign().catalog())},
            {"assisted", run.ranking() == Ranking::Assisted},
            {"board", board_to_json(state.board)},
            {"visited", Json::array()}};
  run_fields(state, FieldWriter{json["run"]});
  add_history(json, run.history(), run.campaign().catalog());
  json["tally"] = {
      {"kills", run.tally().kills}, {"ending", run.tally().ending}, {"entry", run.tally().entry}};
  if (run.is_taken_over()) json["taken_over"] = true;
  if (run.is_daily()) json["daily"] = true;
  if (!run.helped_stages().empty()) json["helped"] = run.helped_stages();
  if (!run.players().empty()) json["players"] = run.players();
  if (state.world) json["world"] = world_to_json(state);
  for (const auto& [key, left] : state.seen.entries()) {
    if (left && !state.world)
      json["visited"].push_back({{"stage_index", key.depth - 1}, {"board", board_to_json(*left)}});
  }
  std::string seal = seal_of(json);
  json["seal"] = std::move(seal);
  // A save that is over the limits is refused now, so that it never replaces one that can be read.
  return bounded_save(text_of(json), Place::whole("the save"));
}

Run read_save(std::string_view text, const Place& place) {
  const auto refuse = [&](std::string_view cause) {
    return InputError(
        place,
        fmt::format("this save is damaged or was edited ({}); other saves and scores are unaffected", cause));
  };
  try {
    Json json = Json::parse(bounded_save(text, place));
    if (const int format = saved_value<int>(json.at("format")); format > kSaveFormat) {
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
