#include "web/engine/session.hpp"

#include <chrono>

#include "base/text.hpp"
#include "formats/native/game_file.hpp"
#include "play/progress/progress_file.hpp"
#include "play/progress/stage_choice.hpp"
#include "run/random_walk.hpp"
#include "run/save.hpp"
#include "run/state_json.hpp"
#include "text/inventory_views.hpp"
#include "web/engine/progress_json.hpp"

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

SeedChoice seed_choice_in(const Json& given) {
  const std::string name = given.at("seed");
  return name == "same"    ? SeedChoice::Same
         : name == "fresh" ? SeedChoice::Fresh
         : name == "daily" ? SeedChoice::Daily
                           : SeedChoice::Usual;
}

}  // namespace

Session::Session(Store& store, const Json& level)
    : replay_(replay_in(level)),
      records_(store, {.keeps_replays = false}),
      lobby_(records_, replay_ ? replay_->campaign : campaign_in(level)) {
  // Every endless game has the seed 0 until its author names another.
  if (lobby_.seed() == "0") lobby_.set_seed("");
  replay_ ? watch(*replay_) : begin({Run(std::make_shared<const Campaign>(lobby_.level())), {}, false});
}

Json Session::call(const std::string& name, const Json& given) {
  const Campaign& level = lobby_.level();
  if (name == "about") return about();
  if (name == "title") return title_json(lobby_, records_);
  if (name == "saves") return saves_json(lobby_);
  if (name == "stages") return stages_json(lobby_, run());
  if (name == "scores") return ending_scores_json(records_, play_.value().ending().value());
  if (name == "records") return records_json(records_, level.game());
  if (name == "export") return export_progress(records_, &level.game());
  if (name == "import")
    return import_progress(records_, given.at("text"), Place::whole(given.at("name")), &level.game());
  if (name == "forget") {
    records_.forget(given.at("key"));
    return {};
  }
  if (name == "seed") {
    lobby_.set_seed(given.at("seed"));
    return lobby_.seed();
  }
  if (name == "legend") return legend_json(run().state(), cells_);
  if (name == "sprite") return sprite_json(cells_.figure(given.at("id")));
  if (name == "state") return state_json(run().campaign(), run().state());
  if (name == "replay") return write_replay(run_ ? record(*run_) : watched_.value());
  if (name == "snapshot") return write_save(run());
  if (name == "walk") return walk_at_random(level, begin_run(level), given.at("steps")).runs;

  // The rest may change the run, and so give its view.
  const auto elapsed = std::chrono::duration_cast<Duration>(Milliseconds(given.value("elapsed", 0.0)));
  play_ ? play_->tick(elapsed) : playback_.value().tick(elapsed);
  if (name == "names") {
    control_names_ = given.at("names");
  } else if (name == "start") {
    start(given);
  } else if (name == "resume") {
    resume(given);
  } else if (name == "pick") {
    leave();
    begin(lobby_.pick(given.at("dungeon"), given.at("depth").get<std::string>()));
  } else if (name == "moves") {
    play_moves(given);
  } else if (name == "watch") {
    watch(replay_.value());
  } else if (name == "review") {
    watch(given.contains("stage") ? lobby_.best_replay(given.at("stage")) : record(run()));
  } else if (name == "warn") {
    warns_of_death_ = given.at("isOn");
  } else if (play_) {
    control_play(name, given);
  } else if (name == "playback") {
    control_playback(given);
  }
  return view();
}

// Before the next run is made, so that this one's kills and position count in it.
void Session::leave() {
  if (play_) play_->secure();
}

void Session::begin(ActiveRun active) {
  play_.reset();
  playback_.reset();
  keeper_.reset();
  cells_.reset();
  ++runs_;
  run_ = std::move(active.run);
  // A replay's page may lie beside its game's, and is no part of the player's progress there.
  if (active.is_stored && !replay_) keeper_.emplace(records_, *run_, std::move(active.origin));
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
  leave();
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
  leave();
  begin(lobby_.start({seed_choice_in(given), given.at("heroClass").get<std::string>(),
                      given.at("isFromBeginning") ? StartAt::Beginning : StartAt::FirstUnsolved}));
}

void Session::resume(const Json& given) {
  leave();
  begin(lobby_.resume(given.contains("key") ? given.at("key").get<std::string>()
                                            : lobby_.save_to_continue().value_or(SaveEntry()).key));
}

void Session::play_moves(const Json& given) {
  const Campaign& level = lobby_.level();
  Run run(std::make_shared<const Campaign>(level));
  for (const PartyMove& move :
       parse_party_moves(given.at("text").get<std::string>(), level.setup().party, level.catalog()))
    run.play(move);
  leave();
  begin({std::move(run), {}, false});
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
  if (name == "grab") play.set_grabbing(given.at("isOn"));
  if (name == "interrupt") play.interrupt();
  if (name == "answer") outcome_ = play.answer(reply_named(given.value("reply", "")));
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
    begin(lobby_.take_over(std::move(*run)));
}

Json Session::about() {
  const Campaign& level = lobby_.level();
  const Game& game = level.game();
  const Credits& credits = game.credits;
  Json classes = tab_json(classes_of(level.catalog())).at("entries");
  for (std::size_t index = 0; index < classes.size(); ++index)
    classes[index]["name"] = level.catalog().classes[index].name;
  return {{"name", game.endless ? std::string(trim(game.reseeded("").credits.name)) : credits.name},
          {"author", credits.author},
          {"description", credits.description},
          {"license", credits.license},
          {"kind", replay_ ? "replay" : kind_of(level)},
          {"hasSeeds", has_use_for_seeds(level)},
          {"classes", std::move(classes)}};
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
               {"isKept", keeper_.has_value()},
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
    json["ending"] = {{"standing", ending->standing == Standing::Finished  ? "finished"
                                   : ending->standing == Standing::PartWon ? "part-won"
                                                                           : "lost"},
                      {"unsolved", ending->unsolved ? Json(*ending->unsolved) : Json()},
                      {"isRanked", ending->is_ranked},
                      {"summary", ending->summary},
                      {"share", ending->share},
                      {"failure", ending->failure}};
  return json;
}

}  // namespace grotto::web
