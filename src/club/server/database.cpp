#include "server/database.hpp"

#include <sqlite3.h>

#include <stdexcept>

namespace ttt::club {
namespace {

// Times are seconds since 1970. Where a match belongs to no tournament, that column is zero.
constexpr const char* schema = R"(
  BEGIN;
  CREATE TABLE members (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,                        -- As it was first given.
    key TEXT NOT NULL UNIQUE,                  -- The same for all forms of the name.
    pin TEXT NOT NULL DEFAULT '',              -- libsodium's hash. Empty until one is chosen.
    is_pin_temporary INTEGER NOT NULL DEFAULT 0,
    is_removed INTEGER NOT NULL DEFAULT 0,
    wrong_pins INTEGER NOT NULL DEFAULT 0,     -- Since the last right one.
    last_wrong_pin INTEGER NOT NULL DEFAULT 0,
    origin TEXT NOT NULL DEFAULT '',           -- Where the name was taken from. It is not kept long.
    joined INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    terms TEXT NOT NULL,
    ends INTEGER NOT NULL);
  CREATE TABLE entries (
    tournament INTEGER NOT NULL REFERENCES tournaments,
    member INTEGER NOT NULL REFERENCES members,
    PRIMARY KEY (tournament, member));
  CREATE TABLE matches (
    id INTEGER PRIMARY KEY,                    -- Its record is matches/ID.ttt.
    x INTEGER NOT NULL REFERENCES members,
    o INTEGER NOT NULL REFERENCES members,
    tournament INTEGER NOT NULL,
    x_wins INTEGER NOT NULL DEFAULT 0,
    o_wins INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0,
    is_settled INTEGER NOT NULL DEFAULT 0);    -- Until then its record may be ahead of this row.
  CREATE INDEX matches_of_x ON matches (x, tournament);
  CREATE INDEX matches_of_o ON matches (o, tournament);
  CREATE INDEX matches_of_tournament ON matches (tournament);
  PRAGMA user_version = 1;
  COMMIT;
)";

}  // namespace

Database::Database(const std::filesystem::path& file) : handle_{nullptr, sqlite3_close} {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(file.c_str(), &opened);
  handle_.reset(opened);
  check(status);
  sqlite3_busy_timeout(opened, 1000);  // Someone may be making a backup.
  const auto version = run("PRAGMA user_version").at(0).number(0);
  if (version > schema_version) {
    throw std::runtime_error{"its database is from a later release of ttt"};
  }
  // With a write-ahead log, a change survives a kill at once, and no move waits for the disk.
  run("PRAGMA journal_mode = WAL");
  run("PRAGMA synchronous = NORMAL");
  if (version == 0) {
    check(sqlite3_exec(opened, schema, nullptr, nullptr, nullptr));
  }
}

std::vector<Row> Database::run_with(const char* statement, const std::vector<std::string>& values) {
  sqlite3_stmt* prepared = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), statement, -1, &prepared, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner{prepared, sqlite3_finalize};
  // Text that meets a column of integers is taken as a number.
  for (int place = 0; const std::string& value : values) {
    check(sqlite3_bind_text(prepared, ++place, value.data(), static_cast<int>(value.size()),
                            nullptr));
  }
  std::vector<Row> rows;
  int status = sqlite3_step(prepared);
  for (; status == SQLITE_ROW; status = sqlite3_step(prepared)) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
      const auto* bytes = static_cast<const char*>(sqlite3_column_blob(prepared, column));
      row.columns.emplace_back(std::string_view{
          bytes, static_cast<std::size_t>(sqlite3_column_bytes(prepared, column))});
    }
  }
  check(status == SQLITE_DONE ? SQLITE_OK : status);
  return rows;
}

void Database::check(int status) const {
  if (status != SQLITE_OK) {
    throw std::runtime_error{text::format("its database says: {}", sqlite3_errmsg(handle_.get()))};
  }
}

}  // namespace ttt::club
