#include <gmock/gmock.h>

#include "cli/command_test.hpp"
#include "model/settings.hpp"

namespace grotto::testing {
namespace {

TEST_F(Command, MovesPrintTheBoardAndStoreNothing) {
  EXPECT_THAT(run("gp easy.board --moves 6").out,
              StartsWith("XXXXX\nX J +\nXXXXX\nStage 1\nTeleports: 1\nDiamonds: 1\nArrows: 2\n"));
  EXPECT_EQ(json("gp easy.board --moves 666444 --json")["steps"], 3);
  EXPECT_FALSE(exists("data"));
}

TEST_F(Command, JsonHasTheContractsFields) {
  EXPECT_EQ(json("gp easy.board --moves '6 5 5 5' --json"),
            nlohmann::json::parse(R"({"status": "playing", "steps": 4, "stage": 1, "score": 5,
      "time_bonus": 0, "collected": 1, "diamonds": 1, "arrows": 2, "teleports": 1, "health": 100, "required": 1, "steps_left": null, "level": 1, "inventory": {}, "creatures": [],
      "grid": ["XXXXX", "X J +", "XXXXX"]})"));
  EXPECT_EQ(json("gp easy.board --moves '' --json")["steps"], 0);
}

TEST_F(Command, MovesComeFromAFileOrStandardInputAndCanBeTraced) {
  scratch.write("moves.txt",
                "\xEF\xBB\xBF"
                "6\r\n66\r\n");
  EXPECT_EQ(json("gp easy.board --moves-file moves.txt --json")["status"], "won");
  const auto trace = json_lines("echo 66 | gp easy.board --moves-file - --trace");
  ASSERT_EQ(trace.size(), 2U);
  EXPECT_EQ(trace[1]["steps"], 2);
  EXPECT_THAT(error("printf '6\\n6x' | gp easy.board --moves-file -"),
              StartsWith("standard input:2:2: 'x' is not a move"));
}

TEST_F(Command, BadUsageNamesTheFix) {
  EXPECT_THAT(error("gp easy.board"), HasSubstr("--moves"));
  EXPECT_THAT(error("gp"), HasSubstr("no terminal"));
  EXPECT_THAT(error("gp missing.board --json"), HasSubstr("./boards/missing.board"));
  EXPECT_THAT(error("gp easy.board --jsno"), HasSubstr("did you mean '--json'"));
  EXPECT_THAT(error("gp easy.board --json --set arows=3"), HasSubstr("did you mean 'arrows'"));
  EXPECT_THAT(error("gp easy.board --json --set maxFireAge=63"), HasSubstr("0 to 62"));
  EXPECT_THAT(error("gp easy.board --json --record easy.board"), HasSubstr(".replay"));
  EXPECT_THAT(error("gp easy.board --json >/dev/full"), HasSubstr("cannot write"));
}

TEST_F(Command, HelpVersionAndSettings) {
  EXPECT_THAT(run("gp --help").out, HasSubstr("--moves-file"));
  EXPECT_THAT(run("gc --version").out, StartsWith("gc (Grotto) "));
  const std::string list = run("gp --settings").out;
  for (const SettingInfo& setting : setting_table()) EXPECT_THAT(list, HasSubstr(std::string(setting.help)));
}

TEST_F(Command, AnEndlessSeedIsAWordAFlagOrTodaysDate) {
  const auto grid = [&](const std::string& level) { return json("gp " + level + " --json")["grid"]; };
  EXPECT_EQ(grid("endless word"), grid("endless --seed word"));
  EXPECT_NE(grid("endless word"), grid("endless 42"));
  const auto before = grid("endless $(date -u +%F)");
  const auto daily = grid("daily");
  EXPECT_TRUE(daily == before || daily == grid("endless $(date -u +%F)"));
  const CommandResult unseeded = run("gp endless --json");
  EXPECT_EQ(nlohmann::json::parse(unseeded.out)["grid"],
            grid("endless " + std::string(trim(unseeded.err.substr(6)))));
}

TEST_F(Command, AReplayStandsAloneAndAnEditIsFound) {
  const auto end = json("gp easy.board --moves 5666 --set diamondPoints=9 --json --record a.replay");
  EXPECT_EQ(json("rm easy.board; gp a.replay --json"), end);
  EXPECT_EQ(json("gc check a.replay --json")["verdict"], "verified");
  EXPECT_EQ(json("sed -i s/5666/5656/ a.replay; gc check a.replay --json", 1)["step"], 3);
  EXPECT_THAT(error("gp a.replay --json"), HasSubstr("out of step at step 3"));
}

TEST_F(Command, AnAgentGetsOneLineForEachOfItsOwn) {
  const auto lines = json_lines(R"(printf '6\r\nfly\nundo\n\n6\nreset\n' | gp easy.board --agent)");
  ASSERT_EQ(lines.size(), 7U);
  EXPECT_EQ(lines[1]["collected"], 1);
  EXPECT_THAT(lines[2]["error"].get<std::string>(), StartsWith("standard input:2:"));
  EXPECT_EQ(lines[3], lines[0]);
  EXPECT_TRUE(lines[4].contains("error"));
  EXPECT_EQ(lines[6], lines[0]);
  EXPECT_EQ(json_lines("echo reset 7 | gp endless 1 --agent").at(1), json("gp endless 7 --json"));
}

TEST_F(Command, TheRandomBotReportsItsWork) {
  const auto report = json("gp sealed.board --bot random --steps 1000 --json");
  EXPECT_EQ(report["steps"], 1000);
  EXPECT_EQ(report["runs"], 5);
  EXPECT_GT(report["steps_per_second"], 0);
}

TEST_F(Command, AnOldGamesScoresAreListed) {
  scratch.write("old.game", "#\n./easy.board\n$ Leaderboard\n$ A:B:5\n$ N/A\n");
  EXPECT_EQ(json("gp old.game --scores --json").at(0)["name"], "A:B");
}

TEST_F(Command, TheDocumentedBotAndProgramWin) {
  EXPECT_EQ(run("python3 " + source_path("docs/examples/bot.py").string() + " gp easy.board").out,
            "won on stage 1 after 3 steps\n");
  scratch.write("trap.board", "oJ$+\n");
  const std::string out = run("lookahead trap.board").out;
  EXPECT_THAT(out, HasSubstr("4 is fatal"));
  EXPECT_THAT(out, HasSubstr("won in 2 steps with 5 points"));
}

}  // namespace
}  // namespace grotto::testing
