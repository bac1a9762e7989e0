#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>

#include "media/files.hpp"
#include "support/keeping.hpp"

namespace lens::test {
namespace {

constexpr std::size_t kPageBytes = 4096;
constexpr PuzzleId kPuzzles = 9;
constexpr std::uint32_t kFirstSeed = 100;

// By table and id.
using Rows = std::map<std::pair<std::string, PuzzleId>, std::string>;

Rows rows_that_sqlite_reads(const std::string& file) {
  Rows rows;
  for (const auto& [table, column] : {std::pair("puzzles", "record"), {"pictures", "jpeg"}}) {
    for (PuzzleId id = 1; id <= kPuzzles; ++id) {
      try {
        for (const Database::Row& row :
             Database(file).run(fmt::format("SELECT {} FROM {} WHERE id = ?", column, table).c_str(), {id}))
          rows[{table, id}] = row[0];
      } catch (const DamagedDatabase&) {
        continue;
      }
    }
  }
  return rows;
}

// Some records and pictures run over several pages.
struct Filled : Kept {
  Filled() {
    Library library(file);
    for (PuzzleId id = 1; id <= kPuzzles; ++id) {
      const GeneratedPuzzle puzzle = generate_puzzle(Layout(), kFirstSeed + id, 40);
      const SavedPuzzle saved{.stated = {puzzle, {.rules_text = std::string(id % 4 == 0 ? 9000 : 0, 'r')}},
                              .corrections = {.entries = {{static_cast<Cell>(id), 1}}},
                              .puzzle = puzzle,
                              .solution = puzzle.solution};
      library.save({}, saved, {solved_key(puzzle.givens, puzzle.solution), as_read_key(saved.stated)},
                   std::string(id % 3 == 0 ? 9000 : 900, 'p'));
    }
  }

  void overwrite_page(std::size_t page, const std::function<char()>& byte) const {
    std::string bytes = read_file(file);
    std::generate_n(bytes.begin() + static_cast<long>(page * kPageBytes), kPageBytes, byte);
    write_file(file, bytes);
  }
};

// As Ctrl+L does.
void list_all(Keeping& window) {
  window.library.ask(
      [](Library& library) {
        for (const PuzzleId id : library.ids()) {
          library.picture(id);
          try {
            library.load(id);
          } catch (const DamagedRecord&) {
            continue;
          }
        }
        return true;
      },
      [](std::optional<bool> is_listed) { CHECK(is_listed); });
  window.library.finish();
}

std::size_t marks_saved_of(const std::string& file, std::uint32_t seed) {
  const GeneratedPuzzle puzzle = generate_puzzle(Layout(), seed, 0);
  Library library(file);
  return library.load(library.find({solved_key(puzzle.givens, puzzle.solution)}).value())
      ->saved.corrections.jottings.size();
}

}  // namespace

TEST_CASE_FIXTURE(
    Filled, "whichever page is damaged, no row that SQLite can read is lost, nor any open window's work") {
  const std::string sound = read_file(file);
  REQUIRE(sound.size() / kPageBytes > 20);
  std::mt19937 random(1);
  for (std::size_t page = 0; page < sound.size() / kPageBytes; ++page) {
    for (const bool has_second_window : {false, true}) {
      INFO("page ", page, ", second window ", has_second_window);
      write_file(file, sound);
      std::optional<Keeping> second;
      if (has_second_window) {
        second.emplace(file).hold_up(2);
        second->mark(0, 1);
      }
      overwrite_page(page, [&] { return has_second_window ? static_cast<char>(random()) : '\0'; });
      const Rows readable = rows_that_sqlite_reads(file);

      Keeping first(file);
      list_all(first);
      first.hold_up(1);
      first.mark(0, 1);
      if (second) second->mark(1, 1);
      CHECK(marks_saved_of(file, 1) == 1);
      if (second) CHECK(marks_saved_of(file, 2) == 2);
      const Rows kept = rows_that_sqlite_reads(file);
      for (const auto& [key, bytes] : readable) {
        // A picture is of no use without its puzzle.
        if (kept.contains({"puzzles", key.second}) || key.first == "puzzles")
          CHECK((kept.contains(key) && kept.at(key) == bytes));
      }
    }
  }
}

TEST_CASE_FIXTURE(Filled, "the notice counts what was carried over, and the damaged file is kept") {
  const auto root_of = [&](const char* table) {
    return std::stoul(
               Database(file).run("SELECT rootpage FROM sqlite_schema WHERE name = ?", {table}).at(0).at(0)) -
           1;
  };
  // SQLite itself reads no puzzle at all without either of the last two.
  for (const std::size_t page : {root_of("pictures"), root_of("puzzles"), 0UL}) {
    overwrite_page(page, [] { return '\0'; });
    const std::string damaged = read_file(file);
    Keeping window(file);
    list_all(window);
    CHECK(window.notice().starts_with(
        "The library was damaged, and is rebuilt. Puzzles carried over: 9. Not readable: 0."));
    CHECK(read_file(folder / "library-damaged.sqlite") == damaged);
    std::filesystem::remove(folder / "library-damaged.sqlite");
  }
  // A page that was split may keep an old copy of the record.
  for (std::size_t at = 0; (at = read_file(file).find(R"("typed_entries":[[1,1]])")) != std::string::npos;)
    overwrite_page(at / kPageBytes, [] { return '\0'; });
  Keeping window(file);
  list_all(window);
  const auto left = static_cast<PuzzleId>(Library(file).ids().size());
  CHECK(left < kPuzzles);
  CHECK(window.notice().find(fmt::format("carried over: {}. Not readable: {}.", left, kPuzzles - left)) !=
        std::string::npos);
}

TEST_CASE_FIXTURE(Kept, "a file that is no library at all is kept, and the work goes into a new one") {
  const std::string garbage(5000, 'x');
  write_file(file, garbage);
  Keeping window(file);
  window.hold_up(1);
  window.mark(0, 1);
  CHECK(
      window.notice().starts_with("The library was damaged, and is rebuilt. No puzzle in it could be read"));
  CHECK(read_file(folder / "library-damaged.sqlite") == garbage);
  CHECK(marks_saved_of(file, 1) == 1);
}

TEST_CASE_FIXTURE(Filled,
                  "a library with a write-ahead log opens whole, with a journal that a network can hold") {
  const Rows before = rows_that_sqlite_reads(file);
  REQUIRE(Database(file).run("PRAGMA journal_mode = WAL").at(0).at(0) == "wal");
  Keeping window(file);
  list_all(window);
  CHECK(Database(file).run("PRAGMA journal_mode").at(0).at(0) == "delete");
  CHECK(rows_that_sqlite_reads(file) == before);
}

}  // namespace lens::test
