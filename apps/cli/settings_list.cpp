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
      list += fmt::format("\n{:<29}{:<25}{}\n", kHeadings[slot(setting.scope)], "default", "range");
    scope = setting.scope;
    std::string defaults = setting.format(setting.dungeon_default);
    if (setting.cave_default != setting.dungeon_default && setting.name != "preset") {
      defaults += fmt::format(" (cave: {})", setting.format(setting.cave_default));
    }
    list +=
        fmt::format("  {:<27}{:<25}{}\n      {}\n", setting.name, defaults, setting.range(), setting.help);
  }
  return list;
}

}  // namespace grotto
