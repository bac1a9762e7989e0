#include <doctest/doctest.h>

#include "formats/links.hpp"
#include "media/files.hpp"
#include "support/process.hpp"
#include "support/sample_puzzles.hpp"

namespace lens::test {
namespace {

// Plays SudokuPad's three stores on loopback, each under a folder of its host's name.
struct Stores {
  GeneratedPuzzle puzzle = generate_puzzle({}, 1, 30);
  ScratchFolder files;
  ScratchFolder home;
  std::optional<Process> server{std::vector<std::string>{
      "python3", LENS_SOURCE_FOLDER "/tests/support/servers.py", "http", files / "root"}};
  std::string root;

  Stores() {
    REQUIRE(eventually([&] { return server->errors().ends_with('\n'); }));
    root = server->errors().substr(0, server->errors().find("root\n"));
  }

  void store(const std::string& path, const std::string& answer) const {
    create_folder(std::filesystem::path(files / path).parent_path());
    write_file(files / path, answer);
  }

  [[nodiscard]] Finished solve(const std::string& text) const {
    return Process({"env", "no_proxy=*", "SUDOKU_LENS_WEB_ROOT=" + root, "XDG_DATA_HOME=" + home / "",
                    program(), "solve", "--json", text})
        .wait();
  }
  [[nodiscard]] bool solves(const std::string& link) const {
    return solve(link).out.find(to_text(puzzle.solution)) != std::string::npos;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Stores,
                  "a short link is fetched from each of SudokuPad's stores in turn, and then opens offline") {
  const std::string link = sudokupad_link({puzzle});
  store("sudokupad.app/api/puzzle/ann/first one", link.substr(link.find("fpuzzles")));
  store("sudokupad.svencodes.com/ctclegacy/old", only_drawn({puzzle}).dump());
  store("firebasestorage.googleapis.com/v0/b/sudoku-sandbox.appspot.com/o/oldest",
        only_drawn({puzzle}).dump());
  const std::vector<std::string> links = {"https://sudokupad.app/ann/first%20one",
                                          "https://app.crackingthecryptic.com/sudoku/old",
                                          "https://cracking-the-cryptic.web.app/sudoku/oldest"};
  for (const std::string& each : links) CHECK(solves(each));
  CHECK(server->errors().find("GET /sudokupad.app/api/puzzle/ann/first%20one ") != std::string::npos);
  CHECK(server->errors().find("/o/oldest?alt=media ") != std::string::npos);
  server.reset();
  for (const std::string& each : links) CHECK(solves(each));
  CHECK(solve("https://sudokupad.app/new").out.find("cannot be fetched from SudokuPad") != std::string::npos);
}

TEST_CASE_FIXTURE(Stores, "a short link that gives no puzzle says why, and is not kept") {
  store("sudokupad.app/api/puzzle/page", "<!doctype html>");
  store("sudokupad.app/api/puzzle/large", std::string(3'000'000, 'a'));
  store("sudokupad.app/api/puzzle/damaged", "{\"cells\":");
  store("sudokupad.app/api/puzzle/moved/index.html", only_drawn({puzzle}).dump());
  for (const auto& [key, cause] : {std::pair("missing", "has no puzzle"),
                                   {"page", "has no puzzle"},
                                   {"large", "too large"},
                                   {"damaged", "not valid JSON"},
                                   {"moved", "the status 301"},
                                   {"a/%2E%2E/b", "not the address"}}) {
    const Finished run = solve(std::string("https://sudokupad.app/") + key);
    INFO(run.out);
    CHECK(run.status == 2);
    CHECK(run.out.find(cause) != std::string::npos);
  }
  CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE_FIXTURE(Stores, "a short link that only credits a grid is not fetched") {
  CHECK(solves("From https://sudokupad.app/source\n" + to_text(puzzle.givens)));
  CHECK(server->errors().find("GET") == std::string::npos);
}

}  // namespace lens::test
