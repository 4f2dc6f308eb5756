#include "cli/program_names.hpp"

#include "cli/places.hpp"

namespace grotto {
namespace {

constexpr std::string_view kPackagePrefix = "grotto-";

bool begins_command(std::string_view text, std::size_t at) {
  const bool begins_word = at == 0 || std::string_view(" (\n").find(text[at - 1]) != std::string_view::npos;
  return begins_word && (text.substr(at, 3) == "gc " || text.substr(at, 3) == "gp ");
}

}  // namespace

std::string as_installed(std::string_view text) {
  if (!own_program().filename().string().starts_with(kPackagePrefix)) return std::string(text);
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (begins_command(text, at)) result += kPackagePrefix;
    result += text[at];
  }
  return result;
}

}  // namespace grotto
