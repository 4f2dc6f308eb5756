#include "storage/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/encoding/text_file.hpp"

namespace grotto {
namespace {

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  int number() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

std::string last_error() { return std::generic_category().message(errno); }

std::string read_all(int descriptor, const std::string& name) {
  std::string bytes;
  if (struct stat status{}; ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
    check_file_size(to_index(status.st_size), name);
    bytes.reserve(to_index(status.st_size));
  }
  std::array<char, 65536> chunk{};
  while (true) {
    const ssize_t count = ::read(descriptor, chunk.data(), chunk.size());
    if (count == 0) return bytes;
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) throw InputError(Place::whole(name), "cannot read it: " + last_error());
    check_file_size(bytes.size() + to_index(count), name);
    bytes.append(chunk.data(), to_index(count));
  }
}

bool write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = ::write(descriptor, content.data(), content.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) content.remove_prefix(to_index(count));
  }
  return true;
}

[[noreturn]] void fail_to_write(const Path& path, std::string_view cause) {
  throw InputError(Place::whole(path.string()),
                   fmt::format("cannot write it: {}; nothing was changed", cause));
}

// Waits until no other program holds the file. False if it has been renamed or removed meanwhile.
bool lock_in_place(int descriptor, const Path& path) {
  while (::flock(descriptor, LOCK_EX) != 0 && errno == EINTR) {
  }
  struct stat held {};
  struct stat named {};
  return ::fstat(descriptor, &held) == 0 && ::lstat(path.c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

// A new, locked file, or -1. A lock dies with its program, so one that is there unlocked was left by a
// killed write, and is removed.
int claim_temporary(const Path& path) {
  while (true) {
    Descriptor made(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (made.number() >= 0) {
      if (lock_in_place(made.number(), path)) return made.release();
      continue;
    }
    if (errno != EEXIST) return -1;
    const Descriptor found(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC));
    const bool is_stale = found.number() >= 0 ? lock_in_place(found.number(), path) : errno != ENOENT;
    if (is_stale && ::unlink(path.c_str()) != 0 && errno != ENOENT) return -1;
  }
}

// Where the path's symbolic links lead, even if nothing is there yet.
Path behind_links(const Path& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  Path target = std::filesystem::absolute(path, error);
  for (int followed = 0; !error && followed < kMostLinks; ++followed) {
    target = std::filesystem::weakly_canonical(target, error);
    if (error) break;
    if (std::error_code missing; !std::filesystem::is_symlink(target, missing)) return target;
    target = target.parent_path() / std::filesystem::read_symlink(target, error);
  }
  fail_to_write(path, error ? error.message() : "its links lead in a circle");
}

void copy_owner_and_mode(const Path& model, int descriptor) {
  struct stat status {};
  if (::stat(model.c_str(), &status) != 0) return;
  // Only root may give a file away, but a member may give it to a group.
  for (const uid_t owner : {status.st_uid, ::geteuid()}) {
    if (::fchown(descriptor, owner, status.st_gid) == 0) break;
  }
  ::fchmod(descriptor, status.st_mode & 07777U);
}

// The file gets the owner and mode of `model`, if that exists.
void replace_file(const Path& path, std::string_view content, const Path& model,
                  const std::function<void()>& when_ready) {
  const Path target = behind_links(path);
  std::error_code error;
  std::filesystem::create_directories(target.parent_path(), error);
  if (error) fail_to_write(path, error.message());

  struct stat old {};
  const bool replaces = ::stat(target.c_str(), &old) == 0;
  if (replaces && !S_ISREG(old.st_mode)) fail_to_write(path, "it is not an ordinary file");
  if (replaces && ::access(target.c_str(), W_OK) != 0) fail_to_write(path, last_error());

  // One name for each target, so that killed writes cannot pile up.
  const Path temporary =
      target.parent_path() / fmt::format(".grotto-{}.tmp", target.filename().string().substr(0, 200));
  const Descriptor file(claim_temporary(temporary));
  if (file.number() < 0) fail_to_write(path, last_error());
  copy_owner_and_mode(model, file.number());
  try {
    if (!write_all(file.number(), content) || ::fsync(file.number()) != 0) fail_to_write(path, last_error());
    if (when_ready) when_ready();
    if (::rename(temporary.c_str(), target.c_str()) != 0) fail_to_write(path, last_error());
  } catch (...) {
    ::unlink(temporary.c_str());
    throw;
  }
  // So that the rename outlasts a power cut. Some file systems cannot, and the file is in place all the same.
  const Descriptor folder(::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (folder.number() >= 0) ::fsync(folder.number());
}

}  // namespace

std::string read_bytes(const Path& path) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (file.number() < 0) throw InputError(Place::whole(path.string()), "cannot open it: " + last_error());
  return read_all(file.number(), path.string());
}

std::string read_text(const Path& path) { return TextFile(on_disk(path)).text(); }

std::string read_text(const Path& path, Warnings& warnings) {
  TextFile file(on_disk(path));
  file.warn(warnings);
  return std::move(file).text();
}

std::string read_standard_input() {
  const std::string name = "standard input";
  return TextFile(read_all(STDIN_FILENO, name), name).text();
}

void write_atomically(const Path& path, std::string_view content, const std::function<void()>& when_ready) {
  replace_file(path, content, path, when_ready);
}

void keep_backup(const Path& path) {
  const Path backup = path.string() + ".bak";
  // The user never named this file, so a link that came with a stranger's game must not be written through.
  std::error_code ignored;
  if (std::filesystem::is_symlink(backup, ignored) && !std::filesystem::remove(backup, ignored))
    throw InputError(Place::whole(backup.string()), "it is a link; remove it, so that a backup can be kept");
  replace_file(backup, read_bytes(path), path, {});
}

bool is_file(const Path& path) {
  std::error_code unreadable;
  return std::filesystem::is_regular_file(path, unreadable);
}

}  // namespace grotto
