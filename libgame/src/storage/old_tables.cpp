#include "storage/old_tables.hpp"

#include <fmt/format.h>

#include "play/progress/entry_fields.hpp"
#include "play/progress/records.hpp"
#include "run/save.hpp"

namespace grotto {
namespace {

using OldRow = nlohmann::json;

constexpr auto kOldTables =
    std::to_array<std::string_view>({"leaderboards", "runs", "saves", "kills", "notes"});

// Each table came with one of the formats, so any may be missing.
std::vector<OldRow> rows_in(Database& database, std::string_view table,
                            const std::vector<std::string>& numbers, const std::vector<std::string>& texts) {
  std::vector<OldRow> rows;
  if (!database.has_table(table)) return rows;
  std::vector<std::string> columns = numbers;
  columns.insert(columns.end(), texts.begin(), texts.end());
  for (Database::Row& values :
       database.query(fmt::format("SELECT {} FROM {}", fmt::join(columns, ", "), table))) {
    OldRow& row = rows.emplace_back();
    for (std::size_t at = 0; at < columns.size(); ++at)
      row[columns[at]] = at < numbers.size() ? OldRow(values[at].number) : OldRow(std::move(values[at].text));
  }
  return rows;
}

std::int64_t number_in(const OldRow& row, const char* column) { return field_of<std::int64_t>(row, column); }
std::string text_in(const OldRow& row, const char* column) { return field_of<std::string>(row, column); }

// The old times are whole seconds, and ids give the order within one.
class Stamps {
 public:
  std::int64_t next(std::int64_t seconds) {
    constexpr std::int64_t kMillion = 1'000'000;
    return std::clamp<std::int64_t>(seconds, 0, kMillion * kMillion) * kMillion + ++count_ % kMillion;
  }

 private:
  std::int64_t count_ = 0;
};

// The old rows did not name their game, so that is learnt from each one's save or replay. A damaged one goes
// under its title, where it is still listed.
class Conversion {
 public:
  void add_save(const OldRow& row) {
    const std::int64_t stamp = stamps_.next(number_in(row, "saved"));
    const std::string snapshot = text_in(row, "snapshot");
    SaveEntry entry;
    try {
      const Run run = read_save(snapshot, Place::whole("the save"));
      entry = SaveEntry::of(run, stamp);
      meet(run.campaign().game(), stamp);
    } catch (const InputError&) {
      entry.title = text_in(row, "title");
      entry.key = fmt::format("{}save/{}", prefix_of(entry.title), stamp);
    }
    changes[entry.key] = entry.text();
    changes[sibling_key(entry.key, "snapshot")] = snapshot;
  }

  void add_run(const OldRow& row, const OldRow& leaderboard) {
    const std::int64_t stamp = stamps_.next(number_in(row, "finished"));
    const std::string replay = text_in(row, "replay");
    ScoreEntry entry =
        ScoreEntry::read("", text_of_fields({{"status", text_in(row, "status")}, {"when", stamp}}));
    entry.title = text_in(leaderboard, "title");
    entry.name = text_in(row, "name");
    entry.total = number_in(row, "total");
    entry.stage = static_cast<int>(number_in(row, "stage"));
    entry.place = fmt::format("Stage {}", entry.stage);
    entry.steps = static_cast<int>(number_in(row, "steps"));
    entry.ranking = number_in(row, "assisted") != 0 ? Ranking::Assisted : Ranking::Unassisted;
    entry.is_ranked = number_in(row, "ranked") != 0;
    entry.has_replay = true;
    const std::int64_t id = number_in(row, "leaderboard");
    // All the runs of one leaderboard are of one game, so a single replay is enough to know it.
    const auto [game, is_first] = games_.try_emplace(id, prefix_of(entry.title), Version::Unknown);
    try {
      if (game->second.second == Version::Unknown)
        game->second = meet(read_replay(replay, "replay").campaign->game(), stamp);
    } catch (const InputError&) {
      // Whoever watches it is told.
    }
    entry.key = ScoreEntry::key_for(game->second.first, static_cast<std::uint64_t>(id), stamp);
    entry.version = game->second.second;
    changes[entry.key] = entry.text();
    changes[sibling_key(entry.key, "replay")] = replay;
    if (!is_first) return;
    std::vector<OldScore> brought;
    for (const OldRow& old : leaderboard.value("old_scores", OldRow::array()))
      brought.push_back({text_in(old, "name"), number_in(old, "total")});
    for (const ScoreEntry& old : old_scores_like(entry, brought)) changes[old.key] = old.text();
  }

