#include <gtest/gtest.h>

#include <regex>

#include "storage/files.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

TEST(Docs, EveryLinkLeadsToAFile) {
  std::vector<Path> pages{source_path("README.md")};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("docs"))) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  const std::regex link(R"(\]\(([^)#:\s]+)[)#])");
  int links = 0;
  for (const Path& page : pages) {
    const std::string text = read_text(page);
    for (std::sregex_iterator match(text.begin(), text.end(), link); match != std::sregex_iterator();
         ++match, ++links)
      EXPECT_TRUE(std::filesystem::exists(page.parent_path() / match->str(1)))
          << page << " links to " << match->str(1);
  }
  EXPECT_GT(links, 40);
}

}  // namespace
}  // namespace grotto::testing
