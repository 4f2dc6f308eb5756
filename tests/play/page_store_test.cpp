#include "fuzz/page_store.hpp"

#include <gmock/gmock.h>

#include "play/records/bests.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

// The sample stands for what players' browsers hold, and is never written again.
TEST(PageStore, TheFirstFormatOpensWhole) {
  fuzz::TextKeyValues values(read_bytes(source_path("fuzz/inputs/page_store/good-format-1")));
  KeyValueStore store(values, fuzz::stored_game(), 1);
  EXPECT_EQ(store.scores(*fuzz::stored_game()).at(0).steps, 6);
  EXPECT_TRUE(store.is_solved(1));
  Bests bests(store, *fuzz::stored_game());
  EXPECT_EQ(progress_in_words(bests.all()), "2 of 2 solved, 1 in par");
  EXPECT_EQ(bests.replay(1).moves.size(), 4U);
  const CarriedRun carried = store.resume(store.saves().at(0).id);
  EXPECT_EQ(format_moves(carried.run.moves()), "666");
  EXPECT_EQ(carried.run.helped_stages(), std::set{1});
}

}  // namespace
}  // namespace grotto::testing
