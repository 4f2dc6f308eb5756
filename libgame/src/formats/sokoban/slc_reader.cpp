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

class SlcReader {
 public:
  SlcReader(std::string_view text, const std::string& file) : text_(text), place_{file} {}

  SokobanCollection read() && {
    pugi::xml_document document;
    Place slip;
    const auto place_at = [&](std::size_t offset) {
      return slip = Place::at_offset(place_.file, text_, offset);
    };
    std::optional<std::size_t> cut;
    try {
      cut = load_xml(text_, place_at, "mend it here", document);
    } catch (const InputError&) {
      read_piece_by_piece();
      if (collection_.levels.empty()) throw;
      collection_.doubts.push_back({slip, "this is not valid XML, so each level is read by itself"});
      return std::move(collection_);
    }
    if (cut)
      fail_over_limit(place_at(*cut), kMostXmlParts, "XML tags and attributes", "split the collection");
    const pugi::xml_node root = document.child("SokobanLevels");
    collection_.credits.name = on_one_line(root.child_value("Title"));
    collection_.credits.description = on_one_line(root.child_value("Description"));
    for (const pugi::xml_node levels : root.children("LevelCollection")) {
      read_owner(levels);
      for (const pugi::xml_node level : levels.children("Level")) read_level(level, 0);
    }
    return std::move(collection_);
  }

 private:
  // Goes through the text once, for offsets that are asked about in order.
  Place place_of(std::size_t offset) {
    for (; at_ < std::min(offset, text_.size()); ++at_) {
      place_.column = text_[at_] == '\n' ? 1 : place_.column + 1;
      place_.line += text_[at_] == '\n' ? 1 : 0;
    }
    return place_;
  }

  // The attribute holds the name of whoever has the copyright.
  void read_owner(pugi::xml_node levels) {
    const std::string owner = on_one_line(levels.attribute("Copyright").value());
    collection_.credits.author = owner;
    collection_.credits.license = owner.empty() ? "" : "Copyright " + owner;
  }

  // The element's document begins at `start` in the text.
  void read_level(pugi::xml_node element, std::size_t start) {
    SokobanLevel& level = add_sokoban_level(collection_, {place_of(start + offset_of(element)), {}});
    level.credits.name = on_one_line(element.attribute("Id").value());
    level.credits.author = on_one_line(element.attribute("Copyright").value());
    for (const pugi::xml_node row : element.children("L")) {
      Place place = place_of(start + offset_of(row));
      place.column += 3;
      SokobanLine line = read_sokoban_line(collection_, row.child_value(), place);
      if (line.fault) level.fail(line.fault->place, line.fault->cause);
      level.add_rows(line.rows.empty() ? SokobanRows(1) : std::move(line.rows), place);
    }
  }

  // Parses from a start tag up to `end`. The document keeps what came before any fault.
  bool load_piece(std::size_t start, std::size_t end, pugi::xml_document& document) const {
    constexpr std::size_t kLongestPiece = std::size_t{2} << 20;
    const std::string_view piece =
        text_.substr(std::min(start, text_.size()), std::min(end - start, kLongestPiece));
    return document.load_buffer(piece.data(), piece.size(),
                                pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
  }

  std::size_t next_level(std::size_t from) const {
    constexpr std::string_view kTag = "<Level";
    while ((from = text_.find(kTag, from)) != std::string_view::npos &&
           text_.substr(from + kTag.size(), 1).find_first_of(" \t\n>") != 0)
      ++from;
    return from;
  }

  // So that a slip in the XML, such as a < in a note, costs only the element that has it.
  void read_piece_by_piece() {
    pugi::xml_document piece;
    std::size_t start = next_level(0);
    const auto load_header = [&](std::string_view tag) {
      load_piece(text_.find(tag), start, piece);
      return piece.first_child();
    };
    collection_.credits.name = on_one_line(load_header("<Title").child_value());
    collection_.credits.description = on_one_line(load_header("<Description").child_value());
    read_owner(load_header("<LevelCollection"));
    while (start != std::string_view::npos) {
      constexpr std::string_view kEnd = "</Level>";
      const std::size_t next = next_level(start + 1);
      const std::size_t length = text_.substr(start, next - start).find(kEnd);
      if (length != std::string_view::npos && load_piece(start, start + length + kEnd.size(), piece))
        read_level(piece.first_child(), start);
      else
        add_sokoban_level(collection_, {place_of(start), {}})
            .fail(place_, "this level is not valid XML; mend its tags");
      start = next;
    }
  }

  std::string_view text_;
  Place place_;
  std::size_t at_ = 0;
  SokobanCollection collection_;
};

}  // namespace

SokobanCollection read_sokoban_xml(std::string_view text, const std::string& file) {
  return SlcReader(text, file).read();
}

}  // namespace grotto
