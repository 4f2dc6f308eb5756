#include "web/engine/progress_json.hpp"

#include "play/progress/daily.hpp"
#include "text/narration.hpp"

namespace grotto::web {
namespace {

std::int64_t milliseconds_of(Timestamp when) {
  return std::chrono::floor<std::chrono::milliseconds>(when).time_since_epoch().count();
}

Json save_json(const SaveEntry& save) {
  return {{"key", save.key},
          {"when", milliseconds_of(save.when)},
          {"title", save.label()},
          {"place", with_version((save.is_daily ? "Daily, " : "") + save.place, save.version_name)}};
}

Json scores_json(const std::vector<ScoreEntry>& scores, const std::optional<std::string>& own = {}) {
  Json all = Json::array();
  for (const ScoreEntry& score : scores)
    all.push_back({{"title", with_version(score.title, score.version_name)},
                   {"total", score.total},
                   {"steps", score.steps},
                   {"place", score.place},
                   {"outcome", score.outcome()},
                   {"when", milliseconds_of(score.when)},
                   {"assisted", score.ranking == Ranking::Assisted},
                   {"isOwn", score.key == own}});
  return all;
}

}  // namespace

Json title_json(Lobby& lobby, Records& records) {
  const std::optional<SaveEntry> save = lobby.save_to_continue();
  Daily daily(records, lobby.level().game());
  return {{"save", save ? save_json(*save) : Json()},
          {"saves", lobby.saves().size()},
          {"progress", lobby.progress()},
          {"version", lobby.version_name()},
          {"seed", lobby.seed()},
          {"daily", {{"status", daily.status()}, {"share", daily.share(records.today())}}}};
}

Json saves_json(Lobby& lobby) {
  Json all = Json::array();
  for (const SaveEntry& save : lobby.saves()) all.push_back(save_json(save));
  return all;
}

Json stages_json(Lobby& lobby, const Run& present) {
  const Campaign& level = lobby.level();
  Json stages = Json::array();
  for (const StageMark& mark : lobby.marks()) {
    const Board& board = level.game().boards[stages.size()];
    stages.push_back({{"name", board.credits.name},
                      {"chapter", story_of(board).chapter},
                      {"mark", mark.words},
                      {"isSolved", mark.is_solved},
                      {"isInPar", mark.best && mark.best->is_in_par()},
                      {"hasReplay", mark.best.has_value()}});
  }
  Json dungeons = Json::array();
  for (const StartingDungeon& dungeon : lobby.starting_dungeons())
    dungeons.push_back({{"index", dungeon.index},
                        {"name", dungeon.title},
                        {"floors", dungeon.floors.value_or(kDeepestFloor)}});
  return {{"stages", std::move(stages)},
          {"dungeons", std::move(dungeons)},
          {"present", present.state().stage_index},
          {"progress", lobby.progress()}};
}

Json ending_scores_json(Records& records, const Ending& ending) {
  return ending.entry ? scores_json(records.leaderboard(*ending.contest).scores, ending.entry)
                      : Json::array();
}

Json records_json(Records& records, const Game& game) {
  Json boards = Json::array();
  for (const Leaderboard& board : records.leaderboards(&game))
    boards.push_back({{"title", board.title}, {"scores", scores_json(board.scores)}});
  return {{"boards", std::move(boards)}, {"runs", scores_json(records.recent_runs(&game))}};
}

}  // namespace grotto::web
