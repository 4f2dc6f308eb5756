#pragma once

#include <optional>
#include <string>
#include <vector>

#include "storage/files.hpp"

// How instances are named and found.

namespace grotto::instance {

// Eighty random bits, as four groups of letters and digits.
std::string fresh_id();
// Throws InputError unless it is letters, digits and hyphens.
void check_id(const std::string& id);

// In a folder that only this user can enter. Throws InputError if it cannot be had.
Path socket_path(const std::string& id);
Path title_path(const std::string& id);

struct TcpAddress {
  std::string host;
  std::string port;
};
// From ADDRESS:PORT or [ADDRESS]:PORT. Throws InputError that names the flag.
TcpAddress parse_address(const std::string& text, const std::string& flag);

struct Listing {
  std::string id;
  std::string title;
};
// This user's running instances. It clears away what killed hosts have left behind.
std::vector<Listing> running_instances();

}  // namespace grotto::instance
