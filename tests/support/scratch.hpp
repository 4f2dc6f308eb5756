#pragma once

#include <string>
#include <string_view>

#include "storage/files.hpp"

namespace grotto::testing {

struct CommandResult {
  int status = 0;
  std::string out;
  std::string err;
};

// A fresh folder that is removed afterwards.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const Path& path() const { return path_; }
  Path write(const Path& name, std::string_view content) const;
  std::string read(const Path& name) const { return read_bytes(path_ / name); }

  // Shell commands that enter the folder, put gc and gp on the PATH, and keep the player's data inside it.
  std::string shell_setup() const;
  // Runs a shell command after that set-up, with no terminal.
  CommandResult run(const std::string& command) const;

 private:
  Path path_;
};

// In the checkout, and among the built programs.
Path source_path(const Path& name);
Path program_path(const Path& name);

}  // namespace grotto::testing
