#include "formats/xml_text.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "base/input_budget.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace grotto {
namespace {

// The start of the text that holds no more tags and attributes than the limit.
std::string_view within_xml_limit(std::string_view text) {
  std::size_t parts = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] == '<' || text[at] == '=') && ++parts > kMostXmlParts) return text.substr(0, at);
  }
  return text;
}

class XmlDepthCheck : public pugi::xml_tree_walker {
 public:
  explicit XmlDepthCheck(const std::function<Place(std::size_t)>& place_at) : place_at_(place_at) {}

  bool for_each(pugi::xml_node& node) override {
    if (node.type() == pugi::node_element && depth() >= kMaxNesting)
      fail_as_too_deep(place_at_(offset_of(node)));
    return true;
  }

 private:
  const std::function<Place(std::size_t)>& place_at_;
};

}  // namespace

std::size_t offset_of(pugi::xml_node node) {
  return static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug() - 1, 0));
}

std::optional<std::size_t> load_xml(std::string_view text, const std::function<Place(std::size_t)>& place_at,
                                    std::string_view remedy, pugi::xml_document& document) {
  const std::string_view start = within_xml_limit(text);
  const pugi::xml_parse_result parsed = document.load_buffer(
      start.data(), start.size(), pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
  // What was parsed before a fault is kept.
  XmlDepthCheck depth_check(place_at);
  document.traverse(depth_check);
  if (start.size() < text.size()) return start.size();
  if (!parsed)
    throw InputError(place_at(static_cast<std::size_t>(parsed.offset)),
                     fmt::format("this is not valid XML ({}); {}", lowercase(parsed.description()), remedy));
  return std::nullopt;
}

}  // namespace grotto
