#include "formats/torchlight/library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>

#include "base/text.hpp"

namespace grotto {

DatLibrary::DatLibrary(std::string_view text, SourceFile file, Warnings& warnings)
    : file_(std::move(file)), warnings_(warnings) {
  add(text, file_.path());
}

void DatLibrary::add(std::string_view text, const Path& file) {
  input_budget_.spend_bytes(text.size(), {file.string()});
  if (file != file_.path())
    input_budget_.spend_values(to_index(std::count(text.begin(), text.end(), '\n')), {file.string()});
  std::vector<DatSection> sections = parse_dat(text, file.string());
  auto& named = named_[file];
  for (DatSection& parsed : sections) {
    const DatSection& section = sections_.emplace_back(std::move(parsed));
    if (const DatValue* name = section.find("NAME"))
      named.emplace(std::pair(section.name, lowercase(dat_plain_text(name->text))), &section);
  }
}

const DatSection& DatLibrary::main_dungeon() const {
  const auto found = std::find_if(sections_.begin(), sections_.end(),
                                  [](const DatSection& section) { return section.name == "DUNGEON"; });
  if (found != sections_.end()) return *found;
  if (sections_.empty())
    throw InputError({file_.string()}, "this .dat file is empty; begin it with [DUNGEON]");
  const DatSection& first = sections_.front();
  throw InputError(
      first.place,
      first.name == "SPAWNCLASS"
          ? "there is no [DUNGEON] here; name the dungeon's file, and its spawn classes are found beside it"
          : fmt::format("there is no [DUNGEON] here, only [{}]; a dungeon's file begins with [DUNGEON]",
                        excerpt(first.name)));
}

const DatSection* DatLibrary::find_in(const Path& file, std::string_view section,
                                      std::string_view name) const {
  const auto& named = named_.at(file);
  const auto found = named.find({std::string(section), lowercase(dat_plain_text(name))});
  return found == named.end() ? nullptr : found->second;
}

const DatSection* DatLibrary::find(std::string_view section, std::string_view name) {
  if (const DatSection* own = find_in(file_.path(), section, name)) return own;
  if (!neighbours_) neighbours_.emplace(file_);
  std::exception_ptr fault;
  for (const Path& file : neighbours_->files_naming(section, name)) {
    try {
      if (!named_.contains(file)) add(neighbours_->read(file), file);
      if (const DatSection* found = find_in(file, section, name)) return found;
    } catch (const InputError&) {
      if (!fault) fault = std::current_exception();
    }
  }
  if (fault) std::rethrow_exception(fault);
  return nullptr;
}

double DatLibrary::number(const DatValue& value, double least, double most) {
  const double given = dat_number(value);
  const double held = std::clamp(given, least, most);
  if (held != given) {
    warn(value.place, fmt::format("{} runs from {} to {}, so {} counts as {}", value.key, least, most,
                                  excerpt(value.text), held));
  }
  return held;
}

std::optional<DatRange> DatLibrary::range(const DatValue* low, const DatValue* high, double least,
                                          double most) {
  if (low == nullptr && high == nullptr) return std::nullopt;
  const DatValue& first = low != nullptr ? *low : *high;
  const DatValue& second = high != nullptr ? *high : first;
  const DatRange given{number(first, least, most), number(second, least, most)};
  if (given.least <= given.most) return given;
  warn(first.place, fmt::format("the minimum {} ({}) is above the maximum {} ({}); the minimum is used",
                                first.key, excerpt(first.text), second.key, excerpt(second.text)));
  return DatRange{given.least, given.least};
}

void DatLibrary::note_use(const DatSection& section, const std::set<std::string>& known) {
  std::set<std::string_view> seen;
  for (const DatValue& value : section.values) {
    if (!known.contains(value.key)) {
      unknown_keys_.insert(excerpt(value.key));
    } else if (!seen.insert(value.key).second && value.key != "QUEST") {
      warn(value.place, fmt::format("{} is given again; the last one counts", value.key));
    }
  }
  for (const DatSection& inner : section.sections) {
    if (const std::string header = "[" + inner.name + "]"; !known.contains(header))
      unknown_keys_.insert(excerpt(header));
  }
}

void DatLibrary::sum_up() {
  if (!unknown_keys_.empty())
    warn_of_whole(
        fmt::format("these keys are not known, and have no effect: {}", fmt::join(unknown_keys_, ", ")));
  for (const auto& [what, names] : stand_ins_)
    warn_of_whole(fmt::format("built-in stand-ins serve for these {}, which were not found: {}", what,
                              fmt::join(names, ", ")));
}

}  // namespace grotto
