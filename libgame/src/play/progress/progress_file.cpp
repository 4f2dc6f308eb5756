#include "play/progress/progress_file.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "play/progress/bests.hpp"
#include "play/progress/entry_fields.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kProgressFormat = 1;
constexpr const char* kProgressMark = "grotto_progress";

bool is_of_kind(const std::string& key, std::string_view kind) {
  return std::string_view(key).substr(prefix_in(key).size()).starts_with(kind);
}

Entries entries_in_file(std::string text, const Place& place) {
  if (text.size() > kMaxFileBytes) throw InputError(place, "it is over the limit of 64 MiB");
  const nlohmann::json file = nlohmann::json::parse(
      bounded_json(std::move(text), [&](std::size_t /*offset*/) { return place; }), nullptr, false);
  if (!file.is_object() || !file.contains(kProgressMark) || !file[kProgressMark].is_number_integer())
    throw InputError(place, "this is not a whole file of Grotto progress; choose one that was exported");
  if (const auto format = file[kProgressMark].get<std::int64_t>(); format > kProgressFormat)
    throw InputError(place, fmt::format("it is in the newer format {}; update Grotto to import it", format));
  Entries entries;
  const nlohmann::json listed = file.value("entries", nlohmann::json::object());
  for (const auto& [key, entry] : listed.items()) {
    if (!entry.is_string())
      throw InputError(place, fmt::format("its entry '{}' is damaged; export the file again", excerpt(key)));
    entries[key] = entry.get<std::string>();
  }
  return entries;
}

std::int64_t kills_in(const std::string& text) {
  std::int64_t sum = 0;
  for (const auto& [kind, count] : field_of<Kills>(fields_in(text), "kills")) sum += count;
  return sum;
}

// Saves and scores have keys of their own, so only these kinds can stand on both sides and differ.
bool is_better(const std::string& key, const std::string& theirs, const std::string& ours) {
  if (is_of_kind(key, "note/best/")) {
    const std::optional<Clearing> their_best = clearing_in(theirs);
    const std::optional<Clearing> our_best = clearing_in(ours);
    return their_best && (!our_best || their_best->beats(*our_best));
  }
  if (is_of_kind(key, "kills")) return kills_in(theirs) > kills_in(ours);
  const auto exceeds = [&](const char* field, auto none) {
    return field_of(fields_in(theirs), field, none) > field_of(fields_in(ours), field, none);
  };
  if (is_of_kind(key, "note/daily/")) return exceeds("done", false);
  return is_of_kind(key, "position/") && exceeds("when", std::int64_t{0});
}

}  // namespace

std::string export_progress(Records& records, const Game* level) {
  const nlohmann::json file{
      {kProgressMark, kProgressFormat},
      {"entries", records.store().read(level != nullptr ? prefix_of(*level) : std::string(kAllGames))}};
  std::string text = file.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
  if (text.size() > kMaxFileBytes)
    throw InputError(
        Place::whole("your progress"),
        "it is over the limit of 64 MiB for one file; export a game at a time, or copy grotto.db");
  return text;
}

std::size_t import_progress(Records& records, std::string text, const Place& place, const Game* level) {
  const std::string prefix = level != nullptr ? prefix_of(*level) : std::string(kAllGames);
  Entries theirs = entries_in_file(std::move(text), place);
  std::erase_if(theirs, [&](const auto& entry) {
    return prefix_in(entry.first).empty() || !entry.first.starts_with(prefix) ||
           (!records.keeps_replays() && is_of_kind(entry.first, "replay/"));
  });
  if (theirs.empty())
    throw InputError(place, level != nullptr ? "it holds no progress in this game" : "it holds no progress");
  const Entries ours = records.store().read(prefix);
  Changes changes;
  for (const auto& [key, value] : theirs) {
    const auto own = ours.find(key);
    if (own != ours.end() && !is_better(key, value, own->second)) continue;
    changes[key] = value;
    if (!is_of_kind(key, "note/best/")) continue;
    // A best takes its replay with it.
    const std::string replay = prefix_in(key) + "note/replay" + key.substr(key.find("/best/") + 5);
    if (theirs.contains(replay)) changes[replay] = theirs.at(replay);
  }
  records.store().write(changes);
  return changes.size();
}

}  // namespace grotto
