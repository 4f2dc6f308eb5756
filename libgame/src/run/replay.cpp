#include "run/replay.hpp"

#include <fmt/core.h>

#include "campaign/checksum.hpp"
#include "formats/native/game_file.hpp"
#include "formats/toml/fields.hpp"
#include "formats/toml/writer.hpp"

namespace grotto {
namespace {

constexpr std::size_t kCheckLength = 2;
constexpr std::size_t kLineLength = 100;

// Plays moves, and keeps a checksum of everything that has happened.
class ReplayChecker {
 public:
  ReplayChecker(const Campaign& campaign, ReplayFormat format)
      : campaign_(campaign),
        checksum_(format == ReplayFormat::First ? ChecksumOf{checksum} : present_checksum),
        run_(begin_run(campaign)) {
    if (format != ReplayFormat::First) digest_.add(campaign.setup().engine.number);
    digest_.add(campaign.digest()).add(run_.stage->digest()).add(checksum_(run_));
  }

  void play(const PartyMove& move) {
    advance(campaign_, run_, move, work_);
    digest_.add(format_move(move, campaign_.catalog())).add(checksum_(run_));
    if (run_.arrived_at == run_.steps) digest_.add(run_.stage->digest());
  }

  std::string check() const {
    constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    return {kLetters[digest_.value() % 64], kLetters[digest_.value() / 64 % 64]};
  }

  Claim claim() const {
    return {std::string(name_of(run_.status)), run_.stage_index + 1, run_.score, run_.time_bonus};
  }

  std::string seal(Ranking ranking) const {
    const Credits& credits = campaign_.game().credits;
    return fmt::format("{:016x}", Digest(digest_).add(ranking).add(credits.name).add(credits.author).value());
  }

 private:
  using ChecksumOf = std::uint64_t (*)(const RunState&);

