#include "gp/commands/progress_files.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "cli/places.hpp"
#include "gp/commands/flags.hpp"
#include "play/progress/progress_file.hpp"
#include "storage/disk_store.hpp"

namespace grotto {

bool asks_for_progress_file(const Arguments& arguments) {
  return arguments.has(kExportFlag) || arguments.has(kImportFlag);
}

void move_progress(const Game* level, const Arguments& arguments) {
  arguments.allow_only({kExportFlag, kImportFlag}, "a file of progress");
  DiskStore store(data_folder());
  Records records(store, {});
  if (const std::optional<std::string> file = arguments.text(kImportFlag)) {
    const std::size_t changed = import_progress(records, read_text(*file), Place::whole(*file), level);
    fmt::print("{} {}\n", changed > 0 ? "Added the progress in" : "You already have all the progress in",
               printable(*file));
  }
  if (const std::optional<std::string> file = arguments.text(kExportFlag)) {
    if (extension_of(*file) != ".json")
      throw InputError(
          Place::whole("--export-progress"),
          fmt::format("'{}' must end in .json, so that no level is written over", excerpt(*file)));
    write_atomically(*file, export_progress(records, level));
    fmt::print("Wrote {}\n", printable(*file));
  }
}

}  // namespace grotto
