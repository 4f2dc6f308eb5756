#pragma once

#include <memory>
#include <optional>
#include <string>

#include "net/address.hpp"
#include "run/run.hpp"

namespace grotto::instance {

// Serves a run on a thread of its own, until it is destroyed, and then tells the guests. The host's own
// player joins as any guest does, so that no menu of theirs can hold the others up.
class Host {
 public:
  // Throws InputError if it cannot listen.
  Host(Run run, const std::optional<TcpAddress>& listen);
  ~Host();

  const std::string& id() const;
  // ADDRESS:PORT as it was bound; empty without TCP.
  const std::string& tcp_address() const;
  // For Run::set_players.
  std::vector<std::string> players() const;

 private:
  class Server;
  std::unique_ptr<Server> server_;
};

}  // namespace grotto::instance
