#include "gp/commands/instances.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/levels.hpp"
#include "cli/program_names.hpp"
#include "gp/commands/flags.hpp"

namespace grotto {

void print_instances(const Arguments& arguments) {
  arguments.allow_only({}, "instances");
  const std::vector<instance::Listing> running = instance::running_instances();
  for (const instance::Listing& listing : running)
    fmt::print("{}  {}\n", printable(listing.id), printable(listing.title));
  if (running.empty())
    fmt::print(stderr, "{}\n", as_installed("You have no instance running; gp host LEVEL starts one."));
}

Joining joining_from(const Arguments& arguments) {
  if (arguments.words.size() != 2)
    throw InputError(Place::whole("gp join"), "give the one id that the host shows, as in: gp join ID");
  Joining joining{{arguments.words[1], std::nullopt, {}, !has_terminal()}};
  if (const auto at = arguments.text(kAtFlag)) joining.invitation.at = instance::parse_address(*at, "--at");
  if (joining.invitation.only_asking) const instance::Guest refused(joining.invitation);
  return joining;
}

}  // namespace grotto
