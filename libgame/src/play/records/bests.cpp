#include "play/records/bests.hpp"

#include <fmt/core.h>
#include <algorithm>
#include "base/text.hpp"
#include "play/new_version.hpp"
#include "play/records/note_fields.hpp"

namespace grotto {
namespace {

std::optional<Clearing> clearing_in(const Notes& notes, const std::string& name) {
  const auto found = notes.find(name);
  const nlohmann::json note = note_from(found == notes.end() ? "" : found->second);
  const auto par = field_of<int>(note, "par");
  const Clearing best{field_of<int>(note, "steps"), par > 0 ? std::optional(par) : std::nullopt,
                      field_of<bool>(note, "helped")};
  return best.steps > 0 ? std::optional(best) : std::nullopt;
}

// Of that stage alone where a kit is all that the hero brought, since a whole game is large and slow to
// watch.
Replay replay_of_stage(const RunState& arrival, const Run& run) {
  const Campaign& campaign = run.campaign();
  if (arrival.stage->has_characters() || arrival.board.steps > 0 || campaign.game().boards.size() == 1)
    return record(run);
  Game game = Game::of(*arrival.stage->board);
  game.boards[0].rules.erase(&Settings::level);
  game.mechanics = campaign.game().mechanics;
  Overrides settings = campaign.stage_settings();
  settings.set(&Settings::health, arrival.hero().kit.health);
  settings.set(&Settings::arrows, arrival.hero().kit.arrows);
  settings.set(&Settings::teleports, arrival.hero().kit.teleports);
  Run alone(std::make_shared<const Campaign>(std::move(game), settings, campaign.setup()));
  for (const PartyMove& move : std::span(run.party_moves()).subspan(to_index(arrival.steps)))
    alone.play(move);
  return record(alone.state().status == Status::Won ? alone : run);
}

}  // namespace

std::string Bests::name_for(std::string_view kind, int stage_index) const {
  Digest key;
  key.add(layout_digest(campaign_.game().boards.at(to_index(stage_index))));
  // Other settings make another stage of it, but where the run began does not.
  for (const auto& [setting, value] : campaign_.stage_settings().values()) {
    if (setting->scope == SettingScope::Rules && setting != &setting_of(&Settings::seed))
      key.add(setting->name).add(value);
  }
  return fmt::format("{}/{:016x}", kind, key.value());
}

std::vector<std::optional<Clearing>> Bests::all() {
  std::vector<std::optional<Clearing>> bests(campaign_.generates_floors() ? 0
                                                                          : campaign_.game().boards.size());
  const Notes notes = bests.empty() ? Notes() : store_.notes(campaign_.game(), "best/");
  for (std::size_t index = 0; index < bests.size() && !notes.empty(); ++index)
    bests[index] = clearing_in(notes, name_for("best", static_cast<int>(index)));
  return bests;
}

std::optional<Clearing> Bests::of(int stage_index) {
  const std::string name = name_for("best", stage_index);
  return clearing_in(store_.notes(campaign_.game(), name), name);
}

Replay Bests::replay(int stage_index) {
  const Notes notes = store_.notes(campaign_.game(), name_for("replay", stage_index));
  if (notes.empty()) throw InputError(Place::whole("your best"), "it has no replay");
  return read_sound_replay(notes.begin()->second, "your best");
}

void Bests::keep(const Clearing& clearing, const RunState& arrival, const Run& run) {
  const nlohmann::json note{
      {"steps", clearing.steps}, {"par", clearing.par.value_or(0)}, {"helped", clearing.is_helped}};
  store_.keep_notes(campaign_.game(),
                    {{name_for("best", arrival.stage_index), text_of_note(note)},
                     {name_for("replay", arrival.stage_index), write_replay(replay_of_stage(arrival, run))}});
}

std::string clearing_in_words(const Clearing& clearing, const std::optional<Clearing>& best_before) {
  std::string text =
      "Cleared in " + counted(clearing.steps, "step") + (clearing.is_helped ? ", with help" : "");
  if (clearing.par) text += fmt::format("; par {}", *clearing.par);
  if (best_before)
    text += (clearing.beats(*best_before) ? "; a new best, was " : "; your best is ") +
            std::to_string(best_before->steps);
  return text + (clearing.is_in_par() ? "!" : ".");
}

std::string best_in_words(const Clearing& best) {
  if (best.is_helped) return "solved with help";
  if (best.is_in_par()) return fmt::format("in par, {}", best.steps);
  return fmt::format("solved in {}{}", best.steps, best.par ? fmt::format(", par {}", *best.par) : "");
}

std::string progress_in_words(const std::vector<std::optional<Clearing>>& bests) {
  const auto solved =
      std::count_if(bests.begin(), bests.end(), [](const auto& best) { return best.has_value(); });
  const auto in_par =
      std::count_if(bests.begin(), bests.end(), [](const auto& best) { return best && best->is_in_par(); });
  if (solved == 0) return "";
  if (bests.size() == 1) return best_in_words(bests[0].value_or(Clearing{}));
  return fmt::format("{} of {} solved{}", solved, bests.size(),
                     in_par > 0 ? fmt::format(", {} in par", in_par) : "");
}

}  // namespace grotto
