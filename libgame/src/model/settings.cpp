#include "model/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/text.hpp"

namespace grotto {
namespace {

// Rounding to millionths gives the same value on every machine.
std::optional<SettingValue> parse_millionths(std::string_view text) {
  // Not from_chars, which Emscripten lacks for decimals, nor strtod, which heeds the locale.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0;
  const bool is_decimal = text.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
  if (!is_decimal || !(stream >> number) || !stream.eof() || !(std::abs(number) < 1e12)) return std::nullopt;
  return std::llround(number * static_cast<double>(kMillion));
}

std::optional<SettingValue> parse_value(const SettingInfo& setting, std::string_view text) {
  switch (setting.type) {
    case SettingType::Seed:
      if (text.empty()) return std::nullopt;
      return static_cast<SettingValue>(seed_from_text(text));
    case SettingType::Decimal: return parse_millionths(text);
    case SettingType::Whole: {
      const auto number = parse_millionths(text);
      if (!number || *number % kMillion != 0) return std::nullopt;
      return *number / kMillion;
    }
    case SettingType::Flag:
      if (const auto number = parse_integer(text)) return number;
      [[fallthrough]];
    case SettingType::Choice: {
      const auto words = split(setting.choices, ' ');
      return std::find(words.begin(), words.end(), lowercase(text)) - words.begin();
    }
  }
  return std::nullopt;
}

}  // namespace

std::string SettingInfo::format(SettingValue value) const {
  if (!choices.empty()) return std::string(split(choices, ' ')[to_index(value)]);
  return type == SettingType::Decimal ? format_decimal(Decimal{value}) : std::to_string(value);
}

std::string format_decimal(Decimal number) {
  const std::int64_t size = std::abs(millionths(number));
  std::string text =
      fmt::format("{}{}.{:06}", number < Decimal{} ? "-" : "", size / kMillion, size % kMillion);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string SettingInfo::range() const {
  if (type == SettingType::Seed) return "any number or word";
  if (!choices.empty()) return fmt::format("{}", fmt::join(split(choices, ' '), " or "));
  return fmt::format("{} to {}", format(least), format(most));
}

SettingValue SettingInfo::parse(std::string_view text, const Place& place) const {
  const auto value = parse_value(*this, trim(text));
  if (value && *value >= least && *value <= most) return *value;
  const std::string_view lead = type == SettingType::Whole     ? "a whole number from "
                                : type == SettingType::Decimal ? "a number from "
                                                               : "";
  throw InputError(place, fmt::format("{} must be {}{}, not '{}'", name, lead, range(), excerpt(text)));
}

const SettingInfo* find_setting(std::string_view name) {
  for (const SettingInfo& setting : setting_table()) {
    if (setting.name == name) return &setting;
  }
  return nullptr;
}

bool is_supply(const SettingInfo& setting) {
  constexpr std::array kSupplies{&Settings::health, &Settings::arrows, &Settings::teleports,
                                 &Settings::hero_level};
  return std::any_of(kSupplies.begin(), kSupplies.end(),
                     [&](int Settings::*field) { return &setting_of(field) == &setting; });
}

std::string suggest_setting(std::string_view wrong) {
  std::vector<std::string_view> names;
  for (const SettingInfo& setting : setting_table()) names.push_back(setting.name);
  return suggestion(wrong, names);
}

void Overrides::parse(std::string_view name, std::string_view value, const Place& place) {
  const SettingInfo* setting = find_setting(name);
  if (setting == nullptr) {
    throw InputError(place, fmt::format("unknown setting '{}'{} (gp --settings lists them all)",
                                        excerpt(name), suggest_setting(name)));
  }
  values_[setting] = setting->parse(value, place);
}

void Overrides::assign(std::string_view assignment, const Place& place) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(place, fmt::format("'{}' has no value; write NAME=VALUE", excerpt(assignment)));
  }
  parse(trim(assignment.substr(0, equals)), assignment.substr(equals + 1), place);
}

Overrides Overrides::under(const Overrides& stronger) const {
  Overrides both = stronger;
  both.values_.insert(values_.begin(), values_.end());
  return both;
}

Overrides Overrides::only(SettingScope scope) const {
  Overrides kept = *this;
  std::erase_if(kept.values_, [&](const auto& entry) { return entry.first->scope != scope; });
  return kept;
}

Settings Overrides::resolve() const {
  const auto named = values_.find(&setting_of(&Settings::preset));
  const Preset preset = named == values_.end() ? Preset::Dungeon : static_cast<Preset>(named->second);
  Settings settings;
  for (const SettingInfo& setting : setting_table()) setting.write(settings, setting.default_for(preset));
  for (const auto& [setting, value] : values_) setting->write(settings, value);
  return settings;
}

std::vector<std::string> Overrides::assignments() const {
  std::vector<std::string> lines;
  for (const auto& [setting, value] : values_)
    lines.push_back(fmt::format("{}={}", setting->name, setting->format(value)));
  return lines;
}

std::uint64_t settings_digest(const Settings& settings) {
  // Only departures from the default count, so a setting added later changes no stored digest.
  std::uint64_t sum = 0;
  for (const SettingInfo& setting : setting_table()) {
    const SettingValue value = setting.read(settings);
    if (setting.scope != SettingScope::Display && value != setting.dungeon_default) {
      sum += Digest{}.add(setting.name).add(value).value();
    }
  }
  return sum;
}

}  // namespace grotto
