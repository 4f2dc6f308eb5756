#include <fcntl.h>
#include <fmt/core.h>
#include <pty.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "cli/command_test.hpp"
#include "support/player_store.hpp"

namespace grotto::testing {
namespace {

constexpr int kKills = 200;

// A real program on a pseudo-terminal, run a system call at a time. Files change only in system calls, so
// killing it at each in turn tries every state that a write can be left in, however busy the machine is.
class SteppedProgram {
 public:
  SteppedProgram(const Scratch& scratch, std::vector<std::string> words, std::string_view keys)
      : keys_(keys) {
    const std::string program = program_path(words.front());
    std::vector<char*> argv(words.size() + 1);
    std::transform(words.begin(), words.end(), argv.begin(), [](std::string& word) { return word.data(); });
    winsize window{.ws_row = 24, .ws_col = 80, .ws_xpixel = 0, .ws_ypixel = 0};
    child_ = ::forkpty(&terminal_, nullptr, nullptr, &window);
    if (child_ < 0) throw std::runtime_error("cannot open a pseudo-terminal");
    if (child_ == 0) {
      std::filesystem::current_path(scratch.path());
      for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) ::setenv(name, scratch.path().c_str(), 1);
      ::setenv("TERM", "xterm", 1);
      if (::ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0) ::execv(program.c_str(), argv.data());
      std::_Exit(1);
    }
    ::fcntl(terminal_, F_SETFL, O_NONBLOCK);
    await_stop();
  }
  SteppedProgram(const SteppedProgram&) = delete;
  SteppedProgram& operator=(const SteppedProgram&) = delete;
  ~SteppedProgram() {
    if (is_alive_ && ::kill(child_, SIGKILL) == 0) ::waitpid(child_, nullptr, 0);
    ::close(terminal_);
  }

  // To the start or the end of a system call. The keys are typed once the screen shows its reminder of them.
  void step() {
    if (!is_alive_) throw std::runtime_error("the program ended early, or cannot be traced: " + shown_);
    ::ptrace(PTRACE_SYSCALL, child_, nullptr, nullptr);
    await_stop();
    std::array<char, 4096> output{};
    shown_.append(output.data(),
                  to_index(std::max<ssize_t>(::read(terminal_, output.data(), output.size()), 0)));
    if (keys_.empty() || shown_.find("help") == std::string::npos) return;
    keys_.remove_prefix(to_index(std::max<ssize_t>(::write(terminal_, keys_.data(), keys_.size()), 0)));
  }

  void step_until(const Path& file, bool is_there) {
    while (std::filesystem::exists(file) != is_there) step();
  }

 private:
  void await_stop() {
    int status = 0;
    is_alive_ = ::waitpid(child_, &status, 0) == child_ && WIFSTOPPED(status);
  }

  std::string_view keys_;
  std::string shown_;
  int terminal_ = -1;
  pid_t child_ = -1;
  bool is_alive_ = false;
};

class Killed : public Command {
 protected:
  // A write lasts for as long as its `sign` exists. Kills the program at each moment of that, and just after,
  // until kKills have landed inside it. `judge` is told whether each did.
  template <typename Judge>
  void kill_throughout(const std::vector<std::string>& words, std::string_view keys, const Path& sign,
                       Judge judge) {
    int inside = 0;
    int after = 0;
    for (int delay = 0; inside < kKills || after == 0; ++delay) {
      {
        SteppedProgram program(scratch, words, keys);
        program.step_until(sign, false);
        program.step_until(sign, true);
        for (int left = delay; left > 0 && std::filesystem::exists(sign); --left) program.step();
      }
      const bool landed_inside = std::filesystem::exists(sign);
      ++(landed_inside ? inside : after);
      if (!landed_inside) delay = -1;
      judge(landed_inside);
      if (HasFailure()) return;
    }
    RecordProperty("kills_inside", inside);
    RecordProperty("kills_just_after", after);
  }
};

TEST_F(Killed, SavingLeavesTheOldOrTheNewAndNoHalfWrittenBackup) {
  const std::string old_text = scratch.read("sealed.board");
  const std::string new_text = scratch.read("easy.board");
  const Path folder = scratch.write("out/a.board", old_text).parent_path();
  kill_throughout({"gc", "convert", "easy.board", "out/a.board"}, "", folder / ".grotto-a.board.tmp",
                  [&](bool inside) {
                    EXPECT_EQ(scratch.read("out/a.board"), inside ? old_text : new_text);
                    if (!inside || exists("out/a.board.bak")) {
                      EXPECT_EQ(scratch.read("out/a.board.bak"), old_text);
                    }
                    std::filesystem::remove(folder / "a.board.bak");
                    if (inside) std::filesystem::remove(folder / ".grotto-a.board.bak.tmp");
                    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), inside ? 2 : 1);
                    if (!inside) scratch.write("out/a.board", old_text);
                  });
}

TEST_F(Killed, ScoringKeepsEveryOldScoreAndAllOrNoneOfTheNew) {
  const Path folder = scratch.path() / "grotto";
  const Path journal = folder / "grotto.db-journal";
  std::size_t scores = DiskRecords(folder).records.recent_runs().size() + 1;
  {
    // A first win writes the stage's best and then the score. Later ones write only the score.
    SteppedProgram first(scratch, {"gp", "easy.board"}, "666");
    for (const bool is_writing : {true, false, true, false}) first.step_until(journal, is_writing);
  }
  kill_throughout({"gp", "easy.board"}, "666", journal, [&](bool inside) {
    DiskRecords disk(folder);
    Records& records = disk.records;
    const std::vector<ScoreEntry> runs = records.recent_runs();
    scores += inside ? 0 : 1;
    ASSERT_EQ(runs.size(), scores);
    for (const ScoreEntry& entry : runs) EXPECT_EQ(records.replay(entry.key).claim.status, "won");
    EXPECT_EQ(Database(folder / "grotto.db").query("PRAGMA integrity_check").at(0).at(0).text, "ok");
    // SQLite leaves a journal that never came into force for the next write to reuse.
    std::filesystem::remove(journal);
  });
}

TEST_F(Killed, WritersOfOneFileTakeTurns) {
  run("for n in 1 2 3 4; do for name in easy sealed; do (gc convert $name.board out/a.board || touch failed) "
      "& "
      "done; done; wait");
  EXPECT_FALSE(exists("failed"));
  EXPECT_THAT(scratch.read("out/a.board"),
              ::testing::AnyOf(scratch.read("easy.board"), scratch.read("sealed.board")));
  EXPECT_EQ(run("ls -A out").out, "a.board\na.board.bak\n");
}

}  // namespace
}  // namespace grotto::testing