  // An endless game's kills were kept under its name with the seed.
  void add_kills(const std::string& profile, const Kills& kills) {
    const std::string prefix = prefixes_.contains(profile) ? prefixes_[profile] : prefix_of(profile);
    const std::uint64_t id = Digest{}.add(profile).add(text_of_fields(kills)).value() >> 1U;
    Records::add_kills(changes, prefix, static_cast<std::int64_t>(id), kills);
  }

  Changes changes;

 private:
  std::pair<std::string, Version> meet(const Game& game, std::int64_t stamp) {
    const std::string prefix = prefix_of(game);
    const Version version = version_of(game);
    prefixes_[game.credits.name + "\n" + game.credits.author] = prefix;
    changes.try_emplace(version_key(prefix, version), text_of_version(version, stamp));
    return {prefix, version};
  }

  Stamps stamps_;
  std::map<std::int64_t, std::pair<std::string, Version>> games_;
  std::map<std::string, std::string> prefixes_;
};

}  // namespace

OldTables::OldTables(Database& database) {
  for (OldRow& row : rows_in(database, "leaderboards", {"id"}, {"title"}))
    leaderboards_[number_in(row, "id")] = row;
  for (OldRow& row : rows_in(database, "saves", {"id", "saved"}, {"title", "snapshot"}))
    saves_[number_in(row, "id")] = row;
  for (OldRow& row :
       rows_in(database, "runs",
               {"id", "leaderboard", "total", "stage", "steps", "assisted", "ranked", "finished"},
               {"name", "status", "replay"})) {
    if (text_in(row, "replay").empty()) {
      leaderboards_[number_in(row, "leaderboard")]["old_scores"].push_back(row);
    } else {
      runs_[number_in(row, "id")] = row;
    }
  }
  for (const OldRow& row : rows_in(database, "merged", {"ticket", "id"}, {}))
    rows_[number_in(row, "ticket")] = number_in(row, "id");
  apply({{"kills", rows_in(database, "kills", {"count"}, {"game", "kind"})},
         {"notes", rows_in(database, "notes", {}, {"game", "name", "text"})}},
        0);
}

std::int64_t OldTables::row_for(const nlohmann::json& id) const {
  const auto merged = rows_.find(id.get<std::int64_t>());
  return merged == rows_.end() ? id.get<std::int64_t>() : merged->second;
}

void OldTables::apply(const nlohmann::json& change, std::int64_t ticket) {
  constexpr std::int64_t kMostKills = 1'000'000'000;
  if (change.contains("forget")) saves_.erase(row_for(change["forget"]));
  for (const OldRow& row : change.value("kills", OldRow::array())) {
    int& count = kills_[row.at("game").get<std::string>()][row.at("kind").get<std::string>()];
    count = static_cast<int>(
        std::min(count + std::clamp<std::int64_t>(number_in(row, "count"), 0, kMostKills), kMostKills));
  }
  for (const OldRow& row : change.value("notes", OldRow::array()))
    notes_[prefix_of(row.at("game").get<std::string>()) + "note/" + text_in(row, "name")] =
        text_in(row, "text");
  if (change.contains("leaderboard"))
    leaderboards_.try_emplace(number_in(change["leaderboard"], "id"), change["leaderboard"]);
  if (change.contains("rename")) {
    if (const auto run = runs_.find(row_for(change["rename"].at("id"))); run != runs_.end())
      run->second["name"] = change["rename"].at("name");
  }
  if (change.contains("save")) saves_[ticket] = change["save"];
  if (!change.contains("run")) return;
  runs_[ticket] = change["run"];
  runs_[ticket]["leaderboard"] = change.at("leaderboard").at("id");
}

Changes OldTables::as_entries() const {
  Conversion conversion;
  conversion.changes = notes_;
  for (const auto& [id, row] : runs_) {
    const auto leaderboard = leaderboards_.find(number_in(row, "leaderboard"));
    conversion.add_run(row, leaderboard == leaderboards_.end() ? OldRow::object() : leaderboard->second);
  }
  for (const auto& [id, row] : saves_) conversion.add_save(row);
  for (const auto& [profile, kills] : kills_) conversion.add_kills(profile, kills);
  return std::move(conversion.changes);
}

void OldTables::drop(Database& database) {
  for (const std::string_view table : kOldTables)
    database.query(fmt::format("DROP TABLE IF EXISTS {}", table));
}

}  // namespace grotto
