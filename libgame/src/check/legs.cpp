#include "check/legs.hpp"

#include <algorithm>

#include "check/game_problem.hpp"
#include "check/stored_proofs.hpp"
#include "model/proof_parts.hpp"

namespace grotto {
namespace {

// The stages from `first` up to `end`, with these moves of theirs as the proof.
Game cut_out(const Game& game, std::size_t first, std::size_t end, const std::vector<std::string>& moves) {
  Game part;
  part.credits = game.credits;
  std::vector<std::string> own_moves;
  for (std::size_t index = first; index < end; ++index) {
    Board& board = part.boards.emplace_back(game.boards[index]);
    board.settings = board.settings.under(game.settings);
    board.settings.erase(&Settings::level);
    own_moves.push_back(moves[index]);
  }
  if (!game.proof || std::count(own_moves.begin(), own_moves.end(), "") == std::ssize(own_moves)) return part;
  Proof proof = *game.proof;
  proof.moves = joined_parts(own_moves);
  proof.settings.erase(&Settings::level);
  const Settings settings =
      settings_for(part.boards.front(), proof.settings, setup_to_check(game, std::nullopt));
  proof.seed = settings.seed;
  proof.hero = Kit::starting(settings);
  part.proof = std::move(proof);
  return part;
}

// Whether some hero of the party cannot be placed on this stage, for example for lack of room.
bool leaves_someone_away(const Campaign& campaign, int index) {
  if (campaign.setup().party == 1 || index >= campaign.stage_count()) return false;
  const Stage& stage = *campaign.stage(index);
  const BoardState start =
      stage.begin(std::vector(campaign.setup().party, Kit::starting(stage.settings)), {});
  const std::span<const Hero> heroes = start.heroes();
  return std::any_of(heroes.begin(), heroes.end(),
                     [](const Hero& hero) { return hero.presence == Presence::Away; });
}

}  // namespace

std::vector<std::string> stored_moves_by_stage(const Game& game, const std::function<void()>& checkpoint) {
  if (std::vector<std::string> parts = proof_parts(game); !parts.empty()) return parts;
  if (!game.proof) return std::vector<std::string>(game.boards.size());
  if (game.boards.size() == 1) return {game.proof->moves};
  // A proof that is in one piece has to be played, to see where each stage ends.
  try {
    const Campaign campaign(game, game.proof->settings, setup_to_check(game, std::nullopt));
    return moves_by_stage(campaign.watched_by(checkpoint), moves_of(game.proof->moves, game.catalog()));
  } catch (const InputError&) {
    return std::vector<std::string>(game.boards.size());  // its settings no longer fit
  }
}

Game stage_as_level(const Game& game, std::size_t index, const std::function<void()>& checkpoint) {
  if (game.boards.size() == 1) return game;
  const Game part = cut_out(game, index, index + 1, stored_moves_by_stage(game, checkpoint));
  Board board = part.boards.front();
  for (const auto credit : {&Credits::author, &Credits::license}) {
    if ((board.credits.*credit).empty()) board.credits.*credit = game.credits.*credit;
  }
  // The game's moves for this stage may use supplies from earlier stages, so they become the board's proof
  // only if they win it alone.
  if (part.proof && !(board.proof && still_wins(part, *board.proof, checkpoint)) &&
      still_wins(part, *part.proof, checkpoint))
    board.proof = part.proof;
  return Game::of(std::move(board));
}

bool begins_afresh(const Campaign& campaign, int index) {
  return index < campaign.stage_count() &&
         !campaign.game().boards[to_index(index)].settings.under(campaign.stage_settings()).resolve().carry;
}

std::vector<GameLeg> legs_of(const Campaign& campaign) {
  const Game& game = campaign.game();
  std::vector<std::size_t> bounds{to_index(campaign.first_stage())};
  // A stage that starts afresh still depends on those before it in two cases: kills may earn bonuses, and a
  // hero who was away stays away. The game is not split from there on.
  const bool kills_matter = game.catalog().has_achievements();
  for (std::size_t index = bounds[0] + 1; index < game.boards.size(); ++index) {
    if (kills_matter || leaves_someone_away(campaign, static_cast<int>(index) - 1)) break;
    if (begins_afresh(campaign, static_cast<int>(index))) bounds.push_back(index);
  }
  if (bounds.size() == 1) return {{campaign.first_stage(), campaign}};
  bounds.push_back(game.boards.size());
  const std::vector<std::string> moves = stored_moves_by_stage(game, [&] { campaign.checkpoint(); });
  Overrides settings = campaign.overrides();
  settings.erase(&Settings::level);
  std::vector<GameLeg> legs;
  for (std::size_t leg = 0; leg + 1 < bounds.size(); ++leg) {
    legs.push_back(
        {static_cast<int>(bounds[leg]),
         Campaign(cut_out(game, bounds[leg], bounds[leg + 1], moves), settings, campaign.setup())});
  }
  return legs;
}

}  // namespace grotto
