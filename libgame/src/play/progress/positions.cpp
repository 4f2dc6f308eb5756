#include "play/progress/positions.hpp"

#include <algorithm>

#include "check/game_problem.hpp"
#include "play/progress/entries.hpp"
#include "play/progress/entry_fields.hpp"

namespace grotto {
namespace {

// Whether they lead to where they did. Under another catalog they may not.
bool lead_alike(const Run& run, const Moves& moves, std::uint64_t position) {
  RunState trial = run.state();
  Workspace work;
  advance(run.campaign(), trial, moves, work);
  return trial.status == Status::Playing && trial.arrived_at == run.state().arrived_at &&
         position_digest(trial) == position;
}

// What another version knows the stage by, though it has other rules.
nlohmann::json fields_of_stage(const Campaign& campaign, int stage_index) {
  const Board& board = campaign.game().boards.at(to_index(stage_index));
  return {{"game_version", static_cast<std::uint64_t>(version_of(campaign.game()))},
          {"settings", overrides_digest(campaign)},
          {"stage", board.credits.name},
          {"drawing", drawing_digest(board)}};
}

// This version's own, or else the latest of another.
nlohmann::json position_left(Store& store, const Campaign& campaign, int stage_index) {
  const std::string key = position_key(campaign, stage_index);
  if (const std::optional<std::string> own = store.get(key)) return fields_in(*own);
  nlohmann::json left = nlohmann::json::object();
  const Entries all = store.read(prefix_of(campaign.game()) + "position/");
  if (all.empty()) return left;
  const nlohmann::json stage = fields_of_stage(campaign, stage_index);
  const std::vector<Board>& boards = campaign.game().boards;
  const std::string& name = boards.at(to_index(stage_index)).credits.name;
  const bool has_own_name =
      !name.empty() && std::count_if(boards.begin(), boards.end(),
                                     [&](const Board& board) { return board.credits.name == name; }) == 1;
  const std::string layout = key.substr(0, key.rfind('/') + 1);
  for (const auto& [other, text] : all) {
    const nlohmann::json fields = fields_in(text);
    const auto shares = [&](const char* field) {
      return fields.contains(field) && fields[field] == stage[field];
    };
    const bool is_of_stage =
        other.starts_with(layout) || (!shares("game_version") && shares("settings") && shares("stage") &&
                                      (has_own_name || shares("drawing")));
    if (is_of_stage && field_of<std::int64_t>(fields, "when") > field_of<std::int64_t>(left, "when"))
      left = fields;
  }
  return left;
}

}  // namespace

std::string position_key(const Campaign& campaign, int stage_index) {
  return prefix_of(campaign.game()) + "position/" + stage_key(campaign, stage_index);
}

std::optional<std::string> position_text(const Run& run, std::int64_t stamp) {
  const RunState& state = run.state();
  const bool is_helped = run.helped_stages().contains(state.stage_index);
  if (state.steps == state.arrived_at && !is_helped) return std::nullopt;
  const PartyMoves moves(run.party_moves().begin() + state.arrived_at, run.party_moves().end());
  nlohmann::json fields = fields_of_stage(run.campaign(), state.stage_index);
  fields.update({{"moves", format_moves(moves, run.campaign().catalog())},
                 {"position", position_digest(state)},
                 {"helped", is_helped},
                 {"assisted", run.ranking() == Ranking::Assisted},
                 {"when", stamp}});
  return text_of_fields(fields);
}

std::string empty_position_text(const Campaign& campaign, int stage_index, std::int64_t stamp) {
  nlohmann::json fields = fields_of_stage(campaign, stage_index);
  fields["when"] = stamp;
  return text_of_fields(fields);
}

bool has_position(Store& store, const Campaign& campaign, int stage_index) {
  return position_left(store, campaign, stage_index).contains("moves");
}

std::uint64_t digest_of_position(const std::optional<std::string>& text) {
  return Digest{}.add(field_of<std::string>(fields_in(text.value_or("")), "moves")).value();
}

std::string restore_position(Store& store, Run& run) {
  const nlohmann::json left = position_left(store, run.campaign(), run.state().stage_index);
  if (field_of<bool>(left, "helped")) run.mark_helped(run.state().stage_index);
  const Moves moves = moves_of(field_of<std::string>(left, "moves"), run.campaign().catalog());
  if (moves.empty()) return {};
  if (!lead_alike(run, moves, field_of<std::uint64_t>(left, "position")))
    return "This stage plays otherwise than when you left it, so it starts again.";
  for (const Action action : moves) run.play(action);
  if (field_of<bool>(left, "assisted")) run.mark_assisted();
  return "This stage is as you left it.";
}

}  // namespace grotto
