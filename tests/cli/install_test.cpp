#include <fmt/core.h>

#include <regex>

#include "cli/command_test.hpp"
#include "support/tmux.hpp"

namespace grotto::testing {
namespace {

struct Installing : Command {
  // Into a folder that is then moved, so that nothing can rest on where it was put.
  void install() const {
    run(fmt::format("cmake --install '{}' --prefix first && mv first 'new home'",
                    program_path("..").string()));
  }

  // Another project, of the documented example.
  void configure_bot(const std::string& finding, const std::string& flags = {}) const {
    scratch.write("bot/main.cpp", read_bytes(source_path("docs/examples/lookahead.cpp")));
    scratch.write("bot/CMakeLists.txt", fmt::format(R"(cmake_minimum_required(VERSION 3.21)
project(bot CXX)
{}
add_executable(bot main.cpp)
target_link_libraries(bot PRIVATE grotto::game)
)",
                                                    finding));
    run("cmake -S bot -B bot/build -G Ninja " + flags);
  }
};

TEST_F(Installing, TheProgramsFindTheirGamesAfterAMove) {
  install();
  EXPECT_EQ(json("mkdir elsewhere && cd elsewhere && '../new home/bin/gp' caves.game --json")["stage"], 1);
  run("ln -s 'new home/bin/gc' linked && ./linked check tutorial.game && ./linked convert hive.game "
      "hive.html");
  EXPECT_THAT(error("./linked show nothing.board"), HasSubstr("new home/share/grotto/games"));
}

TEST_F(Installing, TheManualsNameEveryFlag) {
  const std::regex flag("--[a-z-]+");
  for (const std::string program : {"gc", "gp"}) {
    const std::string page = std::regex_replace(read_bytes(source_path("packaging/man/" + program + ".1.in")),
                                                std::regex(R"(\\-)"), "-");
    const std::string help = run(program + " --help").out;
    for (std::sregex_iterator found(help.begin(), help.end(), flag), end; found != end; ++found)
      EXPECT_THAT(page, HasSubstr(found->str())) << program;
  }
}

TEST_F(Installing, BashAndZshCompleteCommandsFlagsSettingsAndLevels) {
  install();
  for (const std::string shell : {"bash --norc", "zsh -f"}) {
    const Tmux tmux(scratch, "PATH=\"$PWD/new home/bin:$PATH\" " + shell);
    tmux.type(
        shell.starts_with("bash")
            ? ". 'new home/share/bash-completion/completions/gc'\r"
            : "fpath=(\"$PWD/new home/share/zsh/site-functions\" $fpath); autoload compinit; compinit -uD\r");
    tmux.type("gc che\tcatac\t--keep\t--theme em\t--set requiredC\t");
    EXPECT_TRUE(tmux.shows("gc check catacombs.game --keep-proof --theme emoji --set requiredCount="))
        << shell;
  }
}

TEST_F(Installing, TheDebianPackageKeepsClearOfOtherProgramsNames) {
  run(fmt::format("cpack --config '{}' -B out", program_path("../CPackConfig.cmake").string()));
  run("dpkg-deb -x out/*.deb root && tar xf out/*.tar.gz");
  EXPECT_EQ(run("ls root/usr/bin").out, "grotto-gc\ngrotto-gp\n");
  EXPECT_THAT(run("dpkg-deb -f out/*.deb Depends").out, HasSubstr("libsqlite3"));
  EXPECT_THAT(run("root/usr/bin/grotto-gp --help").out, HasSubstr("grotto-gp join ID"));
  EXPECT_THAT(scratch.read("root/usr/share/man/man1/grotto-gc.1"), HasSubstr("grotto-gp"));
  run("root/usr/bin/grotto-gc convert hive.game a.zip && root/usr/bin/grotto-gc check hive.game && "
      "grotto-*/bin/gc check hive.game");
}

TEST_F(Installing, AnotherProjectFindsThePackage) {
  install();
  configure_bot("find_package(grotto 0.1 REQUIRED)", "-DCMAKE_PREFIX_PATH=\"$PWD/new home\"");
  run("cmake --build bot/build");
  EXPECT_EQ(run("bot/build/bot easy.board").out, run("lookahead easy.board").out);
}

TEST_F(Installing, AnotherProjectFetchesTheSources) {
  run(fmt::format(
      "mkdir grotto && (cd '{}' && cp -r CMakeLists.txt cmake libgame games \"$OLDPWD/grotto\") && "
      "cd grotto && git init -q -b main && git add . && "
      "git -c user.name=Test -c user.email=test@example.org commit -qm Copy",
      source_path("").string()));
  configure_bot(fmt::format(R"(include(FetchContent)
FetchContent_Declare(grotto GIT_REPOSITORY file://{}/grotto GIT_TAG main)
FetchContent_MakeAvailable(grotto))",
                            scratch.path().string()));
  // The whole library would take minutes more, and `lookahead` links the same target.
  run("cmake --build bot/build --target game_sprites CMakeFiles/bot.dir/main.cpp.o");
  EXPECT_THAT(scratch.read("bot/build/_deps/grotto-build/libgame/generated/stock.inc"), HasSubstr("crates"));
  EXPECT_THAT(run("ninja -C bot/build -t commands bot").out, HasSubstr("libgame.a"));
}

}  // namespace
}  // namespace grotto::testing
