#include <gmock/gmock.h>
#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

// Each folder may include itself and those before it.
void expect_layers(const Path& root, const std::vector<std::string>& order) {
  const auto rank = [&](std::string_view folder) {
    return std::find(order.begin(), order.end(), folder) - order.begin();
  };
  int includes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (!extension_of(entry.path()).ends_with("pp")) continue;
    const std::string folder = *entry.path().lexically_relative(root).begin();
    ASSERT_LT(rank(folder), std::ssize(order)) << entry.path();
    const std::string text = read_text(entry.path());
    for (std::string_view line : split(text, '\n')) {
      if (take_until(line, '"') != "#include ") continue;
      const std::string_view used = take_until(line, '/');
      if (rank(used) == std::ssize(order)) continue;
      ++includes;
      EXPECT_LE(rank(used), rank(folder)) << entry.path() << " includes " << used;
    }
  }
  EXPECT_GT(includes, 100);
}

TEST(Layering, AFolderIncludesOnlyThoseBeforeIt) {
  expect_layers(source_path("libgame/src"),
                {"base", "model", "sim", "solve", "generate", "campaign", "check", "formats", "run", "text",
                 "play", "edit", "render", "storage", "api"});
  expect_layers(source_path("apps"), {"cli", "net", "tui", "gc", "gp", "web"});
}

TEST(Layering, TheTypeScriptHasNoCircleAndCommonCodeKnowsNoPage) {
  const Path root = source_path("apps/web");
  const std::regex import_of("from \"(\\.[^\"]*)\"");
  std::map<Path, std::set<Path>> imports;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (extension_of(entry.path()) != ".ts") continue;
    const Path file = entry.path().lexically_relative(root);
    std::set<Path>& used = imports[file];
    const std::string text = read_text(entry.path());
    for (std::sregex_iterator match(text.begin(), text.end(), import_of), end; match != end; ++match) {
      const Path other = (file.parent_path() / (match->str(1) + ".ts")).lexically_normal();
      EXPECT_THAT(*other.begin(), ::testing::AnyOf(Path("common"), *file.begin()))
          << file << " imports " << other;
      used.insert(other);
    }
  }
  ASSERT_GT(imports.size(), 20U);
  // Take off the files that import none of those that are left. Only a circle, and what rests on it, stays.
  for (std::size_t before = 0; std::exchange(before, imports.size()) != imports.size();) {
    std::erase_if(imports, [&](const auto& file) {
      return std::none_of(file.second.begin(), file.second.end(),
                          [&](const Path& used) { return imports.contains(used); });
    });
  }
  EXPECT_THAT(imports, ::testing::IsEmpty());
}

}  // namespace
}  // namespace grotto::testing
