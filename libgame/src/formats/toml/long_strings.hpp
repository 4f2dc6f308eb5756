#pragma once

#include <toml++/toml.h>

#include <map>

#include "formats/toml/outline.hpp"
#include "formats/toml/writer.hpp"

namespace grotto {

// toml++ takes seconds over the grids of a large game. A long string that needs no parsing is therefore
// lifted out of the text, leaving its line breaks, and put into the document afterwards.
class LongStrings {
 public:
  // The text must outlive this.
  LongStrings(std::string_view text, const std::vector<TomlStatement>& statements);

  const std::string& text_without() const { return rest_; }
  void put_back(toml::node& node) const;

 private:
  std::string rest_;
  std::map<std::size_t, std::string_view> by_line_;
};

}  // namespace grotto
