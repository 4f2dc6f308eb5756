#include "tui/input/keymap.hpp"

#include <gmock/gmock.h>

#include <set>

#include "support/scratch.hpp"
#include "tui/options.hpp"

namespace grotto::ui {
namespace {

TEST(Keymap, NoPresetGivesOneKeyTwoCommands) {
  for (std::size_t preset = 0; preset < kKeyPresetNames.size(); ++preset) {
    const Keymap keys(static_cast<KeyPreset>(preset));
    std::set<char32_t> used;
    for (const CommandInfo& row : command_table()) {
      EXPECT_EQ(&command_info(row.command), &row);
      for (const char32_t code : {row.keys[preset], row.also[0], row.also[1]}) {
        if (code == 0) continue;
        EXPECT_TRUE(used.insert(code).second) << key_name(code) << " in " << kKeyPresetNames[preset];
        EXPECT_EQ(keys.command_for({code}), row.command);
      }
    }
  }
}

TEST(Keymap, WasdWalksWhereThereAreNoDiagonals) {
  const Keymap keys;
  EXPECT_EQ(keys.direction_for({'w'}), Direction::DownLeft);
  EXPECT_EQ(keys.direction_for({'w'}, false), Direction::Up);
  EXPECT_EQ(keys.direction_for({'A'}, false), Direction::Left);
  EXPECT_EQ(keys.direction_for({'e'}, false), std::nullopt);
}

TEST(Keymap, BindingATakenKeySwapsTheTwo) {
  Keymap keys;
  keys.bind(Command::Fire, 't');
  EXPECT_EQ(keys.command_for({'t'}), Command::Fire);
  EXPECT_EQ(keys.command_for({' '}), Command::Teleport);
  keys.bind(Command::Fire, ' ');
  EXPECT_EQ(keys, Keymap());
}

TEST(Keymap, ABindingKeepsTheKeyThatRedoWouldHave) {
  Keymap keys;
  keys.bind(Command::Fire, 'n');
  EXPECT_EQ(keys.command_for({'n'}), Command::Fire);
  EXPECT_EQ(keys.command_for({keys.key_for(Command::Redo)}), Command::Redo);
  EXPECT_EQ(keys.command_for({.code = 'y', .ctrl = true}), Command::Redo);
}

TEST(Keymap, ACapitalIsSurelyShiftOnlyWhereTheTerminalNamesTheKey) {
  EXPECT_EQ(shift_of({.code = 'D', .shift = true}), Shift::HeldOrLocked);
  EXPECT_EQ(shift_of({.code = 'D', .shift = true, .physical = 'd'}), Shift::Held);
  EXPECT_EQ(shift_of({.code = 'D', .physical = 'd'}), Shift::None);
  EXPECT_EQ(shift_of({.code = Key::Right, .shift = true}), Shift::Held);
  EXPECT_EQ(shift_of({.code = '6', .shift = true}), Shift::None);
}

TEST(PlayerOptions, SurviveATripThroughTheFile) {
  const testing::Scratch scratch;
  Options options{ThemeKind::Table, Keymap(KeyPreset::Vi), "李 \"A:B\""};
  options.keys.bind(Command::Fire, 't');
  options.keys.bind(Command::Hint, 't');
  options.keys.bind(Command::Undo, Key::F12);
  save_options(options, scratch.path() / "options.toml");
  Warnings warnings;
  EXPECT_EQ(load_options(warnings, scratch.path() / "options.toml"), options);
  EXPECT_TRUE(warnings.lines().empty());
  EXPECT_THAT(scratch.read("options.toml"), ::testing::HasSubstr("format = 1"));
}

TEST(PlayerOptions, FormatOneOpensAsAnyEditorSavesIt) {
  Options expected{ThemeKind::Color, Keymap(KeyPreset::Qwerty), "李"};
  expected.keys.bind(Command::Fire, Key::Enter);
  expected.keys.bind(Command::UpLeft, 'u');
  const std::string clean = read_bytes(testing::source_path("tests/tui/samples/options-1.toml"));
  std::string from_windows = "\xEF\xBB\xBF";
  for (const char byte : clean) from_windows += byte == '\n' ? " \r\n" : std::string(1, byte);

  const testing::Scratch scratch;
  for (const std::string& content : {clean, from_windows}) {
    Warnings warnings;
    EXPECT_EQ(load_options(warnings, scratch.write("options.toml", content)), expected);
  }
}

TEST(PlayerOptions, FlagsReplaceOnlyWhatTheyChange) {
  Options options{ThemeKind::Table, Keymap(KeyPreset::Vi), "A"};
  options.keys.bind(Command::Undo, Key::F12);
  EXPECT_EQ(with_flags(options, {std::nullopt, "vi"}), options);
  Options changed{ThemeKind::Color, Keymap(), "A"};
  changed.keys.bind(Command::Undo, Key::F12);
  changed.has_chosen_keys = true;
  EXPECT_EQ(with_flags(options, {"color", "azerty"}), changed);
  EXPECT_THROW(with_flags(options, {"pink", std::nullopt}), InputError);
}

TEST(PlayerOptions, ADamagedFileWarnsAndIsKept) {
  const testing::Scratch scratch;
  for (const char* content :
       {"theme = ", "theme = 'pink'", "keys = 3", "format = 2", "[bindings]\nup = 'Nope'"}) {
    const Path file = scratch.write("options.toml", content);
    Warnings warnings;
    EXPECT_EQ(load_options(warnings, file), Options());
    EXPECT_THAT(warnings.lines(), ::testing::ElementsAre(::testing::ContainsRegex("options.toml:[12]:")));
    EXPECT_THROW(save_options(Options(), file), InputError);
    EXPECT_EQ(scratch.read("options.toml"), content);
  }
}

}  // namespace
}  // namespace grotto::ui
