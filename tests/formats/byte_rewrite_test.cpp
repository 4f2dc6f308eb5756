#include "formats/encoding/byte_rewrite.hpp"

#include <gmock/gmock.h>

#include <array>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "formats/encoding/decode.hpp"
#include "support/property.hpp"

namespace grotto::testing {
namespace {

using namespace std::string_literals;

TEST(RewriteBytes, AFileKeepsItsMarkAndTheEndsOfItsLines) {
  EXPECT_EQ(rewrite_bytes("a\r\nb\r\n", "A\nb\nc\n", ""), "A\r\nb\r\nc\r\n");
  EXPECT_EQ(rewrite_bytes("\xEF\xBB\xBFx\ny", "x\ny\nz\n", ""), "\xEF\xBB\xBFx\ny\nz");
}

TEST(RewriteBytes, Utf16StaysUtf16) {
  EXPECT_EQ(rewrite_bytes("\xFE\xFF\0x\0\r\0\n"s, "y\né\n", ""), "\xFE\xFF\0y\0\r\0\n\0\xE9\0\r\0\n"s);
}

TEST(RewriteBytes, AnyFileTakesAnyTextAndKeepsItsOwn) {
  check_property(500, [](Dice& roll) {
    const auto any_bytes = [&] {
      constexpr std::array kPieces{"a", "b", "é", "\xE9", "\xF0\x9F", "\n", "\n", "\r\n", "\r", "\r\r\n"};
      std::string bytes;
      while (!roll.one_in(20)) bytes += roll.pick(kPieces);
      return bytes;
    };
    const std::string old = any_bytes();
    EXPECT_EQ(rewrite_bytes(old, normalise_text(old), ""), old);
    const std::string text = normalise_text(any_bytes());
    EXPECT_EQ(trim_end(normalise_text(rewrite_bytes(old, text, ""))), trim_end(text));
  });
}

TEST(RewriteBytes, ARewriteThatDoesNotReadBackIsRefused) {
  EXPECT_THROW(require_read_back("a", [] { return false; }), InputError);
  EXPECT_THROW(require_read_back("a", []() -> bool { throw InputError({"a"}, "bad"); }), InputError);
}

}  // namespace
}  // namespace grotto::testing
