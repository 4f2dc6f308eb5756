#include "gp/commands/agent.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "base/input_budget.hpp"
#include "base/text.hpp"
#include "gp/commands/headless.hpp"
#include "run/state_json.hpp"

namespace grotto {
namespace {

constexpr std::size_t kLongestLine = 4096;

// Keeps only the start of an overlong line, so that no input can exhaust memory.
std::optional<std::string> read_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() <= kLongestLine) line += static_cast<char>(byte);
  }
  return line;
}

void answer(std::string_view line) {
  fmt::print("{}\n", line);
  std::fflush(stdout);
}

std::shared_ptr<const Campaign> reseeded(const Campaign& campaign, std::string_view seed,
                                         const Place& place) {
  Overrides settings = campaign.overrides();
  settings.parse(&Settings::seed, seed, place);
  const std::optional<Endless>& endless = campaign.game().endless;
  return std::make_shared<const Campaign>(
      endless ? campaign.game().reseeded(printable(seed)) : campaign.game(), settings, campaign.setup());
}

void obey(Run& run, std::string_view line, const Place& place) {
  if (line.size() > kLongestLine)
    fail_over_limit(place, kLongestLine, "bytes in a line", "send one move a line");
  std::string_view rest = trim(line);
  const std::string_view word = take_until(rest, ' ');
  if (word == "undo" && rest.empty()) {
    run.undo();
  } else if (word == "reset") {
    run = Run(rest.empty() ? run.shared_campaign() : reseeded(run.campaign(), trim(rest), place));
  } else if (const PartyMoves moves =
                 parse_party_moves(line, run.campaign().setup().party, run.campaign().catalog(), place);
             moves.size() == 1) {
    run.play(moves.front());
  } else {
    throw InputError(place, "expected one move, undo, or reset with an optional seed");
  }
}

}  // namespace

void serve_agent(const std::shared_ptr<const Campaign>& campaign, const Arguments& arguments) {
  Run run(campaign);
  answer(state_json(run.campaign(), run.state()));
  Place place{"standard input"};
  for (auto line = read_line(); line && std::ferror(stdout) == 0; line = read_line(), ++place.line) {
    try {
      obey(run, line->starts_with("\xEF\xBB\xBF") ? line->substr(3) : *line, place);
      answer(state_json(run.campaign(), run.state()));
    } catch (const InputError& error) {
      answer(fmt::format(R"({{"error": {}}})", nlohmann::json(error.what()).dump()));
    }
  }
  record_if_asked(run, arguments);
}

}  // namespace grotto
