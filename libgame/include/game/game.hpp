#pragma once

// libgame's public interface: load a level, step it, copy it, observe it, solve it.
// Nothing here is ever taken back. Headers under src/ carry no such promise.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace game {

// Bad input. The message reads "FILE:LINE:COLUMN: what is wrong, and the fix".
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Each is NAME=VALUE, as for --set.
using Settings = std::vector<std::string>;

// A board, game or imported map with its settings. It never changes, is cheap to copy, and may be shared
// between threads.
class Level {
 public:
  // Reads any format that gp plays. These throw Error.
  static Level load(const std::filesystem::path& file, const Settings& settings = {});
  // From the text of a .board.
  static Level parse(std::string_view board, const Settings& settings = {});
  // As `gp endless SEED` and `gp cave SEED`.
  static Level endless(std::string_view seed, const Settings& settings = {});
  static Level caves(std::string_view seed, const Settings& settings = {});

  std::string name() const;
  // What the reader had to drop or guess.
  std::vector<std::string> warnings() const;

 private:
  friend class Play;
  struct Data;
  explicit Level(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

enum class Status : std::uint8_t { Playing, Won, Dead };

// As the fields of gp's JSON. Later releases may add more at the end.
struct Observation {
  Status status = Status::Playing;
  int steps = 0;
  int stage = 1;
  std::int64_t score = 0;
  std::int64_t time_bonus = 0;
  int collected = 0;
  int diamonds = 0;
  int arrows = 0;
  int teleports = 0;
  int health = 0;
  std::vector<std::string> grid;
};

enum class Verdict : std::uint8_t { Beatable, Impossible, Unknown };

struct Solution {
  Verdict verdict = Verdict::Unknown;
  // If beatable: moves that win from where the play stands.
  std::string moves;
  // Otherwise: why not, or how far the search got.
  std::string reason;
};

// A run of a level. A copy is a second, separate run from the same position.
class Play {
 public:
  // Throws Error if the settings allow no first floor.
  explicit Play(Level level);
  Play(const Play& other);
  Play(Play&& other) noexcept;
  Play& operator=(const Play& other);
  Play& operator=(Play&& other) noexcept;
  ~Play();

  // Plays any number of moves, such as "6", "f8" or "66t2". Those after the end are ignored.
  // Throws Error, and plays none, if they cannot be read.
  Status step(std::string_view moves);

  Status status() const;
  Observation observe() const;

  // Searches until it knows, or until `keep_going`, which is told how many positions have been looked at,
  // returns false. In an endless level the goal is the present floor's exit.
  Solution solve(const std::function<bool(std::int64_t positions)>& keep_going) const;

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

}  // namespace game
