#include "web/engine/session.hpp"

#include <chrono>

#include "base/text.hpp"
#include "formats/native/game_file.hpp"
#include "play/records/bests.hpp"
#include "play/records/daily.hpp"
#include "play/stage_choice.hpp"
#include "run/random_walk.hpp"
#include "run/save.hpp"
#include "run/state_json.hpp"
#include "text/inventory_views.hpp"
#include "text/narration.hpp"
#include "text/run_text.hpp"

namespace grotto::web {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

// A phone may end a page without a word.
constexpr std::chrono::milliseconds kLongestUnsaved{700};

std::optional<Replay> replay_in(const Json& level) {
  return level.at("isReplay") ? std::optional(read_replay(level.at("text").get<std::string>(), "the replay"))
                              : std::nullopt;
}

std::shared_ptr<const Campaign> campaign_in(const Json& level) {
  Overrides settings;
  for (const Json& assignment : level.at("settings"))
    settings.assign(assignment.get<std::string>(), {"the page"});
  Warnings already_given;
  return std::make_shared<const Campaign>(
      read_embedded_game(level.at("text").get<std::string>(), "the level", already_given), settings);
}

std::string_view kind_of(const Campaign& level) {
  return level.is_endless()               ? "endless"
         : level.is_world()               ? "dungeons"
         : level.game().boards.size() > 1 ? "stages"
                                          : "board";
}

}  // namespace

Session::Session(KeyValues& values, const Json& level)
    : replay_(replay_in(level)),
      level_(replay_ ? replay_->campaign : campaign_in(level)),
      store_(values, level_, Digest{}.add(level.dump()).value()) {
  replay_ ? watch(*replay_) : begin(Run(level_), Storing::Off);
}

Json Session::call(const std::string& name, const Json& given) {
  if (name == "about") return about();
  if (name == "saves") return saves();
  if (name == "stages") return stages();
  if (name == "scores") return scores_json(store_.scores(campaign()));
  if (name == "leaderboards") return leaderboards();
  if (name == "daily") return daily();
  if (name == "legend") return legend_json(run().state(), cells_);
  if (name == "sprite") return sprite_json(cells_.figure(given.at("id")));
  if (name == "state") return state_json(run().campaign(), run().state());
  if (name == "replay") return write_replay(run_ ? record(*run_) : watched_.value());
  if (name == "snapshot") return write_save(run());
  if (name == "walk") return walk_at_random(*level_, begin_run(*level_), given.at("steps")).runs;

  // The rest may change the run, and so give its view.
  const auto elapsed = std::chrono::duration_cast<Duration>(Milliseconds(given.value("elapsed", 0.0)));
  play_ ? play_->tick(elapsed) : playback_.value().tick(elapsed);
  if (name == "names") {
    control_names_ = given.at("names");
  } else if (name == "start") {
    start(given);
  } else if (name == "resume") {
    resume(SaveId{parse_integer(given.at("id").get<std::string>()).value_or(0)});
  } else if (name == "pick") {
    begin(run_from(played_ && !run_ ? Run(played_) : run(), given.at("dungeon"),
                   given.at("depth").get<std::string>()),
          Storing::On);
  } else if (name == "moves") {
    play_moves(given);
  } else if (name == "watch") {
    watch(replay_.value());
  } else if (name == "review") {
    watch(given.contains("stage") ? Bests(store_, campaign()).replay(given.at("stage")) : record(run()));
  } else if (name == "warn") {
    warns_of_death_ = given.at("isOn");
  } else if (play_) {
    control_play(name, given);
  } else if (name == "playback") {
    control_playback(given);
  }
  return view();
}

void Session::begin(Run run, Storing storing, std::optional<SaveId> save) {
  if (play_) play_->secure();
  play_.reset();
  playback_.reset();
  keeper_.reset();
  cells_.reset();
  ++runs_;
  run_ = std::move(run);
  if (storing == Storing::On || !played_) played_ = run_->shared_campaign();
  if (storing == Storing::On) keeper_.emplace(store_, *run_, save);
  play_.emplace(
      *run_,
      PlayOptions{
          .control_name = [this](Command command) { return control_names_[std::string(name_of(command))]; },
          .keeper = keeper_ ? &*keeper_ : nullptr,
          .leave_label = "Menu",
          .end_label = "End the run",
          .accept_name = control_names_["accept"],
          .saves_after = kLongestUnsaved,
          .warns_of_death = [this] { return warns_of_death_; }});
}

