#include "run/save.hpp"

#include <fmt/core.h>

#include "formats/game_file.hpp"
#include "formats/json_text.hpp"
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

Outset outset_from_json(const Json& json) {
  Outset outset{json.value("class", ""), {}};
  const Json kills = json.value("kills", Json::object());
  for (const auto& entry : kills.items()) outset.kills[entry.key()] = saved_value<int>(entry.value());
  if (json.contains("party"))
    outset.party = std::clamp<std::size_t>(saved_value<std::uint8_t>(json["party"]), 1, kMaxHeroes);
  return outset;
}

Run run_from_json(const Json& json, const Place& place) {
  Overrides settings;
  for (const Json& assignment : json.at("settings")) settings.assign(assignment.get<std::string>(), place);
  Warnings ignored;
  auto campaign = std::make_shared<const Campaign>(
      read_embedded_game(json.at("game").get<std::string>(), place.file, ignored), settings,
      outset_from_json(json));

  RunState run;
  run_fields(run, FieldReader{json.at("run")});
  const auto stage = [&](int index) {
    const int listed = index - (campaign->is_endless() ? campaign->first_stage() : 0);
    require(slot(listed) < campaign->game().boards.size(), "a stage is missing");
    return campaign->stage(index);
  };
  if (campaign->is_world()) run.world = world_from_json(json.at("world"), *campaign);
  run.stage = run.world ? campaign->floor(run.world->floor) : stage(run.stage_index);
  run.board = board_from_json(json.at("board"), *run.stage);
  for (const Json& left : json.at("visited")) {
    const int index = saved_value<int>(left.at("stage_index"));
    run.visited[index] = std::make_shared<const BoardState>(board_from_json(left.at("board"), *stage(index)));
  }
  PartyMoves moves =
      parse_party_moves(json.at("moves").get<std::string>(), kMaxHeroes, campaign->catalog(), place);
  require(moves.size() == slot(run.steps) && run.arrived_at >= 0 && run.arrived_at <= run.steps,
          "its moves do not add up");
  Run resumed(campaign, std::move(run), std::move(moves),
              json.at("assisted").get<bool>() ? Ranking::Assisted : Ranking::Unassisted);
  if (json.value("taken_over", false)) resumed.mark_taken_over();
  resumed.set_players(json.value("players", std::vector<std::string>()));
  return resumed;
}

}  // namespace

std::string write_save(const Run& run) {
  const RunState& state = run.state();
  Json json{{"format", kSaveFormat},
            {"game", write_game(game_carried_by(run.campaign(), state))},
            {"settings", run.campaign().overrides().assignments()},
            {"class", run.campaign().outset().hero_class},
            {"kills", run.campaign().outset().kills},
            {"party", run.campaign().outset().party},
            {"moves", format_moves(run.party_moves(), run.campaign().catalog())},
            {"assisted", run.ranking() == Ranking::Assisted},
            {"board", board_to_json(state.board)},
            {"visited", Json::array()}};
  run_fields(state, FieldWriter{json["run"]});
  if (run.is_taken_over()) json["taken_over"] = true;
  if (!run.players().empty()) json["players"] = run.players();
  if (state.world) json["world"] = world_to_json(*state.world);
  for (const auto& [index, board] : state.visited)
    json["visited"].push_back({{"stage_index", index}, {"board", board_to_json(*board)}});
  std::string seal = seal_of(json);
  json["seal"] = std::move(seal);
  // One that could not be read back must not replace one that can.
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
