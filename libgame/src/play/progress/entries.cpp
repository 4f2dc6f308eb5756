#include "play/progress/entries.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "play/progress/entry_fields.hpp"
#include "play/progress/stage_choice.hpp"
#include "text/run_text.hpp"

namespace grotto {
namespace {

constexpr std::size_t kPrefixLength = kAllGames.size() + 17;

std::int64_t id_in(const std::string& key) {
  return parse_integer(key.substr(key.rfind('/') + 1)).value_or(0);
}

std::string place_of(const Run& run) {
  const Heading heading = heading_of(run);
  return heading.title + (heading.name.empty() ? "" : ": " + heading.name);
}

// An entry's id is the time at which it was made, unless it says otherwise. Calendars end at some point.
Timestamp time_in(const nlohmann::json& fields, const std::string& key) {
  constexpr std::int64_t kLatest = std::int64_t{1} << 57U;
  return Timestamp(
      std::chrono::microseconds(std::clamp<std::int64_t>(field_of(fields, "when", id_in(key)), 0, kLatest)));
}

}  // namespace

std::string prefix_of(const std::string& identity) {
  return fmt::format("{}{:016x}/", kAllGames, Digest{}.add(identity).value());
}

std::string prefix_in(const std::string& key) {
  const bool is_a_games = key.starts_with(kAllGames) && key.find('/', kAllGames.size()) == kPrefixLength - 1;
  return is_a_games ? key.substr(0, kPrefixLength) : "";
}

std::string sibling_key(const std::string& key, std::string_view kind) {
  return fmt::format("{}{}{}", prefix_in(key), kind,
                     key.substr(std::min(key.size(), key.find('/', kPrefixLength))));
}

std::string version_key(const std::string& prefix, Version version) {
  return fmt::format("{}version/{:016x}", prefix, static_cast<std::uint64_t>(version));
}

std::string text_of_version(Version version, std::int64_t stamp) {
  return text_of_fields({{"game_version", static_cast<std::uint64_t>(version)}, {"when", stamp}});
}

std::string ended_key(const std::string& prefix, std::int64_t run) {
  return fmt::format("{}ended/{}", prefix, run);
}

SaveEntry SaveEntry::of(const Run& run, std::int64_t stamp) {
  const Campaign& campaign = run.campaign();
  return {.key = fmt::format("{}save/{}", prefix_of(campaign.game()), stamp),
          // Where stages carry nothing, it does not matter on which one a run began.
          .title = is_played_by_stage(campaign) ? title_of(*from_the_start(campaign)) : title_of(run),
          .place = place_of(run),
          .stage_index = run.state().stage_index,
          .total = run.state().total(),
          .when = Timestamp(std::chrono::microseconds(stamp)),
          .version = version_of(campaign.game()),
          .settings = overrides_digest(campaign),
          .seed = campaign.seed(),
          .is_daily = run.is_daily(),
          .is_taken_over = run.is_taken_over()};
}

SaveEntry SaveEntry::read(const std::string& key, const std::string& text) {
  const nlohmann::json fields = fields_in(text);
  return {.key = key,
          .title = field_of<std::string>(fields, "title"),
          .place = field_of<std::string>(fields, "place"),
          .stage_index = field_of<int>(fields, "stage_index"),
          .total = field_of<std::int64_t>(fields, "total"),
          .when = time_in(fields, key),
          .version = Version{field_of<std::uint64_t>(fields, "game_version")},
          .settings = field_of<std::uint64_t>(fields, "settings"),
          .seed = Seed{field_of<std::int64_t>(fields, "seed")},
          .is_daily = field_of<bool>(fields, "daily"),
          .is_taken_over = field_of<bool>(fields, "taken_over"),
          .position_key = field_of<std::string>(fields, "position_key"),
          .position = field_of<std::uint64_t>(fields, "position"),
          .run = field_of<std::int64_t>(fields, "run")};
}

std::string SaveEntry::text() const {
  return text_of_fields({{"title", title},
                         {"place", place},
                         {"stage_index", stage_index},
                         {"total", total},
                         {"game_version", static_cast<std::uint64_t>(version)},
                         {"settings", settings},
                         {"seed", static_cast<std::int64_t>(seed)},
                         {"daily", is_daily},
                         {"taken_over", is_taken_over},
                         {"position_key", position_key},
                         {"position", position},
                         {"run", run}});
}

std::string ScoreEntry::key_for(const std::string& prefix, std::uint64_t leaderboard, std::int64_t id) {
  return fmt::format("{}score/{:016x}/{}", prefix, leaderboard, id);
}

ScoreEntry ScoreEntry::of(const Run& run, std::int64_t stamp) {
  const RunState& state = run.state();
  return {.key = key_for(prefix_of(run.campaign().game()), run.campaign().digest(), stamp),
          .title = title_of(run),
          .place = place_of(run),
          .name = {},
          .total = state.total(),
          .stage = state.stage_index + 1,
          .steps = state.steps,
          .status = state.status,
          .ranking = run.ranking(),
          .is_ranked = run.is_ranked(),
          .when = Timestamp(std::chrono::microseconds(stamp)),
          .version = version_of(run.campaign().game())};
}

ScoreEntry ScoreEntry::read(const std::string& key, const std::string& text) {
  const nlohmann::json fields = fields_in(text);
  std::optional<Status> status;
  for (const Status one : {Status::Playing, Status::Won, Status::Dead}) {
    if (field_of<std::string>(fields, "status") == name_of(one)) status = one;
  }
  return {.key = key,
          .title = field_of<std::string>(fields, "board"),
          .place = field_of<std::string>(fields, "place"),
          .name = field_of<std::string>(fields, "name"),
          .total = field_of<std::int64_t>(fields, "total"),
          .stage = field_of<int>(fields, "stage"),
          .steps = field_of<int>(fields, "steps"),
          .status = status,
          .ranking = field_of<bool>(fields, "assisted") ? Ranking::Assisted : Ranking::Unassisted,
          .is_ranked = field_of(fields, "ranked", true),
          .has_replay = field_of<bool>(fields, "has_replay"),
          .when = time_in(fields, key),
          .version = Version{field_of<std::uint64_t>(fields, "game_version")},
          .old_rank = field_of<int>(fields, "old_rank")};
}

std::string ScoreEntry::text() const {
  return text_of_fields({{"board", title},
                         {"place", place},
                         {"name", name},
                         {"total", total},
                         {"stage", stage},
                         {"steps", steps},
                         {"status", status ? name_of(*status) : ""},
                         {"assisted", ranking == Ranking::Assisted},
                         {"ranked", is_ranked},
                         {"has_replay", has_replay},
                         {"when", when.time_since_epoch().count()},
                         {"game_version", static_cast<std::uint64_t>(version)},
                         {"old_rank", old_rank}});
}

std::int64_t ScoreEntry::id() const { return id_in(key); }

std::string_view ScoreEntry::outcome() const {
  return !status ? "ended" : status == Status::Won ? "won" : status == Status::Dead ? "died" : "gave up";
}

std::vector<ScoreEntry> old_scores_like(const ScoreEntry& model, const std::vector<OldScore>& scores) {
  std::vector<ScoreEntry> entries;
  // Two equal scores by one player are two scores.
  std::map<std::uint64_t, int> seen;
  for (const OldScore& old : scores) {
    Digest digest;
    digest.add(old.name).add(old.score);
    digest.add(seen[digest.value()]++);
    ScoreEntry& entry = entries.emplace_back();
    entry.key = fmt::format("{}old-{:016x}", model.leaderboard(), digest.value());
    entry.title = model.title;
    entry.name = old.name;
    entry.total = old.score;
    entry.version = model.version;
    entry.old_rank = static_cast<int>(entries.size());
  }
  return entries;
}

std::string text_of_log(const Log& log) {
  nlohmann::json fields = nlohmann::json::object();
  for (const LogLine& line : log) {
    fields["texts"].push_back(line.message.text);
    fields["tones"].push_back(to_index(line.message.tone));
    fields["steps"].push_back(line.step);
  }
  return text_of_fields(fields);
}

Log log_in(const std::string& text) {
  const nlohmann::json fields = fields_in(text);
  const auto texts = field_of<std::vector<std::string>>(fields, "texts");
  const auto tones = field_of<std::vector<std::uint64_t>>(fields, "tones");
  const auto steps = field_of<std::vector<std::uint64_t>>(fields, "steps");
  Log log;
  for (std::size_t line = 0; line < std::min({texts.size(), tones.size(), steps.size(), kMostLogLines});
       ++line) {
    const auto tone = static_cast<Tone>(std::min<std::uint64_t>(tones[line], to_index(Tone::Bad)));
    log.push_back({{texts[line], tone}, static_cast<int>(steps[line])});
  }
  return log;
}

}  // namespace grotto
