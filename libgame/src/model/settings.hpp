#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/chance.hpp"
#include "base/diagnostic.hpp"

namespace grotto {

enum class Preset : std::uint8_t { Dungeon, Cave, Puzzle };
constexpr std::string_view name_of(Preset preset) {
  return preset == Preset::Cave ? "cave" : preset == Preset::Puzzle ? "puzzle" : "dungeon";
}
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
  bool grab{};
  bool carry{};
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
  bool fresh_seed{};
  bool death_ends_run{};
  int tile_size{};
  Decimal color_variation{};
  Decimal scroll_rate{};
  Decimal player_bounds_width{};
  Decimal player_bounds_height{};
};

enum class SettingType : std::uint8_t { Whole, Decimal, Flag, Choice, Seed };
enum class SettingScope : std::uint8_t { Play, RandomCave, Display };

// A value of any setting type, as the table stores it.
using SettingValue = std::int64_t;

struct SettingInfo {
  std::string_view name;
  SettingScope scope;
  SettingType type;
  SettingValue dungeon_default;
  SettingValue cave_default;
  SettingValue puzzle_default;
  SettingValue least;
  SettingValue most;
  std::string_view choices;  // separated by spaces
  std::string_view help;
  SettingValue (*read)(const Settings&);
  void (*write)(Settings&, SettingValue);
  const void* (*address_in)(const Settings&);

  SettingValue default_for(Preset preset) const {
    return preset == Preset::Cave     ? cave_default
           : preset == Preset::Puzzle ? puzzle_default
                                      : dungeon_default;
  }
  std::string format(SettingValue value) const;
  // "0 to 100", "turn or realtime"
  std::string range() const;
  SettingValue parse(std::string_view text, const Place& place) const;
};

std::span<const SettingInfo> setting_table();
// For a name that a user wrote. Code reaches a setting by its field.
const SettingInfo* find_setting(std::string_view name);

template <typename Field>
const SettingInfo& setting_of(Field Settings::*field) {
  const Settings any;
  const std::span<const SettingInfo> table = setting_table();
  return *std::find_if(table.begin(), table.end(),
                       [&](const SettingInfo& row) { return row.address_in(any) == &(any.*field); });
}

// "; did you mean 'x'?", or nothing.
std::string suggest_setting(std::string_view wrong);

// Whether it says what a hero sets out with, and so counts only on the stage where play starts.
bool is_supply(const SettingInfo& setting);

// The settings that a board or a command line names. The rest follow the preset.
class Overrides {
 public:
  // What a user wrote. These throw InputError for an unknown name, or a value out of range.
  void parse(std::string_view name, std::string_view value, const Place& place = Place::whole("setting"));
  // Takes NAME=VALUE.
  void assign(std::string_view assignment, const Place& place);

  template <typename Field>
  void parse(Field Settings::*field, std::string_view value, const Place& place) {
    parse(setting_of(field).name, value, place);
  }
  template <typename Field>
  void set(Field Settings::*field, std::type_identity_t<Field> value) {
    set(setting_of(field), static_cast<SettingValue>(value));
  }
  template <typename Field>
  void erase(Field Settings::*field) {
    erase(setting_of(field));
  }
  template <typename Field>
  bool contains(Field Settings::*field) const {
    return values_.contains(&setting_of(field));
  }
  void set(const SettingInfo& setting, SettingValue value) { values_[&setting] = value; }
  void erase(const SettingInfo& setting) { values_.erase(&setting); }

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
std::uint64_t settings_digest(const Settings& settings);

}  // namespace grotto
