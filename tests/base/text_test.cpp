#include <gmock/gmock.h>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

using namespace std::string_literals;

TEST(Text, EveryWayOfSavingReadsTheSame) {
  for (const std::string& saved :
       {"é\nb"s, "\xEF\xBB\xBFé\r\nb"s, "é\rb"s, "é\r\r\nb\x1A"s, "\xE9\nb"s, "\xFF\xFE\xE9\0\r\0\n\0b\0"s,
        "\xFE\xFF\0\xE9\0\n\0b"s, "\xE9\0\n\0b\0"s}) {
    EXPECT_EQ(normalise_text(saved), "é\nb");
  }
  EXPECT_EQ(normalise_text("\xFF\xFE\x3D\xD8\x8E\xDC"), "💎");
}

TEST(Text, NoControlCodeIsPrintable) {
  EXPECT_EQ(printable("a\x1B[2J\x07\xC2\x9B李\n\x9B"), "a?[2J??李 \uFFFD");
  EXPECT_STREQ(InputError({"a\x1B.board", 2, 3}, "bad").what(), "a?.board:2:3: bad");
}

TEST(Text, OnlyACloseNameIsSuggested) {
  EXPECT_EQ(suggestion("timelimt", {"health", "timeLimit"}), "; did you mean 'timeLimit'?");
  EXPECT_EQ(suggestion("zebra", {"health", "timeLimit"}), "");
}

TEST(Files, AWriteReplacesThroughALinkAndAFailedOneChangesNothing) {
  const Scratch scratch;
  std::filesystem::create_symlink(scratch.write("real", "old"), scratch.path() / "link");
  write_atomically(scratch.path() / "link", "new");
  EXPECT_THROW(write_atomically(scratch.path() / "real" / "inside", "x"), InputError);
  EXPECT_THROW(write_atomically(scratch.path(), "x"), InputError);
  EXPECT_EQ(scratch.read("real"), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

}  // namespace
}  // namespace grotto::testing
