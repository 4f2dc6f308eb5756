#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "support/scratch.hpp"

namespace grotto::testing {

using ::testing::HasSubstr;
using ::testing::StartsWith;

// Runs the real programs in a folder that holds a few boards.
class Command : public ::testing::Test {
 protected:
  void SetUp() override {
    scratch.write("easy.board", "XXXXX\nXJ$ -\nXXXXX\n");
    scratch.write("sealed.board", "XXXXXXXXXX\nXJ$XXXXXX-\nXXXXXXXXXX\n");
    scratch.write("hard.board",
                  "J...O...O...\n....$.......\n..O.....b ..\n........  ..\n...........-\n[rules]\npreset = "
                  "'cave'\nrequiredCount = 900\n");
  }

  // These expect the given exit status.
  CommandResult run(const std::string& command, int status = 0) const {
    CommandResult result = scratch.run(command);
    EXPECT_EQ(result.status, status) << command << "\n" << result.err;
    return result;
  }
  nlohmann::json json(const std::string& command, int status = 0) const {
    return nlohmann::json::parse(run(command, status).out);
  }
  std::string error(const std::string& command) const { return run(command, 2).err; }

  std::vector<nlohmann::json> json_lines(const std::string& command, int status = 0) const {
    const std::string out = run(command, status).out;
    std::vector<nlohmann::json> lines;
    for (const std::string_view line : split(out, '\n')) lines.push_back(nlohmann::json::parse(line));
    return lines;
  }

  bool exists(const Path& name) const { return std::filesystem::exists(scratch.path() / name); }

  Scratch scratch;
};

}  // namespace grotto::testing
