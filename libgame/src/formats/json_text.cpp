#include "formats/json_text.hpp"

#include "base/input_budget.hpp"
#include "base/limits.hpp"

namespace grotto {
namespace {

// Room for a save with every creature that a board can hold.
constexpr std::size_t kMostJsonValues = 2'000'000;

}  // namespace

std::string bounded_json(std::string text, const std::function<Place(std::size_t)>& place_at,
                         std::vector<std::size_t>* objects) {
  int depth = 0;
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (in_string && symbol == '\\') ++at;
    if (symbol == '"') in_string = !in_string;
    if (in_string || symbol == ' ') continue;
    // The parser's errors quote the white space before them, at eight bytes for each of these.
    if (symbol == '\n' || symbol == '\t' || symbol == '\r') text[at] = ' ';
    const bool opens = symbol == '{' || symbol == '[';
    if (symbol == '}' || symbol == ']') --depth;
    if (opens && ++depth > kMaxNesting) fail_as_too_deep(place_at(at));
    if ((opens || symbol == ',') && ++values > kMostJsonValues)
      fail_over_limit(place_at(at), kMostJsonValues, "JSON values", "remove some");
    if (symbol == '{' && objects != nullptr) objects->push_back(at);
  }
  return text;
}

}  // namespace grotto
