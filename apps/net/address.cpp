#include "net/address.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <random>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "net/link.hpp"

namespace grotto::instance {
namespace {

constexpr std::size_t kLongestId = 40;

// Not the data folder: a socket's path must be short, and should not outlast a restart.
Path socket_folder() {
  const char* runtime = std::getenv("XDG_RUNTIME_DIR");
  Path folder = runtime != nullptr && *runtime != 0 ? Path(runtime) / "grotto"
                                                    : Path(fmt::format("/tmp/grotto-{}", ::getuid()));
  ::mkdir(folder.c_str(), S_IRWXU);
  struct stat found {};
  if (::lstat(folder.c_str(), &found) != 0 || !S_ISDIR(found.st_mode) || found.st_uid != ::getuid() ||
      (found.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
    throw InputError(Place::whole(folder.string()),
                     "instances need a folder here that is yours alone; remove it, or set XDG_RUNTIME_DIR");
  }
  return folder;
}

}  // namespace

std::string fresh_id() {
  constexpr std::string_view kLetters = "abcdefghijkmnpqrstuvwxyz23456789";
  std::random_device source;
  std::string id;
  for (int count = 0; count < 16; ++count) {
    if (count > 0 && count % 4 == 0) id += '-';
    id += kLetters[source() % kLetters.size()];
  }
  return id;
}

void check_id(const std::string& id) {
  const bool is_plain =
      lowercase(id).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
  if (id.empty() || id.size() > kLongestId || !is_plain) {
    throw InputError(
        Place::whole(id),
        "this is no instance id: an id is up to 40 letters, digits and hyphens, as gp host shows it");
  }
}

Path socket_path(const std::string& id) { return socket_folder() / (id + ".sock"); }

Path title_path(const std::string& id) { return socket_folder() / (id + ".title"); }

TcpAddress parse_address(const std::string& text, const std::string& flag) {
  const std::size_t colon = text.rfind(':');
  const std::int64_t port =
      colon == std::string::npos ? -1 : parse_integer(text.substr(colon + 1)).value_or(-1);
  if (colon == 0 || port < 0 || port > 65535)
    throw InputError(Place::whole(flag),
                     fmt::format("expected ADDRESS:PORT, such as 127.0.0.1:7777, not '{}'", excerpt(text)));
  const bool is_bracketed = text.front() == '[' && text[colon - 1] == ']';
  return {is_bracketed ? text.substr(1, colon - 2) : text.substr(0, colon), std::to_string(port)};
}

std::vector<Listing> running_instances() {
  std::vector<Listing> found;
  for (const auto& entry : std::filesystem::directory_iterator(socket_folder())) {
    if (entry.path().extension() != ".sock") continue;
    const std::string id = entry.path().stem().string();
    asio::io_context context;
    asio::local::stream_protocol::socket socket(context);
    ErrorCode error;
    socket.connect(entry.path().string(), error);
    if (!error) found.push_back({id, is_file(title_path(id)) ? read_text(title_path(id)) : ""});
    if (error != asio::error::connection_refused) continue;
    std::error_code ignored;
    for (const Path& file : {entry.path(), title_path(id)}) std::filesystem::remove(file, ignored);
  }
  std::sort(found.begin(), found.end(), [](const Listing& a, const Listing& b) { return a.id < b.id; });
  return found;
}

}  // namespace grotto::instance
