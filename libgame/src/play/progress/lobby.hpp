#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/progress/bests.hpp"

namespace grotto {

enum class SeedChoice : std::uint8_t {
  // The one that was typed or named; or else a fresh one, if the game asks for that.
  Usual,
  // That of the run before.
  Same,
  Fresh,
  Daily
};

enum class StartAt : std::uint8_t { Beginning, FirstUnsolved };

struct NewRun {
  SeedChoice seed = SeedChoice::Usual;
  // Otherwise that of the run before, or the level's.
  std::optional<std::string> hero_class{};
  // Only a game that is played by stage begins anywhere but at the beginning.
  StartAt at = StartAt::Beginning;
};

struct StartingDungeon {
  // In the level.
  int index = 0;
  std::string name;
  std::string title;
  // Nothing if it has no bottom.
  std::optional<int> floors;
};

// One game between runs: what the player has done in it, and every way into its next run. A front end's menus
// show this, and hold nothing of their own. A new run begins even if the store cannot be read, and its news
// says so; the other calls throw as the store's do.
class Lobby {
 public:
  // Refers to the records.
  Lobby(Records& records, std::shared_ptr<const Campaign> level);
  // For a run that came with no level, as a save or a replay does.
  static Lobby of(Records& records, const Run& run);

  const Campaign& level() const { return *level_; }
  // As the next run would find it, were it set up like the last.
  const Campaign& campaign() const { return last_ ? *last_ : *level_; }

  // That of the next run, where the player may type one.
  std::string seed() const;
  // An empty one is replaced by a fresh one.
  void set_seed(const std::string& typed);

  // Of every version, the latest first.
  std::vector<SaveEntry> saves() { return records_.saves(&level_->game()); }
  // What Continue means: this version's latest, or else the latest that is yet to be carried into it.
  std::optional<SaveEntry> save_to_continue();
  // The same for a level that was named with settings, a seed or a class, which the run must have too. It is
  // taken up, and is nothing if it would stand at the very beginning.
  std::optional<ActiveRun> run_to_offer();

  // Throws InputError if it is damaged or gone.
  ActiveRun resume(const std::string& save);
  // Makes it the run before, whose seed and hero the next may share. The calls here that give a run do so
  // themselves.
  void go_on_from(const Run& run);
  // Asking for a daily that has been begun continues it.
  ActiveRun start(const NewRun& wanted);
  // `depth` is as the player typed it. Throws InputError if there is no such floor.
  ActiveRun pick(int dungeon, std::string_view depth);
  // A run that was taken over from a replay, which may be of one stage alone.
  ActiveRun take_over(Run run) const;

  // Where floors are generated, the dungeons that a run may be started in. Otherwise it starts on a stage.
  std::vector<StartingDungeon> starting_dungeons() const;
  std::vector<StageMark> marks() { return Bests(records_, campaign()).all(); }
  Replay best_replay(int stage_index) { return Bests(records_, campaign()).replay(stage_index); }
  // "finished; 8 of 8 solved, 2 in par". Empty if there is nothing to say.
  std::string progress();
  // "version 2", once the player has met another.
  std::string version_name();

 private:
  std::shared_ptr<const Campaign> on_chosen_seed(SeedChoice choice);
  std::shared_ptr<const Campaign> with_hero(const Campaign& campaign, RunOrigin& origin);
  std::optional<SaveEntry> latest_save(const std::function<bool(const SaveEntry&)>& fits);
  // In a game that is played by stage: the save that stands as its first stage was left.
  std::optional<SaveEntry> save_of_first_stage(const Campaign& campaign);
  std::optional<ActiveRun> begun_daily(const Campaign& campaign);
  std::string fresh_seed();

  Records& records_;
  std::shared_ptr<const Campaign> level_;
  std::optional<std::string> seed_;
  std::string hero_class_;
  // The latest run's game, seed and hero, from the beginning.
  std::shared_ptr<const Campaign> last_;
};

}  // namespace grotto
