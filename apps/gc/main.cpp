#include <fmt/core.h>

#include "cli/levels.hpp"
#include "cli/program_names.hpp"
#include "gc/commands/commands.hpp"
#include "gc/commands/edit.hpp"

namespace grotto {
namespace {

constexpr std::string_view kUsage = R"(Creates Grotto levels, and proves that they can be won.

  gc NAME.board                      draw a new board, or edit the one that exists
  gc NAME.game                       add, reorder, edit and playtest its stages
  gc NAME.game A.board B.board ...   compose a game from any levels
  gc show FILE...                    print a level
  gc check FILE...                   can it be won? For a .replay: is it true?
  gc check endless|cave --seed S --floors N
  gc analyze FILE...                 what does a win need, what is idle, is there a shortcut?
  gc convert IN OUT                  by extension: .board .game .tmj .tmx .sok .xsb .txt .png;
                                     a .replay to .gif
  gc convert IN OUT.html             a level or a replay as one web page; OUT.zip holds the same
  gc convert endless|cave OUT.html
  gc generate endless|cave|DUNGEON --seed S [--floor K] -o OUT.board

Exit status: 0 done or beatable, 1 impossible, 2 bad input, 3 undecided.
)";

constexpr std::array kFlags{kJsonFlag,    kTimeFlag,         kThreadsFlag,    kStageFlag, kKeepProofFlag,
                            kWithoutFlag, kHeroesFlag,       kFloorsFlag,     kFloorFlag, kDungeonFlag,
                            kClassFlag,   kOutputFlag,       kForceFlag,      kThemeFlag, kKeysFlag,
                            kItemsFlag,   kAchievementsFlag, kShowBordersFlag};

struct Subcommand {
  std::string_view name;
  ExitStatus (*run)(const Arguments&);
};

constexpr auto kSubcommands = std::to_array<Subcommand>({{"show", show_levels},
                                                         {"check", check_levels},
                                                         {"analyze", analyze_levels},
                                                         {"convert", convert_level},
                                                         {"generate", generate_floor}});

ExitStatus run_gc(const Arguments& arguments) {
  if (arguments.words.empty()) {
    fmt::print(stderr, "{}", as_installed(fmt::format("{}\ngc --help lists the flags.\n", kUsage)));
    return ExitStatus::BadInput;
  }
  const std::string& first = arguments.words.front();
  std::vector<std::string_view> names;
  for (const Subcommand& subcommand : kSubcommands) {
    if (subcommand.name == first) return subcommand.run(arguments);
    names.push_back(subcommand.name);
  }
  const bool is_game = extension_of(first) == ".game";
  if (is_game && (arguments.words.size() > 1 || !has_terminal())) return compose_game(arguments);
  if (extension_of(first).empty() || arguments.words.size() > 1) {
    throw InputError(
        Place::whole(first),
        fmt::format("expected one NAME.board, a NAME.game and its boards, or a command{} (see gc --help)",
                    suggestion(first, names)));
  }
  arguments.allow_only({kThemeFlag, kKeysFlag, kShowBordersFlag}, "the editor");
  if (!has_terminal())
    throw InputError(Place::whole(first),
                     "the editor needs a terminal; without one, use gc show, gc check or gc convert");
  edit_level(first, arguments.settings,
             {arguments.text(kThemeFlag), arguments.text(kKeysFlag), arguments.has(kShowBordersFlag)});
  return ExitStatus::Done;
}

}  // namespace
}  // namespace grotto

int main(int argc, char** argv) {
  return grotto::run_program({"gc", grotto::kUsage, grotto::kFlags, grotto::run_gc}, argc, argv);
}
