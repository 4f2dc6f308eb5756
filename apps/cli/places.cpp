#include "cli/places.hpp"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

namespace grotto {
namespace {

Path from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? Path() : Path(value);
}

Path home_folder() {
  if (Path home = from_environment("HOME"); !home.empty()) return home;
  const passwd* user = ::getpwuid(::getuid());
  return user == nullptr ? "." : user->pw_dir;
}

// A folder that is there keeps its mode. One that cannot be made is reported by the first write to it.
Path private_folder(const Path& folder) {
  Path made;
  for (const Path& name : folder) ::mkdir((made /= name).c_str(), S_IRWXU);
  return folder;
}

Path xdg_folder(const char* variable, const Path& under_home) {
  const Path named = from_environment(variable);
  return private_folder((named.is_absolute() ? named : home_folder() / under_home) / "grotto");
}

}  // namespace

Path own_program() {
  std::error_code unknown;
  return std::filesystem::read_symlink("/proc/self/exe", unknown);
}

Path shipped_folder() { return own_program().parent_path().parent_path() / "share" / "grotto"; }

bool is_shipped(const Path& file) {
  return std::filesystem::absolute(file).lexically_normal().string().starts_with(shipped_folder().string() +
                                                                                 "/");
}

Path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

Path drafts_folder() { return private_folder(data_folder() / "drafts"); }

Path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

Path place_for(const Path& name) {
  if (name.has_parent_path() || is_file(name)) return name;
  return (extension_of(name) == ".game" ? "games" : "boards") / name;
}

}  // namespace grotto
