#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "net/address.hpp"
#include "run/run.hpp"

namespace grotto::instance {

struct Invitation {
  std::string id;
  // Without it, the instance is on this machine.
  std::optional<TcpAddress> at;
  // A player who returns under the same name gets the same hero.
  std::string name;
  // Only to hear whether the id is right, with no hero made.
  bool only_asking = false;
};

// A copy of a host's run that follows its steps.
class Guest {
 public:
  // Throws InputError, naming the id, if the host cannot be reached or refuses.
  explicit Guest(const Invitation& invitation);
  ~Guest();

  // Always the same object. Only the host should make it step.
  Run& run();
  std::size_t hero() const;

  void send(Action action);
  // Plays the host's next step, or takes the state anew after drifting. False if nothing came in that time.
  bool follow(std::chrono::milliseconds patience = {});
  // Why there will be no more steps, once all that came have been played.
  std::optional<std::string> ending() const;

 private:
  class Client;
  std::unique_ptr<Client> client_;
};

}  // namespace grotto::instance
