#include "play/progress/positions.hpp"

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

}  // namespace

std::string position_key(const Campaign& campaign, int stage_index) {
  return prefix_of(campaign.game()) + "position/" + stage_key(campaign, stage_index);
}

std::optional<std::string> position_text(const Run& run, std::int64_t stamp) {
  const RunState& state = run.state();
  const bool is_helped = run.helped_stages().contains(state.stage_index);
  if (state.steps == state.arrived_at && !is_helped) return std::nullopt;
  const PartyMoves moves(run.party_moves().begin() + state.arrived_at, run.party_moves().end());
  return text_of_fields({{"moves", format_moves(moves, run.campaign().catalog())},
                         {"position", position_digest(state)},
                         {"helped", is_helped},
                         {"assisted", run.ranking() == Ranking::Assisted},
                         {"when", stamp}});
}

std::uint64_t digest_of_position(const std::optional<std::string>& text) {
  return Digest{}.add(field_of<std::string>(fields_in(text.value_or("")), "moves")).value();
}

std::string restore_position(Store& store, Run& run) {
  const std::string key = position_key(run.campaign(), run.state().stage_index);
  const Entries of_layout = store.read(key.substr(0, key.rfind('/') + 1));
  // This version's own, or else the latest.
  nlohmann::json left = nlohmann::json::object();
  for (const auto& [other, text] : of_layout) {
    const nlohmann::json fields = fields_in(text);
    if (of_layout.contains(key)
            ? other == key
            : field_of<std::int64_t>(fields, "when") > field_of<std::int64_t>(left, "when"))
      left = fields;
  }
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
