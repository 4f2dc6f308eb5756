#include "tui/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/places.hpp"
#include "formats/encoding/byte_rewrite.hpp"
#include "formats/encoding/text_file.hpp"
#include "formats/toml/editor.hpp"
#include "formats/toml/fields.hpp"
#include "storage/write_over.hpp"

namespace grotto::ui {
namespace {

constexpr std::int64_t kOptionsFormat = 1;
constexpr std::size_t kMaxOptionsBytes = 8192;

std::size_t choice_number(std::span<const std::string_view> choices, std::string_view name,
                          std::string_view what, const Place& place) {
  const auto found = std::find(choices.begin(), choices.end(), name);
  if (found == choices.end())
    throw InputError(place, fmt::format("there is no {} '{}'; use one of {}", what, excerpt(name),
                                        fmt::join(choices, ", ")));
  return to_index(found - choices.begin());
}

Keymap with_bindings(KeyPreset preset, const Bindings& bindings) {
  Keymap keys(preset);
  for (const auto& [command, code] : bindings) keys.bind(command, code);
  return keys;
}

Bindings read_bindings(const Fields& table, Warnings& warnings) {
  KeyNames names;
  for (const CommandInfo& row : command_table()) names.push_back(name_of(row.command));
  Bindings bindings;
  for (const auto& [key, value] : table.raw()) {
    const std::string_view name = key.str();
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) {
      const std::string close = suggestion(name, names);
      warnings.add(
          table.place(name),
          fmt::format("unknown command '{}' is ignored{}", excerpt(name),
                      close.empty() ? fmt::format("; use one of {}", fmt::join(names, ", ")) : close));
      continue;
    }
    const std::optional<char32_t> code = key_named(table.text(name));
    if (!code)
      throw InputError(place_of(value.source()),
                       "this is no key; give one character, or a name such as \"Space\"");
    bindings.emplace_back(static_cast<Command>(found - names.begin()), *code);
  }
  return bindings;
}

Options read_options(std::string_view text, const std::string& file, Warnings& warnings) {
  if (text.size() > kMaxOptionsBytes)
    fail_over_limit({file}, kMaxOptionsBytes, "bytes of options", "shorten the file");
  const toml::table document = parse_toml(text, file);
  const Fields top(document);
  top.refuse_newer_format(kOptionsFormat);
  const KeyNames known{"format", "theme", "keys", "name", "warn", "bindings"};
  for (const auto& entry : document) {
    const std::string_view key = entry.first.str();
    if (std::find(known.begin(), known.end(), key) != known.end()) continue;
    const std::string close = suggestion(key, known);
    warnings.add(top.place(key),
                 fmt::format("unknown option '{}' is ignored{}", excerpt(key),
                             close.empty() ? "; use theme, keys, name, warn or [bindings]" : close));
  }
  Options options;
  if (top.has("theme")) options.theme = theme_named(top.text("theme"), top.place("theme"));
  options.name = top.text_or("name");
  options.has_chosen_keys = top.has("keys");
  if (top.has("warn")) options.warns_of_death = top.flag("warn");
  if (const std::optional<Fields> table = top.table("bindings"))
    options.written = read_bindings(*table, warnings);
  const KeyPreset preset =
      top.has("keys") ? key_preset_named(top.text("keys"), top.place("keys")) : options.keys.preset();
  options.keys = with_bindings(preset, options.written);
  return options;
}

TomlEntries option_entries(const Options& options) {
  TomlEntries entries{{"theme", toml_string(kThemeNames[to_index(options.theme)])}};
  if (options.is_layout_settled())
    entries.push_back({"keys", toml_string(kKeyPresetNames[to_index(options.keys.preset())])});
  entries.push_back({"name", toml_string(options.name)});
  if (!options.warns_of_death) entries.push_back({"warn", "false"});
  return entries;
}

TomlEntries binding_entries(const Bindings& bindings) {
  TomlEntries entries;
  for (const auto& [command, code] : bindings)
    entries.push_back({std::string(name_of(command)), toml_string(key_name(code))});
  return entries;
}

// The written bindings that still hold, and whatever else it takes to give these keys.
Bindings bindings_for(const Keymap& keys, Bindings written) {
  if (with_bindings(keys.preset(), written) == keys) return written;
  std::erase_if(written, [&](const auto& binding) {
    return keys.key_for(binding.first) != without_shift(binding.second);
  });
  for (const auto& change : keys.changes()) {
    const auto is_same = [&](const auto& binding) { return binding.first == change.first; };
    if (std::none_of(written.begin(), written.end(), is_same)) written.emplace_back(change);
  }
  return written;
}

std::string rewrite_options(std::string text, const Options& old, const Options& options) {
  const TomlEntries before = binding_entries(old.written);
  const TomlEntries after = binding_entries(bindings_for(options.keys, old.written));
  if (before != after) text = unfolded(text, "bindings");
  TomlEditor editor(text);
  editor.update(editor.root(), option_entries(old), option_entries(options));
  editor.update("bindings", before, after);
  return editor.result();
}

}  // namespace

ThemeKind theme_named(std::string_view name, const Place& place) {
  return static_cast<ThemeKind>(choice_number(kThemeNames, name, "theme", place));
}

KeyPreset key_preset_named(std::string_view name, const Place& place) {
  return static_cast<KeyPreset>(choice_number(kKeyPresetNames, name, "key preset", place));
}

Keymap Options::keys_for(KeyPreset preset) const {
  return preset == keys.preset() ? keys : with_bindings(preset, bindings_for(keys, written));
}

Options with_flags(Options options, const OptionFlags& flags) {
  if (flags.theme) options.theme = theme_named(*flags.theme, Place::whole("--theme"));
  if (flags.keys)
    options.choose_keys(options.keys_for(key_preset_named(*flags.keys, Place::whole("--keys"))));
  return options;
}

Path options_file() { return config_folder() / "options.toml"; }

Options load_options(Warnings& warnings, const Path& file) {
  try {
    if (!is_file(file)) return {};
    return TextFile(on_disk(file)).parse(warnings, [&](std::string_view text) {
      return read_options(text, file.string(), warnings);
    });
  } catch (const InputError& error) {
    warnings.add(Place::whole("options"),
                 fmt::format("{}; the defaults apply until you mend or delete it", error.what()));
  }
  return {};
}

std::string save_options(const Options& options, const Path& file) {
  const std::string name = file.string();
  const bool is_new = !is_file(file);
  const std::string bytes = is_new ? TomlEntry{"format", std::to_string(kOptionsFormat)}.line() +
                                         toml_lines(option_entries(options))
                                   : read_bytes(file);
  const std::string old_text = TextFile(bytes, name).text();
  Warnings already_given;
  // A damaged file throws here, and so stays for its owner to mend.
  const Options old = read_options(old_text, name, already_given);
  if (old == options && !is_new) return "";
  const std::string text = rewrite_options(old_text, old, options);
  require_read_back(name, [&] { return read_options(text, name, already_given) == options; });
  return write_over(file, rewrite_bytes(bytes, text, name));
}

}  // namespace grotto::ui
