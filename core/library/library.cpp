#include "library/library.hpp"

#include <array>

namespace lens {
namespace {

constexpr std::array kSchema = {
    "CREATE TABLE puzzles (id INTEGER PRIMARY KEY AUTOINCREMENT,"
    " first_seen TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')), last_played TEXT NOT NULL DEFAULT "
    "'',"
    " solved_key TEXT NOT NULL DEFAULT '', as_read_key TEXT NOT NULL DEFAULT '', record TEXT NOT NULL "
    "DEFAULT '')",
    "CREATE INDEX by_last_played ON puzzles (last_played)",
    "CREATE INDEX by_solved_key ON puzzles (solved_key)",
    "CREATE INDEX by_as_read_key ON puzzles (as_read_key)",
    "CREATE TABLE pictures (id INTEGER PRIMARY KEY REFERENCES puzzles ON DELETE CASCADE, jpeg BLOB NOT NULL)",
    "PRAGMA user_version = 1"};

}  // namespace

Library::Library(const std::filesystem::path& file) : database_(file) {
  const auto version = [&] { return std::stoi(database_.run("PRAGMA user_version").at(0).at(0)); };
  if (version() > kSchemaVersion) throw std::runtime_error("a newer Sudoku Lens wrote it");
  // Release 1.1.0 chose a write-ahead log, which does not work on a network file system.
  for (const char* setting :
       {"PRAGMA journal_mode = DELETE", "PRAGMA foreign_keys = ON", "PRAGMA secure_delete = ON"})
    database_.run(setting);
  if (version() > 0) return;
  database_.transact([&] {
    if (version() > 0) return;  // another window was first
    for (const char* statement : kSchema) database_.run(statement);
  });
}

std::vector<PuzzleId> Library::ids() {
  std::vector<PuzzleId> ids;
  for (const Database::Row& row : database_.run("SELECT id FROM puzzles ORDER BY last_played DESC, id DESC"))
    ids.push_back(std::stoll(row[0]));
  return ids;
}

std::optional<PuzzleId> Library::find(const PuzzleKeys& keys) {
  std::vector<Database::Row> rows;
  if (!keys.solved.empty())
    rows =
        database_.run("SELECT id FROM puzzles WHERE solved_key = ? ORDER BY id DESC LIMIT 1", {keys.solved});
  if (rows.empty() && !keys.as_read.empty())
    rows = database_.run("SELECT id FROM puzzles WHERE as_read_key = ? ORDER BY id DESC LIMIT 1",
                         {keys.as_read});
  return rows.empty() ? std::nullopt : std::optional<PuzzleId>(std::stoll(rows[0][0]));
}

std::optional<LibraryEntry> Library::load(PuzzleId id) {
  const auto rows = database_.run("SELECT first_seen, last_played, record FROM puzzles WHERE id = ?", {id});
  if (rows.empty()) return std::nullopt;
  return LibraryEntry{id, rows[0][0], rows[0][1], from_record(rows[0][2])};
}

std::string Library::picture(PuzzleId id) {
  const auto rows = database_.run("SELECT jpeg FROM pictures WHERE id = ?", {id});
  return rows.empty() ? "" : rows[0][0];
}

LibraryEntry Library::save(const KnownEntry& known, SavedPuzzle saved, const PuzzleKeys& keys,
                           std::string_view picture) {
  LibraryEntry entry;
  database_.transact([&] {
    PuzzleId id = known.id;
    const auto rows =
        database_.run("SELECT record FROM puzzles WHERE id = ? AND first_seen = ?", {id, known.first_seen});
    if (rows.empty()) {
      id = std::stoll(database_.run("INSERT INTO puzzles DEFAULT VALUES RETURNING id").at(0).at(0));
    } else if (const std::optional<SavedPuzzle> stored = from_record_if_sound(rows[0][0])) {
      saved.corrections = merged(known.corrections, stored->corrections, saved.corrections);
      saved.seconds = std::max(saved.seconds, stored->seconds);
      for (const auto count : kKindsOfHelp)
        saved.help.*count = std::max(saved.help.*count, stored->help.*count);
      saved.own_name = stored->own_name;
      if (picture.empty()) saved.picture_margin = stored->picture_margin;
    }
    const auto dates = database_
                           .run(
                               "UPDATE puzzles SET last_played = strftime('%Y-%m-%dT%H:%M:%SZ'), solved_key "
                               "= ?2, record = ?4,"
                               " as_read_key = iif(as_read_key = '', ?3, as_read_key) WHERE id = ?1 "
                               "RETURNING first_seen, last_played",
                               {id, keys.solved, keys.as_read, to_record(saved)})
                           .at(0);
    if (!picture.empty()) database_.run("REPLACE INTO pictures VALUES (?, CAST(? AS BLOB))", {id, picture});
    entry = {id, dates[0], dates[1], std::move(saved)};
  });
  return entry;
}

void Library::rename(PuzzleId id, const std::string& name) {
  database_.transact([&] {
    std::optional<LibraryEntry> entry = load(id);
    if (!entry) return;
    entry->saved.own_name = name;
    database_.run("UPDATE puzzles SET record = ? WHERE id = ?", {to_record(entry->saved), id});
  });
}

void Library::remove(PuzzleId id) {
  database_.run("DELETE FROM puzzles WHERE id = ?", {id});
}

}  // namespace lens
