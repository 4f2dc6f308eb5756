#include "play/key_value_store.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "play/records/note_fields.hpp"
#include "run/save.hpp"
#include "text/run_text.hpp"

namespace grotto {
namespace {

using Entry = nlohmann::json;

// All pages that are opened from files share about five megabytes.
constexpr std::size_t kMostSaves = 8;
constexpr std::size_t kMostScores = 10;
constexpr std::size_t kMostLeaderboardsShown = 20;

std::int64_t id_in(const std::string& key) {
  return parse_integer(key.substr(key.rfind('/') + 1)).value_or(0);
}

std::string place_of(const Run& run) {
  const Heading heading = heading_of(run);
  return heading.title + (heading.name.empty() ? "" : ": " + heading.name);
}

std::vector<std::uint64_t> parts_of(const Campaign& level) {
  std::vector<std::uint64_t> parts;
  if (const auto& endless = level.game().endless) return {Digest{}.add(endless->kind).value()};
  for (const Dungeon& dungeon : level.game().dungeons) parts.push_back(Digest{}.add(dungeon.name).value());
  for (int index = 0; index < std::ssize(level.game().boards); ++index)
    parts.push_back(layout_digest(*level.stage(index)));
  return parts;
}

}  // namespace

KeyValueStore::KeyValueStore(KeyValues& values, std::shared_ptr<const Campaign> level, std::uint64_t version)
    : values_(values), level_(std::move(level)), version_(version), parts_(parts_of(*level_)) {
  prefix_ = fmt::format("grotto/{:016x}/", Digest{}.add(identity_of(level_->game())).value());
}

std::string KeyValueStore::key_of(SaveId save) const {
  return fmt::format("{}save/{}", prefix_, static_cast<std::int64_t>(save));
}

std::string KeyValueStore::scores_prefix(const Campaign& campaign) const {
  return fmt::format("{}score/{:016x}/", prefix_, campaign.digest());
}

// If another tab has gone on with the same save, it is that tab's now.
bool KeyValueStore::is_ours(SaveId save) {
  return known_.contains(save) && values_.get(key_of(save)) == known_[save];
}

SaveId KeyValueStore::save(const Run& run, std::optional<SaveId> earlier, const Kills& new_kills) {
  const bool is_new = !earlier || !is_ours(*earlier);
  const SaveId id = is_new ? SaveId{values_.stamp()} : *earlier;
  const Entry entry{{"when", values_.stamp()},
                    {"version", version_},
                    {"parts", parts_},
                    {"place", (run.is_daily() ? "Daily, " : "") + place_of(run)},
                    {"total", run.state().total()},
                    {"save", write_save(run)}};
  values_.set(key_of(id), text_of_note(entry));
  known_[id] = text_of_note(entry);
  note_progress(run, new_kills);
  const std::vector<Save> all = is_new ? saves() : std::vector<Save>();
  for (std::size_t index = kMostSaves; index < all.size(); ++index) values_.remove(key_of(all[index].id));
  return id;
}

RunId KeyValueStore::keep(const Run& run, std::optional<SaveId> save, const Kills& new_kills) {
  const std::int64_t id = values_.stamp();
  if (run.is_ranked()) {
    const std::string prefix = scores_prefix(run.campaign());
    values_.set(prefix + std::to_string(id),
                text_of_note({{"total", run.state().total()},
                              {"steps", run.state().steps},
                              {"place", place_of(run)},
                              {"board", title_of(run)},
                              {"assisted", run.ranking() == Ranking::Assisted}}));
    std::size_t rank = 0;
    for (const Score& score : scores(run.campaign())) {
      if (score.ranking == run.ranking() && ++rank > kMostScores && score.id != RunId{id})
        values_.remove(prefix + std::to_string(static_cast<std::int64_t>(score.id)));
    }
  }
  note_progress(run, new_kills);
  if (save) forget(*save);
  return RunId{id};
}

void KeyValueStore::forget(SaveId save) {
  if (is_ours(save)) values_.remove(key_of(save));
  known_.erase(save);
}

// A page has one game.
Notes KeyValueStore::notes(const Game& /*game*/, const std::string& prefix) {
  const std::string start = prefix_ + "note/";
  Notes found;
  for (const std::string& key : values_.keys(start + prefix))
    found[key.substr(start.size())] = values_.get(key).value_or("");
  return found;
}

void KeyValueStore::keep_notes(const Game& /*game*/, const Notes& notes) {
  for (const auto& [name, text] : notes) values_.set(prefix_ + "note/" + name, text);
}

Day KeyValueStore::today() {
  return Day(std::chrono::floor<std::chrono::days>(std::chrono::microseconds(values_.stamp())));
}

// The kills come last, so that a failure never counts them twice.
void KeyValueStore::note_progress(const Run& run, const Kills& new_kills) {
  const int cleared = level_->generates_floors()
                          ? 0
                          : run.state().deepest_index + (run.state().status == Status::Won ? 1 : 0);
  for (int index = run.campaign().first_stage(); index < cleared; ++index) {
    if (solved_.contains(index)) continue;
    values_.set(fmt::format("{}solved/{:016x}", prefix_, parts_.at(to_index(index))), "1");
    solved_.insert(index);
  }
  if (new_kills.empty()) return;
  Kills all = kills();
  for (const auto& [kind, count] : new_kills) all[kind] += count;
  values_.set(prefix_ + "kills", text_of_note({{"kills", all}}));
}

std::vector<KeyValueStore::Save> KeyValueStore::saves() {
  const std::set<std::uint64_t> own(parts_.begin(), parts_.end());
  std::vector<Save> all;
  for (const std::string& key : values_.keys(prefix_ + "save/")) {
    const Entry entry = note_from(values_.get(key).value_or(""));
    const auto parts = field_of<std::vector<std::uint64_t>>(entry, "parts");
    if (std::any_of(parts.begin(), parts.end(), [&](std::uint64_t part) { return own.contains(part); }))
      all.push_back({SaveId{id_in(key)}, field_of<std::int64_t>(entry, "when"),
                     field_of<std::string>(entry, "place"), field_of<std::int64_t>(entry, "total")});
  }
  std::sort(all.begin(), all.end(), [](const Save& a, const Save& b) { return a.when > b.when; });
  return all;
}

CarriedRun KeyValueStore::resume(SaveId save) {
  const std::optional<std::string> text = values_.get(key_of(save));
  const Place place = Place::whole("the save");
  if (!text) throw InputError(place, "it is gone; its run may have been finished in another tab");
  const Entry entry = note_from(*text);
  Run run = read_save(field_of<std::string>(entry, "save"), place);
  known_[save] = *text;
  if (field_of<std::uint64_t>(entry, "version") == version_) return {std::move(run), true};
  return carried_into(*level_, run);
}

std::vector<KeyValueStore::Score> KeyValueStore::scores(const Campaign& campaign) {
  return scores_under(scores_prefix(campaign));
}

std::vector<KeyValueStore::Leaderboard> KeyValueStore::leaderboards() {
  // A score's id is the time at which it was made.
  std::map<std::string, std::int64_t> latest;
  for (const std::string& key : values_.keys(prefix_ + "score/")) {
    std::int64_t& id = latest[key.substr(0, key.rfind('/') + 1)];
    id = std::max(id, id_in(key));
  }
  std::map<std::int64_t, std::string, std::greater<>> prefixes;
  for (const auto& [prefix, id] : latest) prefixes[id] = prefix;
  std::vector<Leaderboard> all;
  for (const auto& [id, prefix] : prefixes) {
    const Entry entry = note_from(values_.get(prefix + std::to_string(id)).value_or(""));
    all.push_back({field_of<std::string>(entry, "board"), scores_under(prefix)});
    if (all.size() == kMostLeaderboardsShown) break;
  }
  return all;
}

std::vector<KeyValueStore::Score> KeyValueStore::scores_under(const std::string& prefix) {
  std::vector<Score> all;
  for (const std::string& key : values_.keys(prefix)) {
    const Entry entry = note_from(values_.get(key).value_or(""));
    all.push_back({RunId{id_in(key)}, field_of<std::int64_t>(entry, "total"), field_of<int>(entry, "steps"),
                   field_of<std::string>(entry, "place"),
                   field_of<bool>(entry, "assisted") ? Ranking::Assisted : Ranking::Unassisted});
  }
  const auto rank = [](const Score& score) {
    return std::tuple(score.ranking == Ranking::Assisted, ~score.total, score.steps, score.id);
  };
  std::sort(all.begin(), all.end(), [&](const Score& a, const Score& b) { return rank(a) < rank(b); });
  return all;
}

Kills KeyValueStore::kills() {
  // As many as a replay can name.
  constexpr int kMostKills = 1'000'000'000;
  auto all = field_of<Kills>(note_from(values_.get(prefix_ + "kills").value_or("")), "kills");
  for (auto& [kind, count] : all) count = std::clamp(count, 0, kMostKills);
  return all;
}

bool KeyValueStore::is_solved(int stage_index) {
  return values_.get(fmt::format("{}solved/{:016x}", prefix_, parts_.at(to_index(stage_index)))).has_value();
}

}  // namespace grotto
