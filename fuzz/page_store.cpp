#include "fuzz/page_store.hpp"

#include "base/text.hpp"
#include "formats/native/game_file.hpp"
#include "play/play.hpp"
#include "play/records/bests.hpp"
#include "play/records/daily.hpp"

namespace grotto::fuzz {

TextKeyValues::TextKeyValues(std::string_view text) {
  while (!text.empty()) {
    std::string_view entry = take_until(text, '\f');
    const std::string key(take_until(entry, '\n'));
    values_[key] = entry;
  }
}

std::optional<std::string> TextKeyValues::get(const std::string& key) {
  const auto found = values_.find(key);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> TextKeyValues::keys(const std::string& prefix) {
  std::vector<std::string> found;
  for (const auto& [key, value] : values_) {
    if (key.starts_with(prefix)) found.push_back(key);
  }
  return found;
}

std::string TextKeyValues::text() const {
  std::string text;
  for (const auto& [key, value] : values_) text.append(key).append("\n").append(value).append("\f");
  return text;
}

std::shared_ptr<const Campaign> stored_game() {
  static const auto campaign = [] {
    Warnings warnings;
    return std::make_shared<const Campaign>(
        read_embedded_game("format = 1\nname = 'Kept'\n[[stage]]\ngrid = 'J$-'\n[[stage]]\ngrid = 'J  $-'\n",
                           "input", warnings));
  }();
  return campaign;
}

void take_page_store(std::string_view bytes) {
  TextKeyValues values(bytes);
  // Of another version than the saves', so that they are carried over.
  KeyValueStore store(values, stored_game(), 2);
  store.kills();
  store.scores(*stored_game());
  store.leaderboards();
  Daily daily(store, stored_game()->game());
  daily.status();
  daily.share(store.today());
  Bests bests(store, *stored_game());
  progress_in_words(bests.all());
  for (const KeyValueStore::Save& save : store.saves()) {
    Run run = store.resume(save.id).run;
    RunKeeper keeper(store, run, save.id);
    Play play(run, {.control_name = [](Command) { return ""; }, .keeper = &keeper});
    for (const Command command :
         {Command::Undo, Command::Redo, Command::Right, Command::Right, Command::Right})
      play.handle(command);
    play.secure();
  }
  bests.replay(0);
}

}  // namespace grotto::fuzz
