#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

// The syntax of Torchlight's text files: nested [SECTIONS] of <TYPE>KEY:VALUE lines.
namespace grotto {

struct DatValue {
  // In upper case.
  std::string key;
  std::string text;
  Place place;
};

struct DatSection {
  // In upper case.
  std::string name;
  Place place;
  std::vector<DatValue> values;
  std::vector<DatSection> sections;

  // The last with this key.
  const DatValue* find(std::string_view key) const;
};

bool looks_like_dat(std::string_view text);

// The top-level sections. Throws InputError for bad syntax, or a value that is not of its type.
std::vector<DatSection> parse_dat(std::string_view text, const std::string& file);

// Each NAME with the kind of the dungeon or spawn class that it stands in, whatever the faults round it.
void skim_dat_names(std::string_view text,
                    const std::function<void(std::string_view section, std::string_view name)>& receive);

// These throw InputError.
bool dat_flag(const DatValue& value);
double dat_number(const DatValue& value);

int dat_whole(double number);

// Without colour codes such as |c00FFD700 and |u.
std::string dat_plain_text(std::string_view text);

// As opposed to words for the player.
bool looks_like_dat_path(std::string_view text);

}  // namespace grotto
