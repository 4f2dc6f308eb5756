#include <gmock/gmock.h>

#include "campaign/checksum.hpp"
#include "run/replay.hpp"
#include "run/save.hpp"
#include "sim/glyph_rows.hpp"
#include "support/games.hpp"

namespace grotto::testing {
namespace {

grotto::Run& together(grotto::Run& run, std::string_view moves) {
  for (const PartyMove& move : parse_party_moves(moves, kMaxHeroes)) run.play(move);
  return run;
}

Rows rows_of(const grotto::Run& run) { return glyph_rows(run.state().board); }

TEST(Parties, AStepIsWrittenInBracketsAndAHeroLeftOutWaits) {
  EXPECT_EQ(format_moves(parse_party_moves("[6, f8,5] 4 [,2] [] [9]", 3)), "[6,f8,5]4[5,2]59");
  for (const char* bad : {"[6,6,6]", "[6", "[6 6]", "[6,"})
    EXPECT_THROW(parse_party_moves(bad, 2), InputError) << bad;
}

TEST(Parties, LeaveAStageOnceEveryLivingHeroIsThrough) {
  grotto::Run run(party_campaign({board_from({"J +"}), board_from({"J  +"})}, 2));
  EXPECT_EQ(rows_of(run), Rows{"JJ+"});
  EXPECT_EQ(rows_of(together(run, "[5,6]")), Rows{"J +"});
  EXPECT_EQ(rows_of(together(run, "66")), Rows{"JJ +"});
}

TEST(Parties, TheFallenReturnOnTheNextStageAndTheRunEndsWhenAllHaveFallen) {
  grotto::Run run(party_campaign({board_from({"+J o"}), board_from({"oJ o+"})}, 2));
  EXPECT_EQ(together(run, "[5,6]").state().status, Status::Playing);
  EXPECT_EQ(together(run, "4").state().board.hero_slots[1].kit.health, 100);
  EXPECT_EQ(together(run, "[4,6]").state().status, Status::Dead);
}

TEST(Parties, AHeroJoinsLeavesIsCarriedAlongAndComesBack) {
  grotto::Run run(party_campaign({board_from({"+J :"}), board_from({"J  +"})}, 1));
  EXPECT_EQ(rows_of(together(run, "[5,j][5,6][5,l]")), Rows{"+J  "});
  EXPECT_EQ(rows_of(together(run, "[l,5]4")), Rows{"J  +"});
  EXPECT_EQ(rows_of(together(run, "[5,j]")), Rows{"JJ +"});
  EXPECT_EQ(run.state().board.hero_slots[1].kit.arrows, 7);
  EXPECT_EQ(run.ranking(), Ranking::Assisted);
}

TEST(Parties, AHeroHearsTheirOwnNewsAndThePartys) {
  for (const std::size_t hero : {0U, 1U}) {
    grotto::Run run(party_campaign({board_from({"J $-"})}, 2));
    run.view_hero(hero);
    const std::span<const Event> news = together(run, "[5,6]").events();
    EXPECT_EQ(news.size(), 1 + hero);
    EXPECT_EQ(news.back().kind, EventKind::ExitsOpened);
  }
}

TEST(Parties, AHeroWithNoRoomOverwritesNobody) {
  grotto::Run run(party_campaign({board_from({"J+"})}, 4));
  EXPECT_EQ(rows_of(run), Rows{"J+"});
  EXPECT_EQ(together(run, "[6,6,6,6]").state().status, Status::Won);
}

TEST(Parties, SaveReplayAndUndoLikeAnyRunWhoeverIsWatching) {
  grotto::Run run(party_campaign(two_rooms(), 2));
  run.view_hero(1);
  together(run, "[6,f2][6,5,j][6,l,9][5,5,6][5,5,6][5,5,6][2,j,5]");
  const std::uint64_t end = checksum(run.state());
  EXPECT_EQ(run.state().board.viewed_hero, 1U);
  const grotto::Run resumed = read_save(write_save(run), {"save"});
  EXPECT_EQ(checksum(resumed.state()), end);
  EXPECT_EQ(resumed.party_moves(), run.party_moves());
  EXPECT_EQ(read_sound_replay(write_replay(record(run)), "party.replay").campaign->setup().party, 2U);
  run.undo();
  EXPECT_EQ(checksum(together(run, "[2,j,5]").state()), end);
  EXPECT_NE(run.campaign().digest(), party_campaign(two_rooms(), 1)->digest());
}

}  // namespace
}  // namespace grotto::testing
