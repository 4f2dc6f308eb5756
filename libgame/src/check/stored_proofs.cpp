#include "check/stored_proofs.hpp"

#include <fmt/format.h>
#include "check/game_problem.hpp"
#include "check/game_search.hpp"
#include "check/segments.hpp"
#include "model/proof_parts.hpp"

namespace grotto {
namespace {

bool proof_wins(const std::shared_ptr<const Game>& game, const Proof& proof,
                const std::function<void()>& checkpoint) {
  try {
    const Campaign campaign = Campaign(game, proof.settings, {proof.hero_class, {}}).watched_by(checkpoint);
    return winning_part(GameProblem::onward(campaign, begin_run(campaign)), proof).has_value();
  } catch (const InputError&) {
    return false;  // no start, or settings that no longer fit
  }
}

bool has_proof_in_parts(const Campaign& campaign) { return campaign.stage_count() > 1; }

Proof proof_with(const Campaign& campaign, std::string moves) {
  const Settings& settings = campaign.stage(campaign.first_stage())->settings;
  return {std::move(moves), campaign.is_world() ? campaign.seed() : settings.seed, Kit::starting(settings),
          campaign.overrides().only(SettingScope::Play), class_name_of(campaign)};
}

}  // namespace

std::vector<std::string> moves_by_stage(const Campaign& campaign, const Moves& moves) {
  std::vector<Moves> taken(campaign.game().boards.size());
  RunState run = begin_run(campaign);
  Workspace work;
  for (const Action action : moves) {
    taken[to_index(run.deepest_index)].push_back(action);
    advance(campaign, run, action, work);
  }
  std::vector<std::string> parts(taken.size());
  for (std::size_t index = 0; index < taken.size(); ++index)
    parts[index] = format_moves(taken[index], campaign.catalog());
  return parts;
}

std::vector<std::string> broken_proofs_of(const Campaign& campaign, bool has_just_won) {
  std::vector<std::string> broken;
  const Game& game = campaign.game();
  const auto checkpoint = [&] { campaign.checkpoint(); };
  // There is no need to play the proof again if it has just won with the same settings and class.
  const bool has_won = game.proof && has_just_won && game.proof->settings == campaign.overrides() &&
                       game.proof->hero_class == campaign.setup().hero_class && !has_no_last_floor(campaign);
  if (game.proof && !game.endless && !has_won && !proof_wins(campaign.shared_game(), *game.proof, checkpoint))
    broken.emplace_back(kBrokenGameProof);
  if (game.boards.size() == 1 && game.proof == game.boards[0].proof) return broken;
  for (std::size_t index = 0; index < game.boards.size(); ++index) {
    const std::optional<Proof>& proof = game.boards[index].proof;
    if (!proof) continue;
    Game alone = Game::of(game.boards[index]);
    alone.boards.front().settings.erase(&Settings::level);
    if (!proof_wins(std::make_shared<const Game>(std::move(alone)), *proof, checkpoint))
      broken.push_back(broken_proof_note(static_cast<int>(index)));
  }
  return broken;
}

std::string broken_proof_note(int index) {
  return fmt::format("the stored proof of stage {} no longer wins", index + 1);
}

bool still_wins(Game game, const Proof& proof, const std::function<void()>& checkpoint) {
  return proof_wins(std::make_shared<const Game>(std::move(game)), proof, checkpoint);
}

std::string class_name_of(const Campaign& campaign) {
  const std::optional<ClassId> id = class_named(campaign.catalog(), campaign.setup().hero_class);
  return id ? campaign.catalog()[*id].name : "";
}

RunSetup setup_to_check(const Game& game, const std::optional<std::string>& chosen) {
  const bool proof_has_class =
      game.proof && find_named<ClassId>(game.catalog().classes, game.proof->hero_class);
  return {chosen.value_or(proof_has_class ? game.proof->hero_class : ""), {}};
}

Proof proof_of(const Campaign& campaign, const Moves& moves) {
  return proof_with(campaign, has_proof_in_parts(campaign) ? joined_parts(moves_by_stage(campaign, moves))
                                                           : format_moves(moves, campaign.catalog()));
}

std::optional<Proof> proof_to_keep(const Campaign& campaign, const Report& report, int first_stage) {
  const auto is_won = [](const StageReport& stage) { return stage.verdict.answer == Answer::Beatable; };
  if (std::none_of(report.stages.begin(), report.stages.end(), is_won)) return std::nullopt;
  if (!has_proof_in_parts(campaign)) return proof_of(campaign, report.verdict.moves);
  std::vector<std::string> parts = proof_parts(campaign.game());
  parts.resize(campaign.game().boards.size());
  std::size_t index = to_index(first_stage);
  for (const StageReport& stage : report.stages) {
    // A stage that the search could not decide keeps its old moves. They may come from a playtest, and no
    // search would find them again.
    if (stage.verdict.answer != Answer::Unknown)
      parts.at(index) = format_moves(stage.verdict.moves, campaign.catalog());
    ++index;
  }
  return proof_with(campaign, joined_parts(parts));
}

}  // namespace grotto
