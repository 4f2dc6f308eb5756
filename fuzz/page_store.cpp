#include "fuzz/page_store.hpp"

#include "base/text.hpp"
#include "formats/native/game_file.hpp"
#include "play/progress/daily.hpp"
#include "play/progress/lobby.hpp"
#include "play/progress/progress_file.hpp"
#include "play/session/play.hpp"

namespace grotto::fuzz {
namespace {

void play_a_little(Records& records, ActiveRun active) {
  RunKeeper keeper(records, active.run, std::move(active.origin));
  Play play(active.run, {.control_name = [](Command) { return ""; }, .keeper = &keeper});
  for (const Command command : {Command::Undo, Command::Redo, Command::Right, Command::Right, Command::Right})
    play.handle(command);
  play.secure();
}

void use_everything(Records& records) {
  const Game& game = stored_game()->game();
  records.leaderboards(&game);
  records.recent_runs();
  Daily daily(records, game);
  daily.status();
  daily.share(records.today());
  Lobby lobby(records, stored_game());
  lobby.progress();
  lobby.version_name();
  for (const SaveEntry& save : lobby.saves()) play_a_little(records, lobby.resume(save.key));
  play_a_little(records, lobby.pick(0, "2"));
  lobby.best_replay(1);
  export_progress(records);
}

}  // namespace

TextStore::TextStore(std::string_view text) {
  while (!text.empty()) {
    std::string_view entry = take_until(text, '\f');
    const std::string key(take_until(entry, '\n'));
    entries_[key] = entry;
  }
}

Entries TextStore::read(const std::string& prefix) {
  Entries found;
  for (auto at = entries_.lower_bound(prefix); at != entries_.end() && at->first.starts_with(prefix); ++at)
    found.insert(*at);
  return found;
}

std::vector<std::string> TextStore::keys(const std::string& prefix) {
  std::vector<std::string> found;
  for (const auto& [key, text] : read(prefix)) found.push_back(key);
  return found;
}

void TextStore::write(const Changes& changes) {
  if (is_full) throw InputError(Place::whole("store"), "it is full");
  apply_changes(entries_, changes);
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
  TextStore store(bytes);
  Records records(store, {});
  use_everything(records);
}

void take_progress_file(std::string_view bytes) {
  TextStore store("");
  Records records(store, {});
  import_progress(records, std::string(bytes), Place::whole("input"));
  use_everything(records);
}

}  // namespace grotto::fuzz
