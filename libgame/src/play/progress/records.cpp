#include "play/progress/records.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "play/progress/entry_fields.hpp"
#include "run/save.hpp"
#include "text/run_text.hpp"

namespace grotto {
namespace {

std::optional<Version> version_at_hand(const Game* level) {
  return level != nullptr ? std::optional(version_of(*level)) : std::nullopt;
}

void put_in_rank(std::vector<ScoreEntry>& scores) {
  const auto rank = [](const ScoreEntry& score) {
    return std::tuple(score.ranking, ~score.total, ~score.stage, score.steps, score.when, score.old_rank);
  };
  std::sort(scores.begin(), scores.end(),
            [&](const ScoreEntry& a, const ScoreEntry& b) { return rank(a) < rank(b); });
}

template <typename Entry>
void put_latest_first(std::vector<Entry>& entries) {
  std::stable_sort(entries.begin(), entries.end(),
                   [](const Entry& a, const Entry& b) { return a.when > b.when; });
}

// They were made under the game's own rules.
std::vector<ScoreEntry> scores_brought_by(const Campaign& campaign) {
  const Game& game = campaign.game();
  if (game.old_scores.empty() || Campaign(campaign.shared_game()).digest() != campaign.digest()) return {};
  return old_scores_like(ScoreEntry::of(Run(std::make_shared<const Campaign>(campaign)), 0), game.old_scores);
}

}  // namespace

VersionNames::VersionNames(Store& store, const std::string& prefix) {
  std::multimap<std::int64_t, Version> by_time;
  for (const auto& [key, text] : store.read(prefix + "version/")) {
    const nlohmann::json fields = fields_in(text);
    by_time.emplace(field_of<std::int64_t>(fields, "when"),
                    Version{field_of<std::uint64_t>(fields, "game_version")});
  }
  for (const auto& [when, version] : by_time) numbers_.emplace(version, numbers_.size() + 1);
}

std::string VersionNames::name_of_new(Version version) const {
  return fmt::format("version {}", numbers_.contains(version) ? numbers_.at(version) : numbers_.size() + 1);
}

std::string VersionNames::name_of(Version version, std::optional<Version> at_hand) const {
  if (at_hand ? version == *at_hand : numbers_.size() < 2) return {};
  return numbers_.contains(version) ? name_of_new(version) : "an earlier version";
}

std::set<std::string> Records::prefixes(const Game* level) {
  if (level != nullptr) return {prefix_of(*level)};
  std::set<std::string> all;
  for (const std::string& key : store_.keys(std::string(kAllGames))) all.insert(prefix_in(key));
  all.erase("");
  return all;
}

// The page's first format kept it inside the save's own entry.
std::optional<std::string> Records::snapshot_of(const std::string& save) {
  if (std::optional<std::string> snapshot = store_.get(sibling_key(save, "snapshot"))) return snapshot;
  const std::optional<std::string> entry = store_.get(save);
  return entry ? std::optional(field_of<std::string>(fields_in(*entry), "save")) : std::nullopt;
}

std::vector<SaveEntry> Records::saves(const Game* level) {
  const std::optional<Version> at_hand = version_at_hand(level);
  std::vector<SaveEntry> all;
  for (const std::string& prefix : prefixes(level)) {
    const VersionNames names(store_, prefix);
    for (const auto& [key, text] : store_.read(prefix + "save/")) {
      SaveEntry& save = all.emplace_back(SaveEntry::read(key, text));
      try {
        // The page's first format said little of a run.
        if (save.version == Version::Unknown)
          save = SaveEntry::of(resume(key).run, save.when.time_since_epoch().count());
        save.key = key;
        save.version_name = names.name_of(save.version, at_hand);
      } catch (const InputError&) {
        // Whoever continues a damaged save is told of it.
        continue;
      }
    }
  }
  put_latest_first(all);
  return all;
}

ActiveRun Records::resume(const std::string& save) {
  const std::optional<std::string> snapshot = snapshot_of(save);
  const Place place = Place::whole("the save");
  if (!snapshot) throw InputError(place, "it is gone; its run has been played on in another window");
  ActiveRun active{
      read_save(*snapshot, place),
      {save, Digest{}.add(*snapshot).value(), log_in(store_.get(sibling_key(save, "log")).value_or(""))}};
  active.origin.run = SaveEntry::read(save, store_.get(save).value_or("")).run;
  // An imported save, or another version's, can outlive its run.
  if (active.run.ranking() == Ranking::Unassisted &&
      store_.get(ended_key(prefix_in(save), active.origin.run))) {
    active.run.mark_assisted();
    active.origin.news = "This run has ended since it was saved, so going on is marked as assisted.";
  }
  return active;
}

void Records::forget(const std::string& save) {
  Changes changes;
  add_forgetting(changes, save);
  store_.write(changes);
}

std::vector<ScoreEntry> Records::scores(const Game* level) {
  const std::optional<Version> at_hand = version_at_hand(level);
  std::vector<ScoreEntry> all;
  for (const std::string& prefix : prefixes(level)) {
    const VersionNames names(store_, prefix);
    const std::size_t first = all.size();
    // The page's first format did not name a score's version, but its leaderboard may tell.
    std::map<std::string, Version> versions;
    if (level != nullptr)
      versions[ScoreEntry::of(Run(std::make_shared<const Campaign>(*level)), 0).leaderboard()] =
          version_of(*level);
    for (const auto& [key, text] : store_.read(prefix + "score/")) {
      const ScoreEntry& score = all.emplace_back(ScoreEntry::read(key, text));
      if (score.version != Version::Unknown) versions.emplace(score.leaderboard(), score.version);
    }
    for (ScoreEntry& score : std::span(all).subspan(first)) {
      if (score.version == Version::Unknown) score.version = versions[score.leaderboard()];
      score.version_name =
          score.version == Version::Unknown ? "version unknown" : names.name_of(score.version, at_hand);
    }
  }
  put_latest_first(all);
  return all;
}

std::vector<Leaderboard> Records::leaderboards(const Game* level) {
  std::vector<Leaderboard> boards;
  std::map<std::pair<std::string, Version>, std::size_t> places;
  for (ScoreEntry& score : scores(level)) {
    if (!score.is_ranked) continue;
    const auto [place, is_new] = places.try_emplace({score.leaderboard(), score.version}, boards.size());
    if (is_new) boards.push_back({with_version(score.title, score.version_name), {}});
    boards[place->second].scores.push_back(std::move(score));
  }
  for (Leaderboard& board : boards) put_in_rank(board.scores);
  return boards;
}

Leaderboard Records::leaderboard(const Campaign& campaign) {
  const Version version = version_of(campaign.game());
  const std::string first_key = ScoreEntry::key_for(prefix_of(campaign.game()), campaign.digest(), 0);
  Entries entries = store_.read(first_key.substr(0, first_key.size() - 1));
  for (const ScoreEntry& old : scores_brought_by(campaign)) entries[old.key] = old.text();
  Leaderboard board{title_of(campaign), {}};
  for (const auto& [key, text] : entries) {
    ScoreEntry score = ScoreEntry::read(key, text);
    if (score.is_ranked && (score.version == version || score.version == Version::Unknown))
      board.scores.push_back(std::move(score));
  }
  put_in_rank(board.scores);
  return board;
}

std::vector<ScoreEntry> Records::recent_runs(const Game* level) {
  std::vector<ScoreEntry> runs = scores(level);
  std::erase_if(runs, [](const ScoreEntry& run) { return run.old_rank > 0; });
  return runs;
}

void Records::rename(const std::string& score, const std::string& name) {
  const std::optional<std::string> text = store_.get(score);
  if (!text) return;
  ScoreEntry entry = ScoreEntry::read(score, *text);
  entry.name = name;
  store_.write({{score, entry.text()}});
}

Replay Records::replay(const std::string& score) {
  const std::optional<std::string> text = store_.get(sibling_key(score, "replay"));
  if (!text) throw InputError(Place::whole("the score"), "it has no replay");
  return read_sound_replay(*text, "the score's replay");
}

Kills Records::kills(const Game& game) {
  // As many as a replay can name.
  constexpr int kMostKills = 1'000'000'000;
  Kills all;
  if (!game.catalog().has_achievements()) return all;
  for (const auto& [key, text] : store_.read(prefix_of(game) + "kills")) {
    for (const auto& [kind, count] : field_of<Kills>(fields_in(text), "kills"))
      all[kind] = std::min(all[kind] + std::clamp(count, 0, kMostKills), kMostKills);
  }
  return all;
}

void Records::add_save(Changes& changes, const SaveEntry& entry, std::string snapshot, const Log& log) {
  add_version(changes, prefix_in(entry.key), entry.version);
  changes[entry.key] = entry.text();
  changes[sibling_key(entry.key, "snapshot")] = std::move(snapshot);
  if (!log.empty()) changes[sibling_key(entry.key, "log")] = text_of_log(log);
}

void Records::add_forgetting(Changes& changes, const std::string& save) {
  if (save.empty()) return;
  for (const std::string& key : {save, sibling_key(save, "snapshot"), sibling_key(save, "log")})
    changes[key] = std::nullopt;
}

ScoreEntry Records::add_score(Changes& changes, const Run& run) {
  ScoreEntry entry = ScoreEntry::of(run, store_.stamp());
  entry.name = options_.player_name();
  entry.has_replay = options_.keeps_replays;
  add_version(changes, prefix_in(entry.key), entry.version);
  changes[entry.key] = entry.text();
  if (entry.has_replay) changes[sibling_key(entry.key, "replay")] = write_replay(record(run));
  for (const ScoreEntry& old : scores_brought_by(run.campaign())) changes[old.key] = old.text();
  return entry;
}

void Records::add_version(Changes& changes, const std::string& prefix, Version version) {
  const std::string key = version_key(prefix, version);
  try {
    if (!store_.get(key)) changes[key] = text_of_version(version, store_.stamp());
  } catch (const InputError&) {
    // A store that cannot be read just now may still take a save, and the next one adds the version.
    return;
  }
}

void Records::add_kills(Changes& changes, const std::string& prefix, std::int64_t id, const Kills& kills) {
  changes[fmt::format("{}kills/{}", prefix, id)] = text_of_fields({{"kills", kills}});
}

}  // namespace grotto
