#pragma once

#include <functional>
#include <optional>
#include <pugixml.hpp>
#include <string_view>
#include "base/diagnostic.hpp"

namespace grotto {

// Room for two Tiled layers of the largest size, written as <tile> elements.
inline constexpr std::size_t kMostXmlParts = 4'500'000;

// Throws InputError, ending in `remedy`, if the text is not valid or nests too deep. If it has too many tags
// and attributes, it gives the offset at which it stopped, and the caller refuses it.
std::optional<std::size_t> load_xml(std::string_view text, const std::function<Place(std::size_t)>& place_at,
                                    std::string_view remedy, pugi::xml_document& document);

// Of the element's `<`.
std::size_t offset_of(pugi::xml_node node);

}  // namespace grotto
