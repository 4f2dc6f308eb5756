#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace grotto {

// Texts by key.
using Entries = std::map<std::string, std::string>;
// Nothing removes the key.
using Changes = std::map<std::string, std::optional<std::string>>;

// Where a front end keeps a player's progress. It keeps what it is given and decides nothing. Other tabs and
// programs use the same one at any time. Each call may throw InputError, and then has changed nothing.
class Store {
 public:
  virtual ~Store() = default;

  // Those whose keys begin so.
  virtual Entries read(const std::string& prefix) = 0;
  virtual std::vector<std::string> keys(const std::string& prefix) = 0;
  // All of them, or none.
  virtual void write(const Changes& changes) = 0;
  // Microseconds since 1970, and never the same twice.
  virtual std::int64_t stamp() = 0;

  std::optional<std::string> get(const std::string& key) {
    Entries found = read(key);
    return found.contains(key) ? std::optional(std::move(found[key])) : std::nullopt;
  }
};

inline void apply_changes(Entries& entries, const Changes& changes, const std::string& prefix = {}) {
  for (const auto& [key, text] : changes) {
    if (!key.starts_with(prefix)) continue;
    if (text) {
      entries[key] = *text;
    } else {
      entries.erase(key);
    }
  }
}

}  // namespace grotto
