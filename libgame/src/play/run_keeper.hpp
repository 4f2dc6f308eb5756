#pragma once

#include <optional>
#include <string_view>

#include "play/run_store.hpp"

namespace grotto {

// Decides what the store gets of one run, and when its save goes. No kill or ending is stored twice, whatever
// is undone, redone or continued. Its calls throw as the store's do, and may be repeated.
class RunKeeper {
 public:
  // Refers to the first two. `save` is the one that the run came from.
  RunKeeper(RunStore& store, Run& run, std::optional<SaveId> save) : store_(store), run_(run), save_(save) {}

  // Makes it safe to leave. A run in play is saved. A win, or a death in a bottomless or daily run, ends it.
  // Any other death is kept among the runs, and saved as a restart of its stage.
  void secure();
  RunStore& store() { return store_; }
  // Keeps the run as it stands, and forgets its save.
  RunId end();

 private:
  void save(Run& resumable);
  RunId keep(std::optional<SaveId> ended);

  RunStore& store_;
  Run& run_;
  std::optional<SaveId> save_;
};

}  // namespace grotto
