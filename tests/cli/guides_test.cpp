#include <gmock/gmock.h>

#include <sstream>

#include "support/scratch.hpp"

namespace grotto::testing {
namespace {

// A block marked `toml FILE` is added to that file. In a block marked `console`, a line that starts with `$`
// is run, and any other line is part of what it prints.
void follow_guide(const Path& page, const std::string& game) {
  const Scratch scratch;
  std::istringstream guide(read_text(source_path(page)));
  std::string block;
  CommandResult last;
  int expectations = 0;
  for (std::string line; std::getline(guide, line);) {
    SCOPED_TRACE(line);
    if (line.starts_with("```")) {
      block = line.substr(3);
    } else if (block.starts_with("toml ")) {
      const Path file = block.substr(5);
      const std::string before = std::filesystem::exists(scratch.path() / file) ? scratch.read(file) : "";
      scratch.write(file, before + line + "\n");
    } else if (block == "console" && line.starts_with("$ ")) {
      last = scratch.run(line.substr(2));
      ASSERT_LE(last.status, 1) << last.out << last.err;
    } else if (block == "console") {
      EXPECT_THAT(last.out, ::testing::HasSubstr(line));
      ++expectations;
    }
  }
  EXPECT_GE(expectations, 3);
  const CommandResult won = scratch.run(
      "game=" + game + R"sh(; gp $game --json --moves "$(gc check $game | sed -n 's/^ *moves: //p')")sh");
  EXPECT_THAT(won.out, ::testing::HasSubstr("\"won\"")) << won.err;
}

TEST(Readme, ItsExampleDoesWhatItSays) { follow_guide("README.md", "tow.board"); }

TEST(BossGuide, EveryExampleDoesWhatItSays) { follow_guide("docs/guides/boss-dungeon.md", "crypt.game"); }

TEST(PuzzleGuide, EveryExampleDoesWhatItSays) {
  follow_guide("docs/guides/first-puzzle-game.md", "chores.game");
}

TEST(DungeonGuide, EveryExampleDoesWhatItSays) {
  follow_guide("docs/guides/dungeon-with-a-town.md", "mine.game");
}

}  // namespace
}  // namespace grotto::testing
