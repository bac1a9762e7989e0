#include "library/salvage.hpp"

#include <array>
#include <fstream>
#include <set>

#include "library/library.hpp"

namespace lens {
namespace {

namespace fs = std::filesystem;

// A file that exists only while this does.
struct DraftFile {
  explicit DraftFile(fs::path where) : path(std::move(where)) { fs::remove(path); }
  ~DraftFile() {
    std::error_code ignored;
    fs::remove(path, ignored);
  }
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;

  fs::path path;
};

std::vector<Database::Row> rows_if_sound(Database& database, const char* sql,
                                         std::initializer_list<Database::Parameter> parameters = {}) try {
  return database.run(sql, parameters);
} catch (const DamagedDatabase&) {
  return {};
}

// Copies a damaged file with a sound first page, whose only table is `leaf`. Returns the numbers of the pages
// that hold rows. The offsets are those of SQLite's "Database File Format".
std::vector<std::int64_t> copy_with_new_schema(const fs::path& damaged, const fs::path& copy) {
  constexpr std::streamoff kPageBytes = 4096;
  constexpr std::streamoff kPageCountAt = 28;
  constexpr char kLeafOfTable = 0x0D;
  {
    Database schema(copy);
    schema.run("PRAGMA page_size = 4096");
    schema.run("CREATE TABLE leaf (a, b, c, d, e, f)");
  }
  std::ifstream from(damaged, std::ios::binary);
  std::fstream to(copy, std::ios::binary | std::ios::in | std::ios::out);
  to.seekp(kPageCountAt).write("\0\0\0\0", 4);  // the file's length then tells it
  to.seekp(kPageBytes);
  from.seekg(kPageBytes);
  std::vector<std::int64_t> leaves;
  std::array<char, kPageBytes> page{};
  for (std::int64_t number = 2; from.read(page.data(), kPageBytes); ++number) {
    if (page[0] == kLeafOfTable) leaves.push_back(number);
    to.write(page.data(), kPageBytes);
  }
  if (!from.is_open() || !to.flush())
    throw std::runtime_error("it is damaged, and the disk is full or failing");
  return leaves;
}

// Reads each leaf as a table of its own, so that no damage elsewhere hides its rows.
class RowCollector {
 public:
  RowCollector(const fs::path& copy, Database& rebuilt) : copy_(copy), rebuilt_(rebuilt) {
    copy_.run("PRAGMA journal_mode = OFF");
    copy_.run("PRAGMA synchronous = OFF");
  }

  void collect(std::int64_t leaf) {
    copy_.run("PRAGMA writable_schema = ON");
    copy_.run("UPDATE sqlite_schema SET rootpage = ?", {leaf});
    copy_.run("PRAGMA writable_schema = RESET");
    for (const Database::Row& key : rows_if_sound(copy_, "SELECT rowid FROM leaf")) {
      const PuzzleId id = std::stoll(key[0]);
      for (const Database::Row& row : rows_if_sound(
               copy_, "SELECT a, b, c, d, e, f, typeof(b), typeof(f) FROM leaf WHERE rowid = ?", {id}))
        add(id, row);
    }
  }

  std::set<PuzzleId> named;  // by a row of any table
  std::set<PuzzleId> whole;
  PuzzleId last_id = 0;  // that was ever given out

 private:
  // A row's table shows in the types of its columns.
  void add(PuzzleId id, const Database::Row& row) {
    const std::string& second_type = row[6];
    if (row[0] == "puzzles" && second_type == "integer") last_id = std::stoll(row[1]);
    if (second_type == "blob") {
      rebuilt_.run("INSERT OR IGNORE INTO pictures VALUES (?, CAST(? AS BLOB))", {id, row[1]});
      named.insert(id);
    } else if (row[7] == "text") {
      rebuilt_.run("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?, ?, ?)",
                   {id, row[1], row[2], row[3], row[4], row[5]});
      named.insert(id);
      if (from_record_if_sound(row[5])) whole.insert(id);
    }
  }

  Database copy_;
  Database& rebuilt_;
};

void add_ids_of_indexes(const fs::path& damaged, std::set<PuzzleId>& ids) {
  Database database(damaged);
  for (const char* sql : {"SELECT id FROM puzzles INDEXED BY by_last_played ORDER BY last_played",
                          "SELECT id FROM puzzles INDEXED BY by_solved_key ORDER BY solved_key"}) {
    for (const Database::Row& row : rows_if_sound(database, sql)) ids.insert(std::stoll(row[0]));
  }
}

Salvage rebuild(const fs::path& damaged, const fs::path& file) {
  const DraftFile copy(damaged.string() + "-pages");
  const std::vector<std::int64_t> leaves = copy_with_new_schema(damaged, copy.path);
  Library(file).ids();
  Database rebuilt(file);
  RowCollector rows(copy.path, rebuilt);
  rebuilt.transact([&] {
    for (const std::int64_t leaf : leaves) rows.collect(leaf);
    add_ids_of_indexes(damaged, rows.named);
    rebuilt.run("DELETE FROM pictures WHERE id NOT IN (SELECT id FROM puzzles)");
    rebuilt.run("DELETE FROM sqlite_sequence");
    rebuilt.run("INSERT INTO sqlite_sequence VALUES ('puzzles', ?)",
                {std::max(rows.last_id, rows.named.empty() ? 0 : *rows.named.rbegin())});
  });
  return {static_cast<int>(rows.whole.size()), static_cast<int>(rows.named.size() - rows.whole.size())};
}

}  // namespace

LibraryLock::LibraryLock(const fs::path& library) : database_(fs::path(library).replace_extension(".lock")) {
  database_.run("PRAGMA journal_mode = OFF");
  database_.run("BEGIN EXCLUSIVE");
}

Salvage salvage_library(const fs::path& file, const fs::path& aside) {
  const DraftFile rebuilt(file.string() + "-rebuilt");
  const Salvage salvage = rebuild(file, rebuilt.path);
  // A copy, so that there is a library at every moment.
  fs::copy_file(file, aside);
  std::error_code missing;
  for (const char* ending : {"-journal", "-wal", "-shm"})
    fs::rename(file.string() + ending, aside.string() + ending, missing);
  fs::rename(rebuilt.path, file);
  return salvage;
}

}  // namespace lens
