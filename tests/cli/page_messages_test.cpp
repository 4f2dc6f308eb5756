#include <gmock/gmock.h>

#include <regex>

#include "support/scratch.hpp"
#include "web/engine/messages.hpp"

namespace grotto::testing {
namespace {

using ::testing::UnorderedElementsAreArray;

// In the declaration that begins so, up to `end`.
std::vector<std::string> declared(const std::string& start, const std::string& end,
                                  const std::regex& pattern) {
  const std::string text = read_text(source_path("apps/web/common/protocol.ts"));
  const std::size_t from = text.find(start);
  const std::string part = text.substr(from, text.find(end, from) - from);
  std::vector<std::string> names;
  for (std::sregex_iterator match(part.begin(), part.end(), pattern), last; match != last; ++match)
    names.push_back((*match)[1]);
  return names;
}

TEST(PageMessages, AreTheSameOnBothSides) {
  const std::regex member("\n  (\\w+):");
  const std::regex word("\"([\\w-]+)\"");
  std::vector<std::string_view> changes(web::kChangeNames.begin(), web::kChangeNames.end());
  changes.insert(changes.end(), web::kPlayInputNames.begin(), web::kPlayInputNames.end());
  EXPECT_THAT(declared("interface Queries", "\n}", member), UnorderedElementsAreArray(web::kQueryNames));
  EXPECT_THAT(declared("interface Changes", "\n}", member), UnorderedElementsAreArray(changes));
  EXPECT_THAT(declared("type PlaybackAction", ";", word),
              UnorderedElementsAreArray(web::kPlaybackActionNames));
  EXPECT_THAT(declared("type SeedChoice", ";", word), UnorderedElementsAreArray(web::kSeedChoiceNames));
  EXPECT_THAT(declared("  standing:", ";", word), UnorderedElementsAreArray(web::kStandingNames));
}

TEST(PageMessages, AnUnknownOneIsRefused) {
  EXPECT_EQ(web::message_named<web::PlayInput>(web::kPlayInputNames, "giveUp"), web::PlayInput::GiveUp);
  EXPECT_THAT([] { web::message_named<web::PlayInput>(web::kPlayInputNames, "giveup"); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("knows no 'giveup'")));
}

}  // namespace
}  // namespace grotto::testing
