#include "play/view/motion.hpp"

#include <gmock/gmock.h>

#include "support/games.hpp"

namespace grotto::testing {
namespace {

using ::testing::Contains;
using ::testing::Pair;
using ::testing::UnorderedElementsAre;

std::map<Point, Point> motions_of(Scene scene, std::string_view move) {
  const BoardState before = scene.state;
  return motions_between(before, scene.play(move).state);
}

TEST(Motions, FollowHeroesMonstersFallsAndPushedRows) {
  EXPECT_THAT(motions_of(Scene({"J   s"}), "6"),
              UnorderedElementsAre(Pair(Point{1, 0}, Point{0, 0}), Pair(Point{3, 0}, Point{4, 0})));
  EXPECT_THAT(motions_of(cave_scene({"J.OO", "..  "}), "5"),
              UnorderedElementsAre(Pair(Point{2, 1}, Point{2, 0}), Pair(Point{3, 1}, Point{3, 0})));
  EXPECT_THAT(
      motions_of(Scene({"JOO "}, {"maxPushRocks=2", "minRockPushTurns=0", "pushTurnsPerRock=0"}), "6"),
      UnorderedElementsAre(Pair(Point{1, 0}, Point{0, 0}), Pair(Point{2, 0}, Point{1, 0}),
                           Pair(Point{3, 0}, Point{2, 0})));
  EXPECT_THAT(motions_of(Scene({"J      "}), "t6"), ::testing::IsEmpty());
}

TEST(Cues, SayWhatAStepDidAndWhere) {
  auto run = played(campaign_of({board_from({"J.$o-"})}), "");
  const auto step = [&] {
    const BoardState before = run.state().board;
    return cues_of_step(play(run, "6"), before);
  };
  EXPECT_THAT(step(), Contains(Cue{CueKind::Dig, {1, 0}}));
  EXPECT_THAT(step(), Contains(Cue{CueKind::Collect, {2, 0}}));
  EXPECT_THAT(step(), Contains(Cue{CueKind::Die, {3, 0}}));
}

}  // namespace
}  // namespace grotto::testing
