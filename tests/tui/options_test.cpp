#include "tui/options.hpp"

#include <gmock/gmock.h>

#include "support/released.hpp"

namespace grotto::ui {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct OptionsFile : ::testing::Test {
  Options load(std::string_view content) { return load_options(warnings, scratch.write(file, content)); }

  testing::Scratch scratch;
  Path file = scratch.path() / "options.toml";
  Warnings warnings;
};

TEST_F(OptionsFile, AnotherPresetKeepsBindingsCommentsAndUnknownKeys) {
  const std::string rest =
      " # caf\xE9\r\nthemme = 'emoji'\r\n\r\n[bindings]\r\nup = 'z'\r\nhint = 'h'\r\nfier = 'f'";
  const Options options = with_flags(load("keys = 'azerty'" + rest), {std::nullopt, "vi"});
  EXPECT_THAT(warnings.lines(), ElementsAre(HasSubstr("UTF-8"), HasSubstr("did you mean 'theme'?"),
                                            HasSubstr("did you mean 'fire'?")));
  EXPECT_EQ(options.keys.key_for(Command::Up), U'z');
  EXPECT_THAT(save_options(options, file), HasSubstr(".bak"));
  EXPECT_EQ(scratch.read(file), "keys = \"vi\" # caf\uFFFD" + rest.substr(rest.find('\r')));
  EXPECT_EQ(scratch.read(file.string() + ".bak"), "keys = 'azerty'" + rest);
}

TEST_F(OptionsFile, OfRelease2OpensWhole) {
  const Options options = load_options(warnings, testing::kRelease2.path("options.toml"));
  EXPECT_EQ(options.name, "Zoé");
  EXPECT_EQ(options.theme, ThemeKind::Ascii);
  EXPECT_EQ(options.keys.key_for(Command::Up), U'w');
  EXPECT_THAT(warnings.lines(), ElementsAre());
}

TEST_F(OptionsFile, TakesChangesHoweverItIsWritten) {
  for (const char* content :
       {"", "[bindings]\nfire = 't'\n", "bindings = { fire = 't' }", "bindings.fire = 't'\n"}) {
    Options options = load(content);
    options.name = "Me";
    options.keys.bind(Command::Hint, 't');
    save_options(options, file);
    EXPECT_EQ(load_options(warnings, file), options) << content;
  }
  EXPECT_THAT(warnings.lines(), ElementsAre());
}

}  // namespace
}  // namespace grotto::ui
