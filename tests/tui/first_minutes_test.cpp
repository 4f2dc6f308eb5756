#include <fmt/core.h>
#include <gmock/gmock.h>
#include "base/text.hpp"
#include "support/tmux.hpp"
#include "tui/gp_fixture.hpp"

namespace grotto::testing {
namespace {

using FirstMinutes = GpScreens;

// Both count from 0.
std::string click_at(Point at) { return fmt::format("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", at.x + 1, at.y + 1); }

Point place_of(const std::string& screen, std::string_view text) {
  int row = 0;
  for (const std::string_view line : split(screen, '\n')) {
    if (const std::size_t at = line.find(text); at != std::string_view::npos)
      return {static_cast<int>(count_characters(line.substr(0, at))), row};
    ++row;
  }
  return {};
}

TEST_F(FirstMinutes, EnterEnterStartsTheTutorialAndTheFirstLetterPicksTheLayout) {
  std::filesystem::remove_all(scratch.path() / "games");
  Tmux tmux(scratch);
  tmux.run("gp");
  ASSERT_TRUE(tmux.shows("Random cave"));
  tmux.press("Enter");
  ASSERT_TRUE(tmux.shows("Eight short boards"));
  tmux.press("Enter");
  ASSERT_TRUE(tmux.shows("First light"));
  tmux.press("w");
  ASSERT_TRUE(tmux.shows("QWERTY keys"));
  EXPECT_THAT(scratch.read("config/grotto/options.toml"), ::testing::HasSubstr("keys = \"qwerty\""));
}

TEST_F(FirstMinutes, TheMouseTravelsAndWorksMenusAndArrowsTurnOptions) {
  Tmux tmux(scratch);
  tmux.run("gp hall.board --theme ascii");
  ASSERT_TRUE(tmux.shows("Steps: 0 (par 3)"));
  tmux.type(click_at(place_of(tmux.capture(), "J   $") + Point{4, 0}));
  ASSERT_TRUE(tmux.shows("Diamonds: 1"));
  tmux.press("Escape");
  ASSERT_TRUE(tmux.shows("Paused"));
  tmux.type(click_at(place_of(tmux.capture(), "Options")));
  ASSERT_TRUE(tmux.shows("Theme"));
  tmux.press("Left");
  ASSERT_TRUE(tmux.shows("color"));
}

TEST_F(FirstMinutes, AskingAgainForABegunDailyContinuesIt) {
  Tmux tmux(scratch);
  tmux.run("gp daily");
  ASSERT_TRUE(tmux.shows("the first attempt"));
  tmux.press("5");
  ASSERT_TRUE(tmux.shows("Steps: 1"));
  tmux.press("C-c");
  ASSERT_TRUE(tmux.back_at_shell());
  tmux.run("gp daily");
  ASSERT_TRUE(tmux.shows("Steps: 1"));
  EXPECT_THAT(tmux.capture(), ::testing::Not(::testing::HasSubstr("assisted")));
}

TEST_F(FirstMinutes, ADailyOfAnyGeneratedGameIsSharedOnLeaving) {
  Tmux tmux(scratch);
  tmux.run("gp daily endless.game");
  ASSERT_TRUE(tmux.shows("the first attempt"));
  tmux.press("Escape");
  ASSERT_TRUE(tmux.shows("Paused"));
  tmux.press("g y Enter");
  ASSERT_TRUE(tmux.shows("Streak: 1 day"));
  tmux.press("Enter");
  ASSERT_TRUE(tmux.shows("Play a new seed"));
  tmux.press("q");
  ASSERT_TRUE(tmux.back_at_shell());
  EXPECT_THAT(tmux.capture(), ::testing::HasSubstr("Gave up on floor 1, 0 points"));
  EXPECT_THAT(scratch.run("gp daily hall.board").err, ::testing::HasSubstr("the same every day"));
}

}  // namespace

}  // namespace grotto::testing
