#include "cli/settings_list.hpp"

#include <fmt/core.h>

#include "model/settings.hpp"

namespace grotto {

std::string settings_list() {
  constexpr std::array<std::string_view, 3> kHeadings{"Rules", "Random caves", "Display"};
  std::string list =
      "Give a setting under [rules] in a board, as --set NAME=VALUE, or as a Tiled property.\n";
  std::optional<SettingScope> scope;
  for (const SettingInfo& setting : setting_table()) {
    if (scope != setting.scope)
      list += fmt::format("\n{:<29}{:<25}{}\n", kHeadings[to_index(setting.scope)], "default", "range");
    scope = setting.scope;
    std::string defaults = setting.format(setting.dungeon_default);
    for (const Preset preset : {Preset::Cave, Preset::Puzzle}) {
      if (setting.default_for(preset) == setting.dungeon_default || setting.name == "preset") continue;
      const bool is_counted = preset == Preset::Puzzle && &setting == &setting_of(&Settings::required_count);
      defaults += fmt::format(" ({}: {})", name_of(preset),
                              is_counted ? "all" : setting.format(setting.default_for(preset)));
    }
    list +=
        fmt::format("  {:<27}{:<25}{}\n      {}\n", setting.name, defaults, setting.range(), setting.help);
  }
  return list;
}

}  // namespace grotto
