#include "storage/store_file.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "storage/store_tables.hpp"

namespace grotto {
namespace {

// Only a writer holds up a read, and rarely for long. A write is held up by readers too, and need not wait.
constexpr std::chrono::milliseconds kPatienceToRead{1500};
constexpr std::chrono::milliseconds kPatienceToWrite{100};

// By ticket, which is the order that they were made in.
using WaitingFiles = std::map<std::int64_t, Path>;

WaitingFiles waiting_in(const Path& folder) {
  WaitingFiles files;
  std::error_code none;
  for (const auto& entry : std::filesystem::directory_iterator(folder, none)) {
    const std::int64_t ticket = parse_integer(entry.path().stem().string()).value_or(0);
    if (ticket > kFirstTicket && ticket < kLastTicket && entry.path().extension() == ".json")
      files[ticket] = entry.path();
  }
  return files;
}

// It rises by chance, so that two programs do not choose the same.
std::int64_t ticket_after(const WaitingFiles& files) {
  return (files.empty() ? kFirstTicket : files.rbegin()->first) +
         Database::scratch({}).query("SELECT 1 + (random() & 0xFFFFFFFFFF)").at(0).at(0).number;
}

enum class RowIds : std::uint8_t { Lasting, Tickets };

void merge_waiting(Database& database, const WaitingFiles& files, RowIds ids) {
  for (const auto& [ticket, file] : files) {
    // A file outlives its merging for a moment, or for good if the program is killed.
    if (is_merged(database, ticket)) continue;
    Place place = Place::whole(file.string());
    try {
      const auto change =
          nlohmann::json::parse(bounded_json(read_bytes(file), [&](std::size_t) { return place; }));
      note_merged(database, ticket, apply_change(database, change, ids == RowIds::Tickets ? ticket : 0));
    } catch (const nlohmann::json::exception&) {
      throw DatabaseError(place,
                          "this waiting save or score is damaged; delete the file to reach the others");
    } catch (const InputError&) {
      // Another program may have merged it since the copy was made.
      if (ids == RowIds::Lasting || is_file(file)) throw;
    }
  }
}

}  // namespace

bool StoreFile::exists() const {
  std::error_code error;
  const bool is_there = std::filesystem::exists(std::filesystem::status(path(), error));
  if (error && error != std::errc::no_such_file_or_directory)
    throw DatabaseError(Place::whole(path().string()),
                        "cannot reach the scores and saves: " + error.message());
  return is_there;
}

Database StoreFile::read() const {
  if (exists() && waiting_in(waiting_folder()).empty()) {
    Database database(path(), kPatienceToRead);
    if (is_current(database)) return database;
  }
  return copy();
}

Database StoreFile::copy() const {
  const WaitingFiles files = waiting_in(waiting_folder());
  Database copy = Database::scratch(path());
  if (exists()) {
    Database original(path(), kPatienceToRead);
    // Its first read takes the lock, and reports one that cannot be had.
    original.query("BEGIN");
    is_current(original);
    copy.copy_from(original);
  }
  make_current(copy);
  merge_waiting(copy, files, RowIds::Tickets);
  return copy;
}

std::int64_t StoreFile::write_now(const nlohmann::json& change) const {
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (error)
    throw DatabaseError(Place::whole(folder_.string()), "cannot make the folder: " + error.message());
  Database database(path(), kPatienceToWrite);
  // Spilling a large change early would wait for the readers again at each page.
  database.query("PRAGMA cache_spill = OFF");
  WaitingFiles files;
  std::int64_t id = 0;
  database.transaction([&] {
    make_current(database);
    files = waiting_in(waiting_folder());
    merge_waiting(database, files, RowIds::Lasting);
    id = apply_change(database, change, 0);
  });
  for (const auto& [ticket, file] : files) std::filesystem::remove(file, error);
  return id;
}

std::int64_t StoreFile::write(const nlohmann::json& change) const {
  try {
    return write_now(change);
  } catch (const DatabaseBusy&) {
    const std::string text = change.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    if (text.size() > kMaxFileBytes) throw;
    const std::int64_t ticket = ticket_after(waiting_in(waiting_folder()));
    write_atomically(waiting_folder() / fmt::format("{}.json", ticket), text);
    return ticket;
  }
}

void StoreFile::catch_up() const {
  try {
    if (!waiting_in(waiting_folder()).empty()) write_now(nlohmann::json::object());
  } catch (const InputError&) {
    // They are safe where they are.
  }
}

}  // namespace grotto
