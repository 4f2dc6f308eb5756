#include "support/scratch.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>
#include <stdexcept>

namespace grotto::testing {

Scratch::Scratch() {
  std::string pattern = (std::filesystem::temp_directory_path() / "grotto-XXXXXX").string();
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(const Path& name, std::string_view content) const {
  write_atomically(path_ / name, content);
  return path_ / name;
}

std::string Scratch::shell_setup() const {
  return fmt::format(
      "cd '{0}'; unset NO_COLOR; export PATH='{1}':\"$PATH\" XDG_DATA_HOME='{0}/data' "
      "XDG_CONFIG_HOME='{0}/config' LC_ALL=C.UTF-8; ",
      path_.string(), GROTTO_BIN_DIR);
}

CommandResult Scratch::run(const std::string& command) const {
  const int status =
      std::system(fmt::format("{}( {}\n) </dev/null >.out 2>.err", shell_setup(), command).c_str());
  return {WEXITSTATUS(status), read(".out"), read(".err")};
}

Path source_path(const Path& name) { return Path(GROTTO_SOURCE_DIR) / name; }
Path program_path(const Path& name) { return Path(GROTTO_BIN_DIR) / name; }

}  // namespace grotto::testing
