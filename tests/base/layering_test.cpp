#include <gmock/gmock.h>
#include <algorithm>

#include "base/text.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

TEST(Layering, AFolderIncludesOnlyThoseBeforeIt) {
  const std::vector<std::string> order{"base",     "model", "formats", "sim",  "solve", "generate",
                                       "campaign", "check", "run",     "edit", "api"};
  const auto rank = [&](std::string_view folder) {
    return std::find(order.begin(), order.end(), folder) - order.begin();
  };
  int includes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("libgame/src"))) {
    if (!entry.is_regular_file()) continue;
    const std::string folder = entry.path().parent_path().filename();
    ASSERT_LT(rank(folder), std::ssize(order)) << entry.path();
    const std::string text = read_text(entry.path());
    for (std::string_view line : split(text, '\n')) {
      if (take_until(line, '"') != "#include " || (folder == "api" && line.starts_with("game/"))) continue;
      const std::string_view used = take_until(line, '/');
      ++includes;
      EXPECT_LE(rank(used), rank(folder)) << entry.path() << " includes " << used;
      EXPECT_TRUE(used != "formats" || folder == "formats" || rank(folder) >= rank("run"))
          << entry.path() << " includes formats";
    }
  }
  EXPECT_GT(includes, 100);
}

}  // namespace
}  // namespace grotto::testing