void Session::watch(const Replay& replay) {
  if (play_) play_->secure();
  playback_.reset();
  watched_ = replay;
  play_.reset();
  keeper_.reset();
  run_.reset();
  cells_.reset();
  ++runs_;
  playback_.emplace(*watched_, false);
}

void Session::start(const Json& given) {
  // So that this run's kills count in the next.
  if (play_) play_->secure();
  const std::string seed =
      given.value("isDaily", false) ? seed_of(store_.today()) : printable(trim(given.value("seed", "")));
  const RunSetup setup{given.value("heroClass", ""),
                       level_->catalog().has_achievements() ? store_.kills() : Kills()};
  auto campaign = std::make_shared<const Campaign>(level_->shared_game(), level_->overrides(), setup);
  if (!seed.empty()) campaign = on_seed(*campaign, seed);
  const auto list_saves = [&] {
    std::vector<SaveId> saves;
    for (const KeyValueStore::Save& save : store_.saves()) saves.push_back(save.id);
    return saves;
  };
  const auto read = [&](SaveId id) { return store_.resume(id).run; };
  const std::optional<SaveId> begun =
      Daily(store_, campaign->game()).saved_attempt(*campaign, list_saves, read);
  begun ? resume(*begun) : begin(Run(campaign), Storing::On);
}

void Session::resume(SaveId id) {
  if (play_) play_->secure();
  CarriedRun carried = store_.resume(id);
  // The run that was in play may be this very one.
  play_.reset();
  begin(std::move(carried.run), Storing::On, id);
  if (!carried.is_whole)
    play_.value().say("The game has changed since you played. You go on from here.", Tone::News);
}

void Session::play_moves(const Json& given) {
  Run run(level_);
  for (const PartyMove& move :
       parse_party_moves(given.at("text").get<std::string>(), level_->setup().party, level_->catalog()))
    run.play(move);
  begin(std::move(run), Storing::Off);
}

void Session::control_play(const std::string& name, const Json& given) {
  Play& play = play_.value();
  if (name == "command") {
    const Press press{given.at("control").get<std::uint32_t>(), given.at("isRepeat"), true};
    play.handle(command_named(given.at("command").get<std::string>()).value(), press,
                given.at("grabs") ? Verb::Grab : Verb::Walk);
    // The first move of real time is due at once.
    play.tick({});
  } else if (name == "choose") {
    const TabbedList list = play.view().list.value();
    outcome_ = play.choose(list.tabs.at(given.at("tab")).entries.at(given.at("entry")).action.value());
  }
  if (name == "point") play.point_at({given.at("x"), given.at("y")});
  if (name == "release") play.release(given.at("control").get<std::uint32_t>());
  if (name == "interrupt") play.interrupt();
  if (name == "answer") play.answer(reply_named(given.value("reply", "")));
  if (name == "close") play.close_list();
  if (name == "accept") play.follow_hint();
  if (name == "giveUp") play.give_up();
  if (name == "advice") play.take_advice(advice_from(given.at("advice"), run().campaign().catalog()));
  if (name == "say") play.say(given.at("text"), Tone::Bad);
  if (name == "pause") {
    play.pause();
    play.say(play.secure(), Tone::Bad);
  }
}

void Session::control_playback(const Json& given) {
  Playback& playback = playback_.value();
  const std::string action = given.at("action");
  const int amount = given.value("amount", 0);
  if (action == "toggle") playback.pause_or_play();
  if (action == "step") playback.step_by(amount);
  if (action == "seek") playback.seek(amount);
  if (action == "speed") playback.change_speed(amount);
  if (std::optional<Run> run = action == "takeOver" ? playback.take_over() : std::nullopt)
    begin(std::move(*run), Storing::Off);
}

Json Session::about() {
  const Game& game = level_->game();
  const Credits& credits = game.credits;
  Json classes = tab_json(classes_of(level_->catalog())).at("entries");
  for (std::size_t index = 0; index < classes.size(); ++index)
    classes[index]["name"] = level_->catalog().classes[index].name;
  return {{"name", game.endless ? std::string(trim(game.reseeded("").credits.name)) : credits.name},
          {"author", credits.author},
          {"description", credits.description},
          {"license", credits.license},
          {"kind", replay_ ? "replay" : kind_of(*level_)},
          {"seed", game.endless ? game.endless->seed : ""},
          {"wantsFreshSeed", wants_fresh_seed(*level_)},
          {"hasSeeds", has_use_for_seeds(*level_)},
          {"classes", std::move(classes)}};
}

