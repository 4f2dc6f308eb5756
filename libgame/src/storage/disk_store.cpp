#include "storage/disk_store.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <random>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "storage/old_tables.hpp"

namespace grotto {
namespace {

constexpr std::int64_t kStoreFormat = 4;

// Only a writer holds up a read, and rarely for long. A write is held up by readers too, and need not wait.
constexpr std::chrono::milliseconds kPatienceToRead{1500};
constexpr std::chrono::milliseconds kPatienceToWrite{100};

// A write that has to wait gets a ticket between these.
constexpr std::int64_t kFirstTicket = std::int64_t{1} << 61U;
constexpr std::int64_t kLastTicket = std::int64_t{1} << 62U;

std::int64_t format_of(Database& database) {
  const std::int64_t format = database.query("PRAGMA user_version").at(0).at(0).number;
  if (format > kStoreFormat) {
    throw DatabaseError(Place::whole(database.file().string()),
                        fmt::format("it is in the newer format {}; update Grotto", format));
  }
  return format;
}

// A file outlives its merging for a moment, or for good if the program is killed.
bool is_merged(Database& database, std::int64_t ticket) {
  return database.has_table("merged") &&
         !database.query("SELECT 1 FROM merged WHERE ticket = ?", {ticket}).empty();
}

void put(Database& database, const Changes& changes) {
  for (const auto& [key, text] : changes) {
    if (text) {
      database.query("INSERT OR REPLACE INTO entries VALUES (?, ?)", {key, *text});
    } else {
      database.query("DELETE FROM entries WHERE key = ?", {key});
    }
  }
}

std::string text_of_waiting(const Changes& changes) {
  nlohmann::json file{{"entries", nlohmann::json::object()}};
  for (const auto& [key, text] : changes)
    file["entries"][key] = text ? nlohmann::json(*text) : nlohmann::json();
  return file.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

bool DiskStore::exists() const {
  std::error_code error;
  const bool is_there = std::filesystem::exists(std::filesystem::status(path(), error));
  if (error && error != std::errc::no_such_file_or_directory)
    throw DatabaseError(Place::whole(path().string()),
                        "cannot reach the scores and saves: " + error.message());
  return is_there;
}

DiskStore::WaitingFiles DiskStore::waiting_files() const {
  WaitingFiles files;
  std::error_code none;
  for (const auto& entry : std::filesystem::directory_iterator(waiting_folder(), none)) {
    const std::int64_t ticket = parse_integer(entry.path().stem().string()).value_or(0);
    if (ticket > kFirstTicket && ticket < kLastTicket && entry.path().extension() == ".json")
      files[ticket] = entry.path();
  }
  return files;
}

const Changes& DiskStore::unmerged(Database& database, const WaitingFiles& files) {
  const std::int64_t format = format_of(database);
  std::error_code missing;
  const std::pair state(std::filesystem::last_write_time(path(), missing), files);
  if (format < kStoreFormat && unmerged_as_of_ == state) return unmerged_;
  OldTables old = format < kStoreFormat ? OldTables(database) : OldTables();
  Changes later;
  for (const auto& [ticket, file] : files) {
    if (is_merged(database, ticket)) continue;
    Place place = Place::whole(file.string());
    try {
      const auto change =
          nlohmann::json::parse(bounded_json(read_bytes(file), [&](std::size_t) { return place; }));
      if (!change.contains("entries")) {
        old.apply(change, ticket);
        continue;
      }
      for (const auto& [key, text] : change["entries"].items())
        later[key] = text.is_null() ? std::nullopt : std::optional(text.get<std::string>());
    } catch (const nlohmann::json::exception&) {
      throw DatabaseError(place,
                          "this waiting save or score is damaged; delete the file to reach the others");
    }
  }
  later.merge(old.as_entries());
  unmerged_ = std::move(later);
  unmerged_as_of_ = format < kStoreFormat ? std::optional(state) : std::nullopt;
  return unmerged_;
}

Entries DiskStore::select(const std::string& prefix, std::string_view value) {
  const WaitingFiles files = waiting_files();
  Database database = exists() ? Database(path(), kPatienceToRead) : Database::scratch(path());
  // Nobody can merge a file from here on, so each is either in the table or still there to be read.
  database.query("BEGIN");
  Entries found;
  if (format_of(database) == kStoreFormat) {
    // No byte of a key is this high.
    const std::string end = prefix + "\xFF";
    for (Database::Row& row : database.query(
             fmt::format("SELECT key, {} FROM entries WHERE key >= ? AND key < ?", value), {prefix, end}))
      found.emplace(std::move(row[0].text), std::move(row[1].text));
  }
  apply_changes(found, unmerged(database, files), prefix);
  return found;
}

std::vector<std::string> DiskStore::keys(const std::string& prefix) {
  std::vector<std::string> found;
  for (const auto& [key, nothing] : select(prefix, "''")) found.push_back(key);
  return found;
}

void DiskStore::write_now(const Changes& changes) {
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error)
    throw DatabaseError(Place::whole(folder_.string()), "cannot make the folder: " + error.message());
  Database database(path(), kPatienceToWrite);
  // Spilling a large change early would wait for the readers again at each page.
  database.query("PRAGMA cache_spill = OFF");
  WaitingFiles files;
  database.transaction([&] {
    files = waiting_files();
    const Changes& earlier = unmerged(database, files);
    if (format_of(database) < kStoreFormat) {
      OldTables::drop(database);
      database.query("CREATE TABLE entries (key TEXT PRIMARY KEY, text TEXT NOT NULL)");
      database.query("CREATE TABLE IF NOT EXISTS merged (ticket INTEGER PRIMARY KEY, id INTEGER NOT NULL)");
      database.query(fmt::format("PRAGMA user_version = {}", kStoreFormat));
    }
    put(database, earlier);
    for (const auto& [ticket, file] : files)
      database.query("INSERT OR IGNORE INTO merged VALUES (?, 0)", {ticket});
    put(database, changes);
  });
  for (const auto& [ticket, file] : files) std::filesystem::remove(file, error);
}

void DiskStore::write(const Changes& changes) {
  try {
    write_now(changes);
  } catch (const DatabaseBusy&) {
    const std::string text = text_of_waiting(changes);
    if (text.size() > kMaxFileBytes) throw;
    // It rises by chance, so that two programs do not choose the same.
    const WaitingFiles files = waiting_files();
    const std::int64_t ticket =
        (files.empty() ? kFirstTicket : files.rbegin()->first) +
        Database::scratch({}).query("SELECT 1 + (random() & 0xFFFFFFFFFF)").at(0).at(0).number;
    write_atomically(waiting_folder() / fmt::format("{}.json", ticket), text);
  }
}

void DiskStore::catch_up() {
  try {
    if (!waiting_files().empty()) write_now({});
  } catch (const InputError&) {
    // They are safe where they are.
  }
}

std::int64_t DiskStore::stamp() {
  const auto now = std::chrono::duration_cast<std::chrono::microseconds>(now_().time_since_epoch());
  // The last digits keep two programs apart.
  constexpr std::int64_t kSpread = 1000;
  const std::int64_t chance = std::random_device{}() % kSpread;
  return last_stamp_ = std::max(last_stamp_ + 1, now.count() / kSpread * kSpread + chance);
}

}  // namespace grotto
