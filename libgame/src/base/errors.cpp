#include "base/errors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace grotto {
namespace {

// Repeats and excused errors take time too, though they are not listed.
constexpr std::size_t kMostFailures = 1000;

// Rules read a name in any case and with `_` for a space, but `B` and `b` are two glyphs.
std::string excuse_key(std::string_view name) {
  std::string key = name.size() == 1 ? std::string(name) : lowercase(name);
  std::replace(key.begin(), key.end(), ' ', '_');
  return key;
}

auto position_of(const Place& place) { return std::pair(place.line, place.column); }

}  // namespace

struct Errors::List {
  struct Entry {
    Diagnostic diagnostic;
    std::vector<std::string> names;
  };
  using Excuses = std::map<std::string, std::optional<Diagnostic>>;

  Excuses::const_iterator excuse_for(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
      if (const auto found = excuses.find(excuse_key(name)); found != excuses.end()) return found;
    }
    return names.empty() ? excuses.end() : excuses.find("");
  }

  void note(Entry entry) {
    if (const auto excuse = excuse_for(entry.names); excuse != excuses.end()) {
      const std::optional<Diagnostic>& cause = excuse->second;
      if (!cause) {
        if (!hidden) hidden = std::move(entry.diagnostic);
        return;
      }
      entry = {*cause, {}};
    }
    const auto is_same = [&](const Entry& other) { return other.diagnostic == entry.diagnostic; };
    if (entries.size() <= kMostErrors && std::none_of(entries.begin(), entries.end(), is_same))
      entries.push_back(std::move(entry));
  }

  std::vector<Entry> entries;
  // The empty name stands for all.
  Excuses excuses;
  // The first excused error. It is reported if no other is, so that no read fails without a word.
  std::optional<Diagnostic> hidden;
  std::size_t count = 0;
  bool is_stopped = false;
};

Errors Errors::with_list() {
  Errors errors;
  errors.list_ = std::make_shared<List>();
  return errors;
}

void Errors::add(const InputError& error) const {
  const bool is_limit = dynamic_cast<const LimitError*>(&error) != nullptr;
  if (!list_ && is_limit) throw LimitError(error.diagnostics());
  if (!list_) throw InputError(error.diagnostics());
  if (!list_->is_stopped) {
    const auto* const named = dynamic_cast<const NameError*>(&error);
    ++list_->count;
    for (const Diagnostic& diagnostic : error.diagnostics())
      list_->note({diagnostic, named != nullptr ? named->names() : std::vector<std::string>()});
    list_->is_stopped = is_limit || list_->entries.size() > kMostErrors || list_->count > kMostFailures;
  }
  if (list_->is_stopped) raise();
}

void Errors::excuse(std::string_view name, const std::optional<Diagnostic>& cause) const {
  if (!list_ || !list_->excuses.emplace(excuse_key(name), cause).second) return;
  const auto is_affected = [&](const List::Entry& entry) {
    return list_->excuse_for(entry.names) != list_->excuses.end();
  };
  if (std::none_of(list_->entries.begin(), list_->entries.end(), is_affected)) return;
  for (List::Entry& entry : std::exchange(list_->entries, {})) list_->note(std::move(entry));
}

bool Errors::is_excused(std::string_view name) const {
  return list_ && list_->excuses.contains(excuse_key(name));
}

std::size_t Errors::count() const { return list_ ? list_->count : 0; }

bool Errors::any_within(const Place& first, const Place& last) const {
  return list_ && std::any_of(list_->entries.begin(), list_->entries.end(), [&](const List::Entry& entry) {
           const Place& place = entry.diagnostic.place;
           return position_of(first) <= position_of(place) && position_of(place) <= position_of(last) &&
                  place.file == first.file;
         });
}

void Errors::raise() const {
  std::vector<Diagnostic> all;
  // Files keep the order in which their first errors were found.
  std::map<std::string, std::size_t> files;
  for (const List::Entry& entry : list_->entries) {
    files.emplace(entry.diagnostic.place.file, files.size());
    all.push_back(entry.diagnostic);
  }
  if (const std::optional<Diagnostic>& hidden = list_->hidden; all.empty() && hidden) all.push_back(*hidden);
  std::stable_sort(all.begin(), all.end(), [&](const Diagnostic& a, const Diagnostic& b) {
    return std::pair(files[a.place.file], position_of(a.place)) <
           std::pair(files[b.place.file], position_of(b.place));
  });
  if (all.size() > kMostErrors)
    all.back() = {Severity::Error, all.back().place,
                  fmt::format("reading stops after {} errors", kMostErrors),
                  "mend those, and try again to see the rest"};
  if (list_->is_stopped) throw LimitError(std::move(all));
  throw InputError(std::move(all));
}

}  // namespace grotto
