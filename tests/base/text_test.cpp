#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "formats/encoding/decode.hpp"
#include "storage/files.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

using namespace std::string_literals;

TEST(Text, EveryWayOfSavingReadsTheSame) {
  for (const std::string& saved : {"é\nb"s, "\xEF\xBB\xBFé\r\nb"s, "é\rb"s, "é\r\r\nb\x1A"s,
                                   "\xFF\xFE\xE9\0\r\0\n\0b\0"s, "\xFE\xFF\0\xE9\0\n\0b"s}) {
    EXPECT_EQ(normalise_text(saved), "é\nb");
  }
  EXPECT_EQ(normalise_text("\xFF\xFE\x3D\xD8\x8E\xDC"), "💎");
}

TEST(Text, AnInvalidUnitSpoilsNothingRoundIt) {
  EXPECT_EQ(normalise_text("é李\xE9\né\xF4\x90"), "é李\uFFFD\né\uFFFD\uFFFD");
  EXPECT_EQ(normalise_text("\xFF\xFEx\0\x3D\xD8\n\0y\0z"s), "x\uFFFD\ny\uFFFD");
}

TEST(Text, XmlIsInTheEncodingThatItDeclares) {
  const auto read_as = [](const std::string& name, const std::string& bytes) {
    const std::string text = normalise_text("<?xml version='1.0' encoding = '" + name + "'?>" + bytes);
    return text.substr(text.find('>') + 1);
  };
  EXPECT_EQ(read_as("ISO-8859-1", "Zo\xE9"), "Zoé");
  EXPECT_EQ(read_as("windows-1252", "\x80\x81\xE9"), "€\uFFFDé");
  EXPECT_EQ(read_as("Shift_JIS", "\x91\x71"), "倉");
  for (const char* name : {"utf-8", "utf-16", "no-such-thing", ""})
    EXPECT_EQ(read_as(name, "é"), "é") << name;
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

TEST(Files, ADanglingLinkStaysALink) {
  const Scratch scratch;
  std::filesystem::create_symlink("second", scratch.path() / "first");
  std::filesystem::create_symlink("real", scratch.path() / "second");
  write_atomically(scratch.path() / "first", "new");
  EXPECT_TRUE(std::filesystem::is_symlink(scratch.path() / "first"));
  EXPECT_TRUE(std::filesystem::is_symlink(scratch.path() / "second"));
  EXPECT_EQ(scratch.read("real"), "new");
  std::filesystem::create_symlink("circle", scratch.path() / "circle");
  EXPECT_THROW(write_atomically(scratch.path() / "circle", "x"), InputError);
}

TEST(Files, AReplacedFileAndItsBackupKeepModeAndOwner) {
  const Scratch scratch;
  const Path file = scratch.write("a", "old");
  scratch.write("a.bak", "older");
  const uid_t owner = ::geteuid() == 0 ? 1234 : ::geteuid();
  ASSERT_EQ(::chown(file.c_str(), owner, ::getegid()), 0);
  ASSERT_EQ(::chmod(file.c_str(), 0640), 0);
  write_atomically(file, "new", [&] { keep_backup(file); });
  EXPECT_EQ(scratch.read("a.bak"), "old");
  for (const char* name : {"a", "a.bak"}) {
    struct stat status {};
    ASSERT_EQ(::stat((scratch.path() / name).c_str(), &status), 0);
    EXPECT_EQ(status.st_mode & 07777U, 0640U) << name;
    EXPECT_EQ(status.st_uid, owner) << name;
  }
}

}  // namespace
}  // namespace grotto::testing
