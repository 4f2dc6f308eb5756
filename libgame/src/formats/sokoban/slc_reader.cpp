// Collections in XML.
#include <fmt/format.h>
#include <algorithm>
#include <cstddef>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "formats/sokoban/collection.hpp"
#include "formats/xml_text.hpp"

namespace grotto {
namespace {

// Such files break their lines where they please.
std::string on_one_line(std::string_view text) {
  std::string line;
  for (const std::string_view part : split(text, '\n')) {
    if (!trim(part).empty()) line += (line.empty() ? "" : " ") + std::string(trim(part));
  }
  return line;
}

// Goes through the text once, for elements that are asked about in order.
class ElementPlaces {
 public:
  ElementPlaces(std::string_view text, const std::string& file) : text_(text), place_{file} {}

  Place of(pugi::xml_node node) {
    for (const std::size_t end = offset_of(node); at_ < std::min(end, text_.size()); ++at_) {
      place_.column = text_[at_] == '\n' ? 1 : place_.column + 1;
      place_.line += text_[at_] == '\n' ? 1 : 0;
    }
    return place_;
  }

 private:
  std::string_view text_;
  Place place_;
  std::size_t at_ = 0;
};

}  // namespace

SokobanCollection read_sokoban_xml(std::string_view text, const std::string& file) {
  pugi::xml_document document;
  const auto place_at = [&](std::size_t offset) { return Place::at_offset(file, text, offset); };
  if (const auto cut = load_xml(text, place_at, "mend it here", document))
    fail_over_limit(place_at(*cut), kMostXmlParts, "XML tags and attributes", "split the collection");
  const pugi::xml_node root = document.child("SokobanLevels");
  SokobanCollection collection{{.name = on_one_line(root.child_value("Title")),
                                .author = {},
                                .license = {},
                                .description = on_one_line(root.child_value("Description"))},
                               {}};
  ElementPlaces places(text, file);
  for (const pugi::xml_node levels : root.children("LevelCollection")) {
    // The attribute holds the name of whoever has the copyright.
    const std::string owner = on_one_line(levels.attribute("Copyright").value());
    collection.credits.author = owner;
    collection.credits.license = owner.empty() ? "" : "Copyright " + owner;
    for (const pugi::xml_node element : levels.children("Level")) {
      add_sokoban_level(collection, places.of(element));
      SokobanLevel& level = collection.levels.back();
      level.credits.name = on_one_line(element.attribute("Id").value());
      level.credits.author = on_one_line(element.attribute("Copyright").value());
      for (const pugi::xml_node row : element.children("L")) {
        Place place = places.of(row);
        place.column += 3;
        const std::string_view line = row.child_value();
        std::optional<std::vector<std::string>> rows =
            trim(line).empty() ? std::vector<std::string>(1) : sokoban_rows_in(collection, line, place);
        if (!rows) fail_as_bad_row(line, place);
        add_sokoban_rows(level, std::move(*rows), place);
      }
    }
  }
  return collection;
}

}  // namespace grotto
