#include "run/store.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "run/save.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kStoreFormat = 2;

// Each statement belongs to the format that it first appeared in, so an old store catches up by running the
// rest.
struct SchemaStep {
  std::int64_t format;
  std::string_view sql;
};

constexpr auto kSchema = std::to_array<SchemaStep>({
    {1, "CREATE TABLE leaderboards (id INTEGER PRIMARY KEY, title TEXT NOT NULL)"},
    {1,
     "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, leaderboard INTEGER NOT NULL, name TEXT NOT "
     "NULL,"
     " total INTEGER NOT NULL, stage INTEGER, steps INTEGER, status TEXT NOT NULL, assisted INTEGER NOT NULL,"
     " ranked INTEGER NOT NULL, finished INTEGER, replay TEXT)"},
    {1, "CREATE INDEX runs_by_rank ON runs (leaderboard, assisted, total)"},
    {1,
     "CREATE TABLE saves (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, stage INTEGER NOT NULL,"
     " total INTEGER NOT NULL, saved INTEGER NOT NULL, snapshot TEXT NOT NULL)"},
    {2,
     "CREATE TABLE kills (game TEXT NOT NULL, kind TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (game, "
     "kind))"},
});

constexpr std::string_view kSelectEntries =
    "SELECT runs.id, title, name, total, stage, steps, status, assisted, finished, replay IS NOT NULL"
    " FROM runs JOIN leaderboards ON leaderboards.id = leaderboard ";

template <typename T>
std::int64_t as_number(T value) {
  return static_cast<std::int64_t>(value);
}

std::int64_t seconds_of(Timestamp time) { return time.time_since_epoch().count(); }
Timestamp time_of(const Database::Value& value) { return Timestamp(std::chrono::seconds(value.number)); }

std::string title_of(const Campaign& campaign) {
  const Overrides& all = campaign.overrides();
  auto settings = all.only(SettingScope::Rules).under(all.only(SettingScope::RandomCave)).assignments();
  const std::vector<Dungeon>& dungeons = campaign.game().dungeons;
  if (all.contains("level") && dungeons.size() > 1) settings.push_back("from " + dungeons.front().name);
  if (campaign.outset().party > 1) settings.push_back(fmt::format("party of {}", campaign.outset().party));
  const std::string& name = campaign.game().credits.name;
  return settings.empty() ? name : fmt::format("{} ({})", name, fmt::join(settings, ", "));
}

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

void make_current(Database& database) {
  const auto format = [&] { return database.query("PRAGMA user_version").at(0).at(0).number; };
  if (format() < kStoreFormat) {
    database.transaction([&] {
      // Another program may have got here first.
      const std::int64_t found = format();
      if (found >= kStoreFormat) return;
      for (const SchemaStep& step : kSchema) {
        if (step.format > found) database.query(step.sql);
      }
      database.query(fmt::format("PRAGMA user_version = {}", kStoreFormat));
    });
  }
  if (format() > kStoreFormat) {
    throw InputError(Place::whole(database.file().string()),
                     fmt::format("it is in the newer format {}; update Grotto", format()));
  }
}

// Adds those that are not there yet. Two equal scores by one player are two scores.
void adopt_old_scores(Database& database, std::int64_t leaderboard, const std::vector<OldScore>& scores) {
  std::map<std::pair<std::string, std::int64_t>, std::int64_t> kept;
  for (const auto& row :
       database.query("SELECT name, total FROM runs WHERE leaderboard = ? AND replay IS NULL", {leaderboard}))
    ++kept[{row[0].text, row[1].number}];
  for (const OldScore& old : scores) {
    if (kept[{old.name, old.score}]-- > 0) continue;
    database.query(
        "INSERT INTO runs (leaderboard, name, total, status, assisted, ranked) VALUES (?, ?, ?, 'won', 0, 1)",
        {leaderboard, old.name, old.score});
  }
}

std::int64_t add_leaderboard(Database& database, const Campaign& campaign) {
  const std::int64_t id = as_number(campaign.digest());
  database.query("INSERT OR IGNORE INTO leaderboards VALUES (?, ?)", {id, title_of(campaign)});
  // Old scores were made under the game's own rules.
  const Game& game = campaign.game();
  if (!game.old_scores.empty() && Campaign(game).digest() == campaign.digest())
    adopt_old_scores(database, id, game.old_scores);
  return id;
}

// By name and author, so that a new edition of a game keeps what the player has earned.
std::string profile_of(const Campaign& campaign) {
  return fmt::format("{}\n{}", campaign.game().credits.name, campaign.game().credits.author);
}

}  // namespace

