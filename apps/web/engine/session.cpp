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

}  // namespace

Session::Session(Store& store, const Json& level)
    : replay_(replay_in(level)),
      records_(store, {.keeps_replays = false}),
      lobby_(records_, replay_ ? replay_->campaign : campaign_in(level)) {
  // Every endless game has the seed 0 until its author names another.
  if (lobby_.seed() == "0") lobby_.set_seed("");
  replay_ ? watch(*replay_) : begin({Run(std::make_shared<const Campaign>(lobby_.level())), {}, false});
}

Json Session::answer(Query query, const Json& given) {
  const Campaign& level = lobby_.level();
  switch (query) {
    case Query::Load: return about();
    case Query::Advise: break;
    case Query::Title: return title_json(lobby_, records_);
    case Query::Seed: lobby_.set_seed(given.at("seed")); return lobby_.seed();
    case Query::Saves: return saves_json(lobby_);
    case Query::Forget: records_.forget(given.at("key")); break;
    case Query::Stages: return stages_json(lobby_, run());
    case Query::Scores: return ending_scores_json(records_, play_.value().ending().value());
    case Query::Records: return records_json(records_, level.game());
    case Query::Export: return export_progress(records_, &level.game());
    case Query::Import:
      return import_progress(records_, given.at("text"), Place::whole(given.at("name")), &level.game());
    case Query::Legend: return legend_json(run().state(), cells_);
    case Query::Sprite: return sprite_json(cells_.figure(given.at("id")));
    case Query::State: return state_json(run().campaign(), run().state());
    case Query::Replay: return write_replay(run_ ? record(*run_) : watched_.value());
    case Query::Snapshot: return write_save(run());
    case Query::Walk: return walk_at_random(level, begin_run(level), given.at("steps")).runs;
  }
  return {};
}

void Session::pass_time(const Json& given) {
  const auto elapsed = std::chrono::duration_cast<Duration>(Milliseconds(given.at("elapsed").get<double>()));
  play_ ? play_->tick(elapsed) : playback_.value().tick(elapsed);
}

Json Session::make(Change change, const Json& given) {
  pass_time(given);
  switch (change) {
    case Change::Tick: break;
    case Change::Names: control_names_ = given.at("names"); break;
    case Change::Start: start(given); break;
    case Change::Resume: resume(given); break;
    case Change::Pick:
      leave();
      begin(lobby_.pick(given.at("dungeon"), given.at("depth").get<std::string>()));
      break;
    case Change::Moves: play_moves(given); break;
    case Change::Watch: watch(replay_.value()); break;
    case Change::Review:
      watch(given.contains("stage") ? lobby_.best_replay(given.at("stage")) : record(run()));
      break;
    case Change::Warn: warns_of_death_ = given.at("isOn"); break;
    case Change::Playback:
      // A held key may repeat once more after the replay has been taken over.
      if (playback_) control_playback(*playback_, given);
      break;
  }
  return view();
}

Json Session::take(PlayInput input, const Json& given) {
  pass_time(given);
  // Keys are let go, and tabs are hidden, while a replay is watched too.
  if (play_) control_play(*play_, input, given);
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
  begin(lobby_.start({message_named<SeedChoice>(kSeedChoiceNames, given.at("seed").get<std::string>()),
                      given.at("heroClass").get<std::string>(),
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

void Session::control_play(Play& play, PlayInput input, const Json& given) {
  switch (input) {
    case PlayInput::Point: return play.point_at({given.at("x"), given.at("y")});
    case PlayInput::Command:
      play.handle(command_named(given.at("command").get<std::string>()).value(),
                  {given.at("control").get<std::uint32_t>(), given.at("isRepeat"), true},
                  given.at("grabs") ? Verb::Grab : Verb::Walk);
      // The first move of real time is due at once.
      return play.tick({});
    case PlayInput::Release: return play.release(given.at("control").get<std::uint32_t>());
    case PlayInput::Grab: return play.set_grabbing(given.at("isOn"));
    case PlayInput::Interrupt: return play.interrupt();
    case PlayInput::Answer: outcome_ = play.answer(reply_named(given.value("reply", ""))); break;
    case PlayInput::Choose:
      outcome_ = play.choose(
          play.view().list.value().tabs.at(given.at("tab")).entries.at(given.at("entry")).action.value());
      break;
    case PlayInput::Close: return play.close_list();
    case PlayInput::Accept: play.follow_hint(); break;
    case PlayInput::GiveUp: return play.give_up();
    case PlayInput::Advice:
      return play.take_advice(advice_from(given.at("advice"), run().campaign().catalog()));
    case PlayInput::Say: return play.say(given.at("text"), Tone::Bad);
    case PlayInput::Pause: play.pause(); return play.say(play.secure(), Tone::Bad);
  }
}

void Session::control_playback(Playback& playback, const Json& given) {
  switch (message_named<PlaybackAction>(kPlaybackActionNames, given.at("action").get<std::string>())) {
    case PlaybackAction::Toggle: return playback.pause_or_play();
    case PlaybackAction::Step: return playback.step_by(given.value("amount", 0));
    case PlaybackAction::Seek: return playback.seek(given.value("amount", 0));
    case PlaybackAction::Speed: return playback.change_speed(given.value("amount", 0));
    case PlaybackAction::TakeOver:
      if (std::optional<Run> run = playback.take_over()) begin(lobby_.take_over(std::move(*run)));
  }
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
    json["ending"] = {{"standing", kStandingNames.at(to_index(ending->standing))},
                      {"unsolved", ending->unsolved ? Json(*ending->unsolved) : Json()},
                      {"isRanked", ending->is_ranked},
                      {"summary", ending->summary},
                      {"share", ending->share},
                      {"failure", ending->failure}};
  return json;
}

}  // namespace grotto::web
