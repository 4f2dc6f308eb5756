#include "cli/command_test.hpp"

namespace grotto::testing {
namespace {

class Stages : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
    scratch.write("rooms.sok",
                  "######\n#@$ .#\n######\nTitle: Hall\n\n#####\n#.@$#\n#####\nTitle: Stuck\n\n"
                  "#####\n#.$@#\n#####\nTitle: Nook\n");
  }
};

TEST_F(Stages, CheckAndAnalyzeJudgeEach) {
  for (const std::string command : {"check", "analyze"}) {
    const auto report = json("gc " + command + " rooms.sok --json", 1);
    EXPECT_EQ(report.at("verdict"), "impossible");
    EXPECT_EQ(report.at("stage"), 2);
    const auto& stages = report.at("stages");
    EXPECT_EQ(stages.at(0).at("moves"), "66");
    EXPECT_EQ(stages.at(1).at("verdict"), "impossible");
    EXPECT_EQ(stages.at(2).at("verdict"), "beatable");
    EXPECT_EQ(stages.at(2).at("par"), 1);
  }
  EXPECT_THAT(run("gc check rooms.sok", 1).out, HasSubstr("stages: 2 beatable, 1 impossible"));
}

TEST_F(Stages, OneCanBeChosen) {
  EXPECT_EQ(json("gc check rooms.sok --stage 3 --json").at("moves"), "4");
  EXPECT_EQ(json("gc check rooms.sok --stage 2 --json", 1).at("verdict"), "impossible");
  EXPECT_EQ(json("gc analyze rooms.sok --stage 1 --json").at("idle"), nlohmann::json::array());
  EXPECT_THAT(error("gc check rooms.sok --stage 4"), HasSubstr("it has 3 stages"));
  EXPECT_THAT(error("gc check rooms.sok --stage 0"), HasSubstr("--stage"));
  EXPECT_THAT(error("gc check rooms.sok --stage 1 --set level=2"), HasSubstr("only one"));
  EXPECT_THAT(error("gc analyze catacombs --stage 1"), HasSubstr("gc generate"));
}

TEST_F(Stages, KeepProofKeepsThoseThatAreWon) {
  run("gc convert rooms.sok ./rooms.game");
  run("gc check ./rooms.game --stage 3 --keep-proof");
  EXPECT_THAT(run("gc check ./rooms.game --stage 3").out, HasSubstr("stored proof"));
  EXPECT_THAT(run("gc check ./rooms.game --stage 1").out, ::testing::Not(HasSubstr("stored proof")));
  EXPECT_THAT(run("gc check ./rooms.game --keep-proof", 1).err, HasSubstr("each beatable stage"));
  EXPECT_THAT(run("gc check ./rooms.game --stage 1").out, HasSubstr("stored proof"));
  EXPECT_EQ(run("gc check ./rooms.game", 1).err, "");

  run("gc ./two.game easy.board easy.board");
  EXPECT_THAT(error("gc check ./two.game --stage 2 --keep-proof"), HasSubstr("shares its supplies"));
}

}  // namespace
}  // namespace grotto::testing
