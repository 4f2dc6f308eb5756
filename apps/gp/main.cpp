#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "cli/places.hpp"
#include "gp/commands/agent.hpp"
#include "gp/commands/flags.hpp"
#include "gp/commands/headless.hpp"
#include "gp/commands/instances.hpp"
#include "gp/commands/progress_files.hpp"
#include "gp/commands/score_list.hpp"
#include "play/progress/stage_choice.hpp"
#include "storage/level_file.hpp"

namespace grotto {
namespace {

constexpr std::string_view kUsage = R"(Plays Grotto levels.

  gp                     the menu: continue, games, endless, scores, options
  gp FILE                play a board, a game or an imported level, or watch a .replay
  gp endless [SEED]      floors without end; SEED is any number or word
  gp cave [SEED]         caves without end
  gp daily [GAME]        endless, or any generated game, on today's seed
  gp host LEVEL          start an instance that friends can join
  gp join ID             join one
  gp instances           list your own

In play, ? shows the keys.
)";

constexpr std::array kFlags{
    kContinueFlag, kPartyFlag, kListenFlag, kAtFlag,     kClassFlag, kShowBordersFlag, kThemeFlag,
    kKeysFlag,     kNameFlag,  kRecordFlag, kScoresFlag, kMovesFlag, kMovesFileFlag,   kLurdFlag,
    kJsonFlag,     kTraceFlag, kAgentFlag,  kBotFlag,    kStepsFlag, kExportFlag,      kImportFlag};

bool is_hosting(const Arguments& arguments) {
  return !arguments.words.empty() && arguments.words[0] == "host";
}

void take_terminal(const Opening& opening, const Arguments& arguments) {
  const auto refuse_unless = [&](const Flag& flag, bool applies, std::string_view with) {
    if (arguments.has(flag) && !applies)
      throw InputError(Place::whole(fmt::format("--{}", flag.name)),
                       fmt::format("this flag goes only with {}", with));
  };
  refuse_unless(kListenFlag, is_hosting(arguments), "gp host LEVEL");
  refuse_unless(kAtFlag, std::holds_alternative<Joining>(opening), "gp join ID");
  refuse_unless(kPartyFlag,
                std::holds_alternative<std::shared_ptr<const Campaign>>(opening) && !is_hosting(arguments),
                "a level played at one keyboard");
  const std::optional<std::string> listen = arguments.text(kListenFlag);
  const auto address = listen ? std::optional(instance::parse_address(*listen, "--listen")) : std::nullopt;
  arguments.allow_only({kContinueFlag, kPartyFlag, kListenFlag, kAtFlag, kClassFlag, kShowBordersFlag,
                        kThemeFlag, kKeysFlag, kNameFlag, kRecordFlag},
                       "play in a terminal");
  if (!has_terminal()) {
    throw InputError(Place::whole("gp"),
                     "there is no terminal to play in; name a level and give --moves TEXT, --moves-file F, "
                     "--json or --agent");
  }
  run_interactive(opening, {arguments.text(kThemeFlag), arguments.text(kKeysFlag), arguments.text(kNameFlag),
                            arguments.text(kRecordFlag), arguments.text(kClassFlag),
                            arguments.has(kShowBordersFlag), is_hosting(arguments), address});
}

void refuse_settings(const Arguments& arguments, std::string_view what) {
  if (arguments.settings.values().empty() && !arguments.has(kClassFlag)) return;
  throw InputError(
      Place::whole("gp"),
      fmt::format("{} keeps the settings that it was played with; leave out --set, --seed and --class",
                  what));
}

void watch(const Path& name, const Arguments& arguments) {
  refuse_settings(arguments, "a replay");
  const Path file = find_level(name, shipped_folder());
  const Replay replay = read_sound_replay(read_text(file), file);
  if (!arguments.has(kJsonFlag) && !arguments.has(kTraceFlag)) return take_terminal(replay, arguments);
  arguments.allow_only({kJsonFlag, kTraceFlag}, "a replay");
  print_replay(replay, arguments);
}

void play(const std::shared_ptr<const Campaign>& campaign, const Arguments& arguments) {
  if (is_hosting(arguments)) return take_terminal(campaign, arguments);
  if (asks_for_progress_file(arguments)) return move_progress(&campaign->game(), arguments);
  if (arguments.has(kScoresFlag)) {
    arguments.allow_only({kPartyFlag, kScoresFlag, kJsonFlag}, "--scores");
    print_scores(*campaign, arguments);
  } else if (arguments.has(kBotFlag)) {
    arguments.allow_only({kClassFlag, kBotFlag, kStepsFlag, kJsonFlag}, "--bot");
    run_bot(*campaign, arguments);
  } else if (arguments.has(kAgentFlag)) {
    arguments.allow_only({kPartyFlag, kClassFlag, kAgentFlag, kJsonFlag, kRecordFlag}, "--agent");
    serve_agent(campaign, arguments);
  } else if (arguments.has(kMovesFlag) || arguments.has(kMovesFileFlag) || arguments.has(kLurdFlag) ||
             arguments.has(kJsonFlag) || arguments.has(kTraceFlag)) {
    arguments.allow_only({kPartyFlag, kClassFlag, kMovesFlag, kMovesFileFlag, kLurdFlag, kJsonFlag,
                          kTraceFlag, kRecordFlag, kThemeFlag, kKeysFlag, kNameFlag},
                         "play without a terminal");
    play_given_moves(campaign, arguments);
  } else {
    // Settings that allow no first floor should fail before the screen is taken.
    campaign->stage(campaign->first_stage());
    take_terminal(campaign, arguments);
  }
}

RunSetup setup_from(const Arguments& arguments) {
  return {arguments.text(kClassFlag).value_or(""),
          {},
          to_index(arguments.whole_number(kPartyFlag, 1, kMaxHeroes).value_or(1))};
}

void open_daily_of(const Path& name, const Arguments& arguments) {
  if (arguments.settings.contains(&Settings::seed))
    throw InputError(Place::whole("daily"), "its seed is today's date; leave out --seed");
  const Campaign campaign(open_level(name), arguments.settings, setup_from(arguments));
  if (!campaign.generates_floors())
    throw InputError(Place::whole(name.string()),
                     "it is the same every day; a daily needs a game whose floors are generated");
  play(on_seed(campaign, daily_seed()), arguments);
}

void open_named(std::span<const std::string> words, const Arguments& arguments) {
  if (words.size() == 2 && words[0] == "daily" && !parse_integer(words[1]))
    return open_daily_of(words[1], arguments);
  const std::string unseeded = fresh_seed();
  std::optional<Game> game = endless_game(words, arguments, unseeded);
  if (game && game->endless->seed == unseeded) fmt::print(stderr, "Seed: {}\n", unseeded);
  if (!game && words.size() > 1) {
    throw InputError(Place::whole(words[1]),
                     "gp plays one level; join several with: gc NAME.game A.board B.board");
  }
  if (is_replay(words[0]) && is_hosting(arguments))
    throw InputError(Place::whole(words[0]), "a replay cannot be hosted; name a level");
  if (is_replay(words[0])) return watch(words[0], arguments);
  play(std::make_shared<const Campaign>(game ? std::move(*game) : seeded(open_level(words[0]), arguments),
                                        arguments.settings, setup_from(arguments)),
       arguments);
}

ExitStatus run_gp(const Arguments& arguments) {
  if (const auto file = arguments.text(kRecordFlag); file && !is_replay(*file)) {
    throw InputError(
        Place::whole("--record"),
        fmt::format("'{}' must end in .replay, so that no level is written over", excerpt(*file)));
  }
  const std::span<const std::string> words =
      std::span(arguments.words).subspan(is_hosting(arguments) ? 1 : 0);
  if (arguments.has(kContinueFlag)) {
    if (!words.empty())
      throw InputError(Place::whole("--continue"),
                       "it takes up the last saved run, so name no level; the menu lists the others");
    refuse_settings(arguments, "a saved run");
    take_terminal(ContinueLatest{}, arguments);
  } else if (arguments.words.empty() && asks_for_progress_file(arguments)) {
    move_progress(nullptr, arguments);
  } else if (words.empty()) {
    if (is_hosting(arguments)) throw InputError(Place::whole("gp host"), "name a level, or give --continue");
    take_terminal(ShowMenu{arguments.settings}, arguments);
  } else if (arguments.words[0] == "instances") {
    print_instances(arguments);
  } else if (arguments.words[0] == "join") {
    refuse_settings(arguments, "an instance");
    take_terminal(joining_from(arguments), arguments);
  } else {
    open_named(words, arguments);
  }
  return ExitStatus::Done;
}

}  // namespace
}  // namespace grotto

int main(int argc, char** argv) {
  return grotto::run_program({"gp", grotto::kUsage, grotto::kFlags, grotto::run_gp}, argc, argv);
}
