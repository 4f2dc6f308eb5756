#pragma once

#include <fmt/core.h>

#include <optional>
#include <set>
#include <string>

#include "formats/torchlight/library.hpp"
#include "model/catalog.hpp"

namespace grotto {

// One section's keys, remembering which were asked for.
class DatKeys {
 public:
  DatKeys(const DatSection& section, DatLibrary& library) : section_(section), library_(library) {}

  const DatValue* find(const std::string& key) {
    known.insert(key);
    return section_.find(key);
  }
  // Real files have both MONSTER_MIN and MONSTERS_MIN.
  const DatValue* find_either(std::string_view stem, std::string_view ending) {
    const DatValue* plural = find(fmt::format("{}S{}", stem, ending));
    const DatValue* singular = find(fmt::format("{}{}", stem, ending));
    return plural != nullptr ? plural : singular;
  }
  std::string text(const std::string& key) {
    const DatValue* value = find(key);
    return value == nullptr ? "" : dat_plain_text(value->text);
  }
  void flag(const std::string& key, bool& into) {
    if (const DatValue* value = find(key)) into = dat_flag(*value);
  }
  std::optional<double> number(const std::string& key, double least, double most) {
    const DatValue* value = find(key);
    return value == nullptr ? std::nullopt : std::optional(library_.number(*value, least, most));
  }
  // Each end that is missing, 0 or negative is open.
  Range levels(const std::string& stem) {
    const auto end = [&](const std::string& key) {
      const DatValue* value = find(key);
      return value != nullptr && dat_number(*value) >= 0.5 ? value : nullptr;
    };
    const DatValue* low = end(stem + "_MIN");
    const DatValue* high = end(stem + "_MAX");
    const DatRange range = library_.range(low, high, 1, kMostLevel).value_or(DatRange{});
    return {low == nullptr ? 1 : dat_whole(range.least),
            high == nullptr ? kMostLevel : dat_whole(range.most)};
  }

  std::set<std::string> known;

 private:
  const DatSection& section_;
  DatLibrary& library_;
};

}  // namespace grotto
