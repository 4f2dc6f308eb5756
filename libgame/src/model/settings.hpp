#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/chance.hpp"
#include "base/diagnostic.hpp"

namespace grotto {

enum class Preset : std::uint8_t { Dungeon, Cave };
enum class Clock : std::uint8_t { Turn, Realtime };
enum class MagicEggs : std::uint8_t { Diamond, Guardian };
enum class UnusedStarts : std::uint8_t { Floor, Dirt };

// A decimal number in millionths: floating point never decides play.
enum class Decimal : std::int64_t {};
inline constexpr std::int64_t kMillion = 1'000'000;
constexpr std::int64_t millionths(Decimal number) { return static_cast<std::int64_t>(number); }

std::string format_decimal(Decimal number);

// Every setting with its value decided. The table in settings_table.cpp names and explains them.
struct Settings {
  Preset preset{};
  Seed seed{};
  int level{};
  bool gravity{};
  bool diagonals{};
  Clock clock{};
  Decimal frame_rate{};
  Decimal time_limit{};
  int required_count{};
  UnusedStarts unused_starts{};

  bool peaceful{};

  int hero_level{};
  int health{};
  int arrows{};
  int teleports{};
  int teleport_range{};

  int diamond_points{};
  int egg_points{};
  int dirt_points{};

  int max_push_rocks{};
  int push_turns_per_rock{};
  int min_rock_push_turns{};
  bool can_push_with_rocks_above{};
  bool bombs_roll{};
  int magic_time{};
  MagicEggs magic_eggs{};
  int max_amoebas{};
  int amoeba_growth_rate{};
  int amoeba_min_ticks_to_grow{};
  int fire_spread_rate{};
  int max_fire_age{};

  int map_width{};
  int map_height{};
  int amoebas{};
  int butterflies{};
  int diamonds{};
  int guards{};
  int rocks{};
  int walls{};
  int magic_walls{};
  int fire{};
  int balloons{};
  int bombs{};
  int side_walkers{};
  int patrollers{};

  int sight{};
  int rotation{};
  int tile_size{};
  Decimal color_variation{};
  Decimal scroll_rate{};
  Decimal player_bounds_width{};
  Decimal player_bounds_height{};
};

enum class SettingType : std::uint8_t { Whole, Decimal, Flag, Choice, Seed };
enum class SettingScope : std::uint8_t { Rules, RandomCave, Display };

// A value of any setting type, as the table stores it.
using SettingValue = std::int64_t;

struct SettingInfo {
  std::string_view name;
  SettingScope scope;
  SettingType type;
  SettingValue dungeon_default;
  SettingValue cave_default;
  SettingValue least;
  SettingValue most;
  std::string_view choices;  // separated by spaces
  std::string_view help;
  SettingValue (*read)(const Settings&);
  void (*write)(Settings&, SettingValue);

  SettingValue default_for(Preset preset) const {
    return preset == Preset::Cave ? cave_default : dungeon_default;
  }
  std::string format(SettingValue value) const;
  // "0 to 100", "turn or realtime"
  std::string range() const;
  SettingValue parse(std::string_view text, const Place& place) const;
};

std::span<const SettingInfo> setting_table();
const SettingInfo* find_setting(std::string_view name);
// "; did you mean 'x'?", or nothing.
std::string suggest_setting(std::string_view wrong);

// The settings that a board or a command line names. The rest follow the preset.
class Overrides {
 public:
  // Throws InputError for an unknown name, or a value out of range.
  void set(std::string_view name, std::string_view value, const Place& place = Place::whole("setting"));
  void set(std::string_view name, std::int64_t number) { set(name, std::to_string(number)); }
  // Takes NAME=VALUE.
  void assign(std::string_view assignment, const Place& place);
  void erase(std::string_view name) { values_.erase(find_setting(name)); }

  bool contains(std::string_view name) const { return values_.contains(find_setting(name)); }
  // These with `stronger` laid over them.
  Overrides under(const Overrides& stronger) const;
  Overrides only(SettingScope scope) const;
  Settings resolve() const;

  // In the table's order.
  const std::map<const SettingInfo*, SettingValue>& values() const { return values_; }
  std::vector<std::string> assignments() const;

  friend bool operator==(const Overrides&, const Overrides&) = default;

 private:
  std::map<const SettingInfo*, SettingValue> values_;
};

// Covers what can change the outcome of play, and so leaves out the display.
std::uint64_t rules_digest(const Settings& settings);

}  // namespace grotto
