#include "terminal/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "cli/places.hpp"
#include "formats/toml_fields.hpp"

namespace grotto::ui {
namespace {

constexpr std::int64_t kOptionsFormat = 1;
constexpr std::size_t kMaxOptionsBytes = 8192;

std::size_t choice_number(std::span<const std::string_view> choices, std::string_view name,
                          std::string_view what, const Place& place) {
  const auto found = std::find(choices.begin(), choices.end(), name);
  if (found == choices.end())
    throw InputError(place,
                     fmt::format("there is no {} '{}'; use one of {}", what, name, fmt::join(choices, ", ")));
  return slot(found - choices.begin());
}

class OptionsReader {
 public:
  explicit OptionsReader(Path file) : file_(std::move(file)) {}

  Options read() const {
    const toml::table table = parse();
    Fields(table).refuse_newer_format(kOptionsFormat);
    Options options;
    if (const toml::node* theme = table.get("theme"))
      options.theme = theme_named(text(*theme), place(theme->source()));
    if (const toml::node* keys = table.get("keys"))
      options.keys = Keymap(key_preset_named(text(*keys), place(keys->source())));
    if (const toml::node* name = table.get("name")) options.name = text(*name);
    if (const toml::node* bindings = table.get("bindings")) read_bindings(*bindings, options.keys);
    return options;
  }

 private:
  Place place(const toml::source_region& region) const {
    return {file_.string(), static_cast<int>(region.begin.line), static_cast<int>(region.begin.column)};
  }

  toml::table parse() const {
    const std::string content = read_text(file_);
    if (content.size() > kMaxOptionsBytes)
      fail_over_limit({file_.string()}, kMaxOptionsBytes, "bytes of options", "shorten the file");
    return parse_toml(content, file_.string());
  }

  std::string text(const toml::node& node) const {
    if (!node.is_string()) throw InputError(place(node.source()), "this must be text in quotes");
    return node.as_string()->get();
  }

  void read_bindings(const toml::node& bindings, Keymap& keys) const {
    if (!bindings.is_table()) throw InputError(place(bindings.source()), "write this as a [bindings] table");
    std::vector<std::string_view> names;
    for (const CommandInfo& row : command_table()) names.push_back(row.name);
    for (const auto& [name, value] : *bindings.as_table()) {
      const Place where = place(value.source());
      const std::optional<char32_t> code = key_named(text(value));
      if (!code) throw InputError(where, "this is no key; give one character, or a name such as \"Space\"");
      keys.bind(static_cast<Command>(choice_number(names, name.str(), "command", where)), *code);
    }
  }

  Path file_;
};

}  // namespace

ThemeKind theme_named(std::string_view name, const Place& place) {
  return static_cast<ThemeKind>(choice_number(kThemeNames, name, "theme", place));
}

KeyPreset key_preset_named(std::string_view name, const Place& place) {
  return static_cast<KeyPreset>(choice_number(kKeyPresetNames, name, "key preset", place));
}

Options with_flags(Options options, const OptionFlags& flags) {
  if (flags.theme) options.theme = theme_named(*flags.theme, Place::whole("--theme"));
  if (flags.keys) {
    const KeyPreset preset = key_preset_named(*flags.keys, Place::whole("--keys"));
    if (preset != options.keys.preset()) options.keys = Keymap(preset);
  }
  return options;
}

Path options_file() { return config_folder() / "options.toml"; }

Options load_options(Warnings& warnings, const Path& file) {
  try {
    if (is_file(file)) return OptionsReader(file).read();
  } catch (const InputError& error) {
    warnings.add(Place::whole("options"),
                 fmt::format("{}; the defaults apply until you mend or delete it", error.what()));
  }
  return {};
}

void save_options(const Options& options, const Path& file) {
  // A damaged file throws here, and so stays for its owner to mend.
  if (is_file(file) && OptionsReader(file).read() == options) return;
  toml::table bindings;
  for (const auto& [command, code] : options.keys.changes())
    bindings.insert(command_info(command).name, key_name(code));
  const toml::table table{{"format", kOptionsFormat},
                          {"theme", kThemeNames[slot(options.theme)]},
                          {"keys", kKeyPresetNames[slot(options.keys.preset())]},
                          {"name", options.name},
                          {"bindings", std::move(bindings)}};
  std::ostringstream content;
  content << table << '\n';
  write_atomically(file, content.str());
}

}  // namespace grotto::ui
