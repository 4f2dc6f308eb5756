#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "edit/verdicts/jobs.hpp"

// What only a front end can do, and Editor asks it to, in order. The front end calls a request's `done` when
// it has the result, at once or later. If it cannot do the thing, it calls Editor::fail instead.
namespace grotto::edit {

// Has the draft take in any change in its files.
struct LookAtFiles {
  std::function<void()> done;
};

struct Written {
  std::string file;
  // Nothing was written, because that would replace a file that was not opened here.
  bool is_refused = false;
  // Anything more that the author should know.
  std::string notice{};
};

struct SaveDraft {
  bool may_replace = false;
  std::function<void(const Written&)> done;
};

// Writes one board in the format that the name asks for.
struct WriteLevel {
  std::string name;
  Board board;
  bool may_replace = false;
  std::function<void(const Written&)> done;
};

// Reads a level in any format.
struct ReadLevel {
  std::string name;
  std::function<void(Game, Warnings)> done;
};

// Keeps a record for Editor::offer_recovery, in place of the last. Without one, nothing is unsaved.
struct KeepDraft {
  // It may be called on another thread, and should be if the draft is large.
  std::function<std::string()> record;
  bool is_large = false;
};

// Moves the kept record among the discarded drafts.
struct DiscardDraft {};

struct KeptDraft {
  std::string record;
  std::chrono::minutes age{};
  // See Draft::recover.
  std::optional<std::size_t> stage{};
};

// The newest first.
struct ListDiscarded {
  std::function<void(const std::vector<KeptDraft>&)> done;
};

// `done` is called only after a win.
struct Playtest {
  Board board;
  Overrides settings;
  bool shows_borders = false;
  std::function<void(const Moves&)> done;
};

// The author is done.
struct Close {};

// A Job goes to run_job on another thread, in place of any earlier one, and its findings to Editor::take.
using Request = std::variant<LookAtFiles, SaveDraft, WriteLevel, ReadLevel, KeepDraft, DiscardDraft,
                             ListDiscarded, Job, Playtest, Close>;

}  // namespace grotto::edit
