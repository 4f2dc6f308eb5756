#include "support/tmux.hpp"

#include <fmt/core.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

#include "base/text.hpp"

namespace grotto::testing {
namespace {

constexpr std::chrono::seconds kTmuxPatience{30};
constexpr std::chrono::milliseconds kTmuxPollInterval{10};

std::string shell_quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char byte : text) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
  return quoted + "'";
}

std::string unused_socket(const Scratch& scratch) {
  for (int number = 0;; ++number) {
    const Path socket = scratch.path() / fmt::format(".tmux{}", number);
    if (!std::filesystem::exists(socket)) return socket.string();
  }
}

}  // namespace

Tmux::Tmux(const Scratch& scratch, const std::string& command, Size size)
    : scratch_(scratch), socket_(unused_socket(scratch)) {
  scratch.write(".tmux.conf",
                "set -g status off\nset -g default-terminal tmux-256color\nset -s escape-time 0\n");
  tmux(fmt::format("-f .tmux.conf new-session -d -x {} -y {} env PS1='$ ' HISTFILE= bash --norc --noprofile",
                   size.width, size.height));
  shell_ = std::stoi(query("#{pane_pid}"));
  EXPECT_TRUE(shows("$"));
  if (!command.empty()) run(command);
}

Tmux::~Tmux() { scratch_.run(fmt::format("tmux -S {} kill-server", shell_quoted(socket_))); }

std::string Tmux::tmux(const std::string& arguments) const {
  const CommandResult result =
      scratch_.run(fmt::format("tmux -u -S {} {}", shell_quoted(socket_), arguments));
  EXPECT_EQ(result.status, 0) << "tmux " << arguments << ": " << result.err;
  return result.out;
}

void Tmux::run(const std::string& command) const { type("clear; " + command + "\n"); }

void Tmux::press(std::string_view keys) const {
  std::string arguments = "send-keys --";
  for (const std::string_view key : split(keys, ' '))
    arguments += " " + shell_quoted(key == "Escape" ? "\x1b[27u" : key);
  tmux(arguments);
}

void Tmux::type(const std::string& text) const { tmux("send-keys -l -- " + shell_quoted(text)); }

void Tmux::paste(const std::string& text) const {
  tmux("load-buffer " + shell_quoted(scratch_.write(".paste", text).string()));
  tmux("paste-buffer -p");
}

void Tmux::resize(Size size) const {
  tmux(fmt::format("resize-window -x {} -y {}", size.width, size.height));
}

int Tmux::foreground_group() const {
  std::string status;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", shell_)), status);
  // After the name come the state, parent, group, session, terminal and the terminal's foreground group.
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  std::string field;
  for (int count = 0; count < 6; ++count) fields >> field;
  return static_cast<int>(parse_integer(field).value_or(0));
}

void Tmux::signal(int number) const {
  const int group = foreground_group();
  ASSERT_TRUE(group > 1 && group != shell_) << "the shell is running no program";
  ::kill(group, number);
}

std::string Tmux::capture() const { return tmux("capture-pane -p"); }
std::string Tmux::capture_styled() const { return tmux("capture-pane -p -e"); }

std::string Tmux::query(const std::string& format) const {
  return std::string(trim(tmux("display-message -p " + shell_quoted(format))));
}

::testing::AssertionResult Tmux::until(const std::function<bool()>& condition) const {
  const auto deadline = std::chrono::steady_clock::now() + kTmuxPatience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline)
      return ::testing::AssertionFailure() << "the screen is:\n" << capture();
    std::this_thread::sleep_for(kTmuxPollInterval);
  }
  return ::testing::AssertionSuccess();
}

::testing::AssertionResult Tmux::shows(const std::string& text) const {
  return until([&] {
    last_shown_ = capture();
    return last_shown_.find(text) != std::string::npos;
  });
}

::testing::AssertionResult Tmux::lacks(const std::string& text) const {
  const std::string screen = capture();
  if (screen.find(text) == std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "the screen is:\n" << screen;
}

::testing::AssertionResult Tmux::hides(const std::string& text) const {
  if (last_shown_.find(text) == std::string::npos)
    return ::testing::AssertionFailure() << "it was not there to hide; the screen last shown was:\n"
                                         << last_shown_;
  return until([&] { return capture().find(text) == std::string::npos; });
}

::testing::AssertionResult Tmux::back_at_shell() const {
  return until([&] { return foreground_group() == shell_ && query("#{alternate_on}") == "0"; });
}

}  // namespace grotto::testing
