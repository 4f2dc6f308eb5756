#pragma once

#include <map>
#include <string>
#include <vector>
#include "model/engine_version.hpp"

namespace grotto {

// Who sets out on a run, and under which rules.
struct RunSetup {
  // The first class if empty.
  std::string hero_class{};
  // From the player's profile, by kind: these earn the achievements' bonuses.
  std::map<std::string, int> kills{};
  // How many heroes set out.
  std::size_t party = 1;
  EngineVersion engine = kCurrentEngine;
  // Only for asking the solver, and never stored: the actions and mechanics that a win may not use.
  std::vector<std::string> without{};

  friend bool operator==(const RunSetup&, const RunSetup&) = default;
};

}  // namespace grotto