std::map<std::string, int> Store::kills(const Campaign& campaign) {
  std::map<std::string, int> counts;
  if (!campaign.catalog().has_achievements()) return counts;
  for (const auto& row :
       database().query("SELECT kind, count FROM kills WHERE game = ?", {profile_of(campaign)})) {
    counts[row[0].text] = static_cast<int>(std::clamp<std::int64_t>(row[1].number, 0, 1'000'000'000));
  }
  return counts;
}

void Store::add_kills(const Run& run) {
  const Catalog& catalog = run.campaign().catalog();
  if (!catalog.has_achievements()) return;
  const std::vector<int>& counts = run.state().board.characters.at(0).kills;
  database().transaction([&] {
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
      if (counts[kind] == 0 || catalog.creatures[kind].achievements.empty()) continue;
      database().query(
          "INSERT INTO kills VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = max(count, excluded.count)",
          {profile_of(run.campaign()), catalog.creatures[kind].name, as_number(counts[kind])});
    }
  });
}

Database& Store::database() {
  if (!database_) {
    Database opened(folder_ / "grotto.db");
    make_current(opened);
    database_.emplace(std::move(opened));
  }
  return *database_;
}

LeaderboardId Store::enrol(const Campaign& campaign) {
  std::int64_t id = 0;
  database().transaction([&] { id = add_leaderboard(database(), campaign); });
  return LeaderboardId{id};
}

std::vector<Leaderboard> Store::leaderboards() {
  std::vector<Leaderboard> found;
  for (const auto& row : database().query(
           "SELECT leaderboard, title FROM runs JOIN leaderboards ON leaderboards.id = leaderboard"
           " WHERE ranked GROUP BY leaderboard ORDER BY max(runs.id) DESC")) {
    found.push_back({LeaderboardId{row[0].number}, row[1].text});
  }
  return found;
}

std::vector<ScoreEntry> Store::scores(LeaderboardId leaderboard, Ranking ranking) {
  return entries_of(database().query(fmt::format("{} WHERE leaderboard = ? AND assisted = ? AND ranked ORDER "
                                                 "BY total DESC, stage DESC, steps, runs.id",
                                                 kSelectEntries),
                                     {as_number(leaderboard), as_number(ranking)}));
}

RunId Store::keep(const Run& run, std::string_view name, Timestamp now) {
  const RunState& state = run.state();
  const std::string replay = write_replay(record(run));
  const bool ranked =
      state.status == Status::Won || run.campaign().is_endless() ||
      (state.world && run.campaign().game().dungeons[slot(state.world->floor.dungeon)].bottomless);
  RunId id{};
  database().transaction([&] {
    const auto added =
        database().query("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                         {add_leaderboard(database(), run.campaign()), name, state.total(),
                          as_number(state.stage_index + 1), as_number(state.steps), name_of(state.status),
                          as_number(run.ranking()), as_number(ranked), seconds_of(now), replay});
    id = RunId{added.at(0).at(0).number};
  });
  return id;
}

void Store::rename(RunId run, std::string_view name) {
  database().query("UPDATE runs SET name = ? WHERE id = ?", {name, as_number(run)});
}

std::vector<ScoreEntry> Store::recent_runs() {
  return entries_of(
      database().query(fmt::format("{} WHERE replay IS NOT NULL ORDER BY runs.id DESC", kSelectEntries)));
}

Replay Store::replay(RunId run) {
  const std::string name = fmt::format("replay {}", as_number(run));
  const auto rows =
      database().query("SELECT replay FROM runs WHERE id = ? AND replay IS NOT NULL", {as_number(run)});
  if (rows.empty()) throw InputError(Place::whole(name), "this score has no replay");
  return read_sound_replay(rows[0][0].text, name);
}

SaveId Store::save(const Run& run, std::optional<SaveId> earlier, Timestamp now) {
  const std::string snapshot = write_save(run);
  SaveId id{};
  database().transaction([&] {
    if (earlier) forget(*earlier);
    const auto added = database().query("INSERT INTO saves VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
                                        {title_of(run.campaign()), as_number(run.state().stage_index + 1),
                                         run.state().total(), seconds_of(now), snapshot});
    id = SaveId{added.at(0).at(0).number};
  });
  return id;
}

std::vector<SaveEntry> Store::saves() {
  std::vector<SaveEntry> found;
  for (const auto& row :
       database().query("SELECT id, title, stage, total, saved FROM saves ORDER BY id DESC")) {
    found.push_back({SaveId{row[0].number}, row[1].text, static_cast<int>(row[2].number), row[3].number,
                     time_of(row[4])});
  }
  return found;
}

Run Store::resume(SaveId save) {
  const auto rows = database().query("SELECT title, snapshot FROM saves WHERE id = ?", {as_number(save)});
  if (rows.empty())
    throw InputError(Place::whole(database().file().string()),
                     "that save is gone; another gp has continued it");
  return read_save(rows[0][1].text, Place::whole(fmt::format("the save of {}", rows[0][0].text)));
}

void Store::forget(SaveId save) { database().query("DELETE FROM saves WHERE id = ?", {as_number(save)}); }

}  // namespace grotto
