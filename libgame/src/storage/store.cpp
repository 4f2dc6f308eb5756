#include "storage/store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "run/save.hpp"
#include "storage/store_tables.hpp"
#include "text/run_text.hpp"

namespace grotto {
namespace {

constexpr std::string_view kSelectEntries =
    "SELECT runs.id, title, name, total, stage, steps, status, assisted, finished, replay IS NOT NULL"
    " FROM runs JOIN leaderboards ON leaderboards.id = leaderboard ";

template <typename T>
std::int64_t as_number(T value) {
  return static_cast<std::int64_t>(value);
}

std::int64_t seconds_of(Timestamp time) { return time.time_since_epoch().count(); }
Timestamp time_of(const Database::Value& value) { return Timestamp(std::chrono::seconds(value.number)); }

std::vector<ScoreEntry> entries_of(const std::vector<Database::Row>& rows) {
  std::vector<ScoreEntry> entries;
  entries.reserve(rows.size());
  for (const Database::Row& row : rows) {
    const std::string& status = row[6].text;
    entries.push_back({.id = RunId{row[0].number},
                       .title = row[1].text,
                       .name = row[2].text,
                       .total = row[3].number,
                       .stage = static_cast<int>(row[4].number),
                       .steps = static_cast<int>(row[5].number),
                       .status = status == name_of(Status::Won)    ? Status::Won
                                 : status == name_of(Status::Dead) ? Status::Dead
                                                                   : Status::Playing,
                       .ranking = row[7].number != 0 ? Ranking::Assisted : Ranking::Unassisted,
                       .when = time_of(row[8]),
                       .has_replay = row[9].number != 0});
  }
  return entries;
}

std::vector<ScoreEntry> ranked_entries(Database& database, LeaderboardId leaderboard, Ranking ranking) {
  return entries_of(database.query(fmt::format("{} WHERE leaderboard = ? AND assisted = ? AND ranked ORDER "
                                               "BY total DESC, stage DESC, steps, runs.id",
                                               kSelectEntries),
                                   {as_number(leaderboard), as_number(ranking)}));
}

nlohmann::json leaderboard_row(const Campaign& campaign) {
  auto old_scores = nlohmann::json::array();
  // Old scores were made under the game's own rules.
  const Game& game = campaign.game();
  if (!game.old_scores.empty() && Campaign(game).digest() == campaign.digest()) {
    for (const OldScore& old : game.old_scores)
      old_scores.push_back({{"name", old.name}, {"total", old.score}});
  }
  return {
      {"id", as_number(leaderboard_of(campaign))}, {"title", title_of(campaign)}, {"old_scores", old_scores}};
}

// By name and author, so that a new edition of a game keeps what the player has earned.
std::string profile_of(const Campaign& campaign) {
  return fmt::format("{}\n{}", campaign.game().credits.name, campaign.game().credits.author);
}

// What saving a run and ending one have in common.
nlohmann::json change_for(const Run& run, std::optional<SaveId> earlier, const Kills& new_kills) {
  auto change = nlohmann::json::object();
  if (earlier) change["forget"] = as_number(*earlier);
  for (const auto& [kind, count] : new_kills)
    change["kills"].push_back({{"game", profile_of(run.campaign())}, {"kind", kind}, {"count", count}});
  return change;
}

}  // namespace

LeaderboardId leaderboard_of(const Campaign& campaign) { return LeaderboardId{as_number(campaign.digest())}; }

Kills Store::kills(const Campaign& campaign) {
  Kills counts;
  if (!campaign.catalog().has_achievements()) return counts;
  for (const auto& row :
       file_.read().query("SELECT kind, count FROM kills WHERE game = ?", {profile_of(campaign)})) {
    counts[row[0].text] = static_cast<int>(std::clamp<std::int64_t>(row[1].number, 0, 1'000'000'000));
  }
  return counts;
}

std::vector<Leaderboard> Store::leaderboards() {
  std::vector<Leaderboard> found;
  for (const auto& row : file_.read().query(
           "SELECT leaderboard, title FROM runs JOIN leaderboards ON leaderboards.id = leaderboard"
           " WHERE ranked GROUP BY leaderboard ORDER BY max(runs.id) DESC")) {
    found.push_back({LeaderboardId{row[0].number}, row[1].text});
  }
  return found;
}

std::vector<ScoreEntry> Store::scores(LeaderboardId leaderboard, Ranking ranking) {
  Database database = file_.read();
  return ranked_entries(database, leaderboard, ranking);
}

std::vector<ScoreEntry> Store::scores(const Campaign& campaign, Ranking ranking) {
  if (campaign.game().old_scores.empty()) return scores(leaderboard_of(campaign), ranking);
  Database copy = file_.copy();
  apply_change(copy, {{"leaderboard", leaderboard_row(campaign)}}, 0);
  return ranked_entries(copy, leaderboard_of(campaign), ranking);
}

RunId Store::keep(const Run& run, std::string_view name, Timestamp now, std::optional<SaveId> save,
                  const Kills& new_kills) {
  const RunState& state = run.state();
  nlohmann::json change = change_for(run, save, new_kills);
  change["leaderboard"] = leaderboard_row(run.campaign());
  change["run"] = {{"name", name},
                   {"total", state.total()},
                   {"stage", state.stage_index + 1},
                   {"steps", state.steps},
                   {"status", name_of(state.status)},
                   {"assisted", as_number(run.ranking())},
                   {"ranked", as_number(run.is_ranked())},
                   {"finished", seconds_of(now)},
                   {"replay", write_replay(record(run))}};
  return RunId{file_.write(change)};
}

void Store::rename(RunId run, std::string_view name) {
  file_.write({{"rename", {{"id", as_number(run)}, {"name", name}}}});
}

std::vector<ScoreEntry> Store::recent_runs() {
  return entries_of(
      file_.read().query(fmt::format("{} WHERE replay IS NOT NULL ORDER BY runs.id DESC", kSelectEntries)));
}

Replay Store::replay(RunId run) {
  const std::string name = fmt::format("replay {}", as_number(run));
  Database database = file_.read();
  const auto rows = database.query("SELECT replay FROM runs WHERE id = ? AND replay IS NOT NULL",
                                   {row_for(database, as_number(run))});
  if (rows.empty()) throw InputError(Place::whole(name), "this score has no replay");
  return read_sound_replay(rows[0][0].text, name);
}

SaveId Store::save(const Run& run, std::optional<SaveId> earlier, Timestamp now, const Kills& new_kills) {
  nlohmann::json change = change_for(run, earlier, new_kills);
  change["save"] = {{"title", title_of(run)},
                    {"stage", run.state().stage_index + 1},
                    {"total", run.state().total()},
                    {"saved", seconds_of(now)},
                    {"snapshot", write_save(run)}};
  return SaveId{file_.write(change)};
}

std::vector<SaveEntry> Store::saves() {
  std::vector<SaveEntry> found;
  for (const auto& row :
       file_.read().query("SELECT id, title, stage, total, saved FROM saves ORDER BY id DESC")) {
    found.push_back({SaveId{row[0].number}, row[1].text, static_cast<int>(row[2].number), row[3].number,
                     time_of(row[4])});
  }
  return found;
}

Run Store::resume(SaveId save) {
  Database database = file_.read();
  const auto rows =
      database.query("SELECT title, snapshot FROM saves WHERE id = ?", {row_for(database, as_number(save))});
  if (rows.empty())
    throw DatabaseError(Place::whole(file_.path().string()),
                        "that save is gone; another gp has continued it");
  return read_save(rows[0][1].text, Place::whole(fmt::format("the save of {}", rows[0][0].text)));
}

void Store::forget(SaveId save) { file_.write({{"forget", as_number(save)}}); }

Notes Store::notes(const Game& game, const std::string& prefix) {
  Notes found;
  for (const auto& row :
       file_.read().query("SELECT name, text FROM notes WHERE game = ?1 AND substr(name, 1, length(?2)) = ?2",
                          {identity_of(game), prefix}))
    found[row[0].text] = row[1].text;
  return found;
}

void Store::keep_notes(const Game& game, const Notes& notes) {
  auto change = nlohmann::json::object();
  for (const auto& [name, text] : notes)
    change["notes"].push_back({{"game", identity_of(game)}, {"name", name}, {"text", text}});
  file_.write(change);
}

}  // namespace grotto