Json Session::saves() {
  Json all = Json::array();
  for (const KeyValueStore::Save& save : store_.saves())
    all.push_back({{"id", std::to_string(static_cast<std::int64_t>(save.id))},
                   {"when", save.when / 1000},
                   {"place", save.place},
                   {"total", save.total}});
  return all;
}

Json Session::daily() {
  Daily daily(store_, level_->game());
  return {{"status", daily.status()}, {"share", daily.share(store_.today())}};
}

Json Session::stages() {
  const Campaign& campaign = this->campaign();
  const std::vector<std::optional<Clearing>> bests = Bests(store_, campaign).all();
  Json all = Json::array();
  for (std::size_t index = 0; index < bests.size(); ++index) {
    const std::optional<Clearing>& best = bests[index];
    all.push_back({{"name", campaign.game().boards[index].credits.name},
                   {"chapter", story_of(campaign.game().boards[index]).chapter},
                   {"mark", best                                        ? best_in_words(*best)
                            : store_.is_solved(static_cast<int>(index)) ? "solved"
                                                                        : ""},
                   {"isInPar", best && best->is_in_par()},
                   {"hasReplay", best.has_value()}});
  }
  Json dungeons = Json::array();
  for (int index = 0; campaign.generates_floors() && index < std::ssize(campaign.graph().dungeons());
       ++index) {
    const Dungeon& dungeon = campaign.graph().dungeon(index);
    if (campaign.is_world() && campaign.is_only_a_pool(index)) continue;
    dungeons.push_back({{"index", index},
                        {"name", dungeon.title()},
                        {"floors", dungeon.bottomless ? kDeepestFloor : dungeon.floor_count()}});
  }
  return {{"stages", std::move(all)},
          {"dungeons", std::move(dungeons)},
          {"present", run().state().stage_index},
          {"progress", progress_in_words(bests)}};
}

Json Session::leaderboards() {
  Json all = Json::array();
  for (const KeyValueStore::Leaderboard& board : store_.leaderboards())
    all.push_back({{"title", board.title}, {"scores", scores_json(board.scores)}});
  return all;
}

Json Session::scores_json(const std::vector<KeyValueStore::Score>& scores) const {
  const RunId own = play_ ? play_->ending().value_or(Ending()).entry.value_or(RunId{}) : RunId{};
  Json all = Json::array();
  for (const KeyValueStore::Score& score : scores)
    all.push_back({{"total", score.total},
                   {"steps", score.steps},
                   {"place", score.place},
                   {"assisted", score.ranking == Ranking::Assisted},
                   {"isOwn", score.id == own}});
  return all;
}

Json Session::view() {
  Json json = view_json(play_ ? play_->view() : playback_.value().view(), cells_);
  const std::optional<Duration> wait =
      play_ ? play_->time_to_next_tick() : playback_.value().time_to_next_tick();
  json.update({{"run", runs_},
               {"waitMs", wait ? Json(Milliseconds(*wait).count()) : Json()},
               {"outcome", paragraph_json(std::exchange(outcome_, {}))},
               {"requests", Json::array()},
               {"suggested", Json::array()},
               {"useful", Json::array()},
               {"ending", {}},
               {"playback", {}},
               {"hasHint", play_ && play_->has_hint_to_follow()}});
  if (playback_)
    json["playback"] = {{"position", playback_->position()},
                        {"length", playback_->length()},
                        {"isRunning", playback_->is_running()}};
  if (!play_) return json;

  while (const std::optional<Request> request = play_->take_request())
    json["requests"].push_back(name_of(*request));
  const std::vector<Command> suggested = suggested_commands(run());
  for (const Command command : suggested) json["suggested"].push_back(name_of(command));
  for (const Command command : {Command::Clue, Command::Log, Command::Danger, Command::Run, Command::Travel,
                                Command::Explore, Command::Solve, Command::Achievements, Command::Borders}) {
    if (has_use(command, run()) && std::count(suggested.begin(), suggested.end(), command) == 0)
      json["useful"].push_back(name_of(command));
  }
  if (const std::optional<Ending> ending = play_->ending())
    json["ending"] = {{"hasWon", run().state().status == Status::Won},
                      {"isRanked", ending->is_ranked},
                      {"summary", ending->summary},
                      {"share", ending->share},
                      {"failure", ending->failure}};
  return json;
}

}  // namespace grotto::web