  const Campaign& campaign_;
  ChecksumOf checksum_;
  RunState run_;
  Workspace work_;
  Digest digest_;
};

std::string in_words(const Claim& claim) {
  return fmt::format("{} on stage {} with score {} and time bonus {}", claim.status, claim.stage, claim.score,
                     claim.time_bonus);
}

std::string wrapped(std::string_view text) {
  if (text.size() <= kLineLength) return toml_string(text);
  std::string lines = "'''\n";
  for (std::size_t at = 0; at < text.size(); at += kLineLength)
    lines += fmt::format("{}\n", text.substr(at, kLineLength));
  return lines + "'''";
}

void add_setup(TomlSection& section, const RunSetup& setup) {
  if (!setup.hero_class.empty()) section.entries.push_back({"class", toml_string(setup.hero_class)});
  if (setup.party > 1) section.entries.push_back({"party", std::to_string(setup.party)});
  for (const auto& [kind, count] : setup.kills)
    section.entries.push_back({"kills." + toml_string(kind), std::to_string(count)});
}

RunSetup read_setup(const Fields& fields) {
  RunSetup setup{fields.text_or("class"), {}};
  const std::int64_t number = fields.has("rules") ? fields.integer("rules") : kFirstEngine.number;
  const std::optional<EngineVersion> engine = engine_numbered(number);
  if (!engine)
    throw InputError(
        fields.place("rules"),
        fmt::format(
            "it was played under version {} of the rules, and this Grotto knows 1 to {}; update Grotto",
            number, kCurrentEngine.number));
  setup.engine = *engine;
  if (fields.has("party")) setup.party = to_index(fields.number("party", 1, kMaxHeroes));
  if (const std::optional<Fields> kills = fields.table("kills")) {
    for (const auto& [kind, count] : kills->raw())
      setup.kills[std::string(kind.str())] = kills->number(kind.str(), 0, 1'000'000'000);
  }
  return setup;
}

}  // namespace

Replay record(const Run& run) {
  const Campaign& campaign = run.campaign();
  ReplayChecker checker(campaign, ReplayFormat::Current);
  std::string checks = checker.check();
  for (const PartyMove& move : run.party_moves()) {
    checker.play(move);
    checks += checker.check();
  }
  std::shared_ptr<const Game> game = game_carried_by(campaign, run.state());
  if (!game->old_scores.empty()) {
    Game unscored = *game;
    unscored.old_scores.clear();
    game = std::make_shared<const Game>(std::move(unscored));
  }
  return {std::make_shared<const Campaign>(std::move(game), campaign.overrides(), campaign.setup()),
          run.party_moves(),
          run.ranking(),
          checker.claim(),
          std::move(checks),
          checker.seal(run.ranking())};
}

std::optional<ReplayFault> find_fault(const Replay& replay) {
  ReplayChecker checker(*replay.campaign, replay.format);
  const std::string_view checks = replay.checks;
  const int last = static_cast<int>(replay.moves.size());
  for (int step = 0; step <= last; ++step) {
    if (step > 0) checker.play(replay.moves[to_index(step - 1)]);
    if (checks.substr(std::min(to_index(step) * kCheckLength, checks.size()), kCheckLength) ==
        checker.check())
      continue;
    return ReplayFault{
        step,
        step == 0
            ? "it goes out of step at step 0: its boards or settings are not those that it was recorded with"
            : fmt::format("it goes out of step at step {}: that move, or the board, is not what was recorded",
                          step)};
  }
  if (checks.size() != to_index(last + 1) * kCheckLength) {
    return ReplayFault{last + 1,
                       fmt::format("it goes out of step at step {}: the moves end too soon", last + 1)};
  }
  if (checker.claim() != replay.claim) {
    return ReplayFault{last, fmt::format("at step {} it claims {}, but the moves give {}", last,
                                         in_words(replay.claim), in_words(checker.claim()))};
  }
  if (checker.seal(replay.ranking) != replay.seal) {
    return ReplayFault{
        last,
        fmt::format("at step {} its seal does not match: a name, the assisted mark or the seal was changed",
                    last)};
  }
  return std::nullopt;
}

std::string write_replay(const Replay& replay) {
  TomlSection section{"replay",
                      TomlSection::Kind::Single,
                      {
                          {"format", std::to_string(to_index(replay.format))},
                          {"rules", std::to_string(replay.campaign->setup().engine.number)},
                          {"status", toml_string(replay.claim.status)},
                          {"stage", std::to_string(replay.claim.stage)},
                          {"score", std::to_string(replay.claim.score)},
                          {"time_bonus", std::to_string(replay.claim.time_bonus)},
                          {"assisted", replay.ranking == Ranking::Assisted ? "true" : "false"},
                          {"settings", toml_inline_table(replay.campaign->overrides())},
                          {"moves", wrapped(format_moves(replay.moves, replay.campaign->catalog()))},
                          {"checks", wrapped(replay.checks)},
                          {"seal", toml_string(replay.seal)},
                      }};
  add_setup(section, replay.campaign->setup());
  return write_game(replay.campaign->game()) + section.text();
}

Replay read_replay(std::string_view text, const Path& file) {
  const toml::table document = parse_toml(text, file.string());
  const std::optional<Fields> fields = Fields(document).table("replay");
  if (!fields)
    throw InputError(
        {file.string()},
        "it has no [replay] table, so it is not a replay or was cut short; record it again with --record");
  fields->refuse_newer_format(static_cast<int>(ReplayFormat::Current));
  Replay replay;
  if (!fields->has("format") || fields->integer("format") < 2) replay.format = ReplayFormat::First;
  Warnings ignored;
  replay.campaign = std::make_shared<const Campaign>(read_game(document, {"replay"}, ignored),
                                                     fields->settings("settings"), read_setup(*fields));
  replay.moves = parse_party_moves(fields->text("moves"), kMaxHeroes, replay.campaign->catalog(),
                                   fields->place("moves"));
  replay.ranking = fields->flag("assisted") ? Ranking::Assisted : Ranking::Unassisted;
  replay.claim = {fields->text("status"), fields->integer("stage"), fields->integer("score"),
                  fields->integer("time_bonus")};
  replay.checks = fields->text("checks");
  std::erase_if(replay.checks, [](char letter) { return letter == '\n' || letter == ' ' || letter == '\t'; });
  replay.seal = fields->text("seal");
  return replay;
}

Replay read_sound_replay(std::string_view text, const Path& file) {
  Replay replay = read_replay(text, file);
  if (const auto fault = find_fault(replay)) {
    throw InputError(Place::at_offset(file.string(), text, text.rfind("\n[replay]") + 1),
                     "this replay is damaged or was edited; " + fault->reason);
  }
  return replay;
}

}  // namespace grotto
