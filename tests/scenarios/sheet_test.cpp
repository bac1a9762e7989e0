#include <doctest/doctest.h>

#include <set>

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/sheet_file.hpp"
#include "support/json_lines.hpp"
#include "support/kinds.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

std::multiset<std::string> solutions_on(const nlohmann::json& page) {
  std::multiset<std::string> solutions;
  for (const nlohmann::json& grid : page["grids"])
    solutions.insert(grid["solution"].is_string() ? grid["solution"] : grid["status"]);
  return solutions;
}

}  // namespace

TEST_CASE("scan solves the sheet that it has printed, which names its sources and replaces no file") {
  const ScratchFolder folder;
  create_folder(folder / "in");
  std::multiset<std::string> solutions;
  for (const auto& [kind, name] : {std::pair{"classic", "\u6570\u72EC <b>&.png"},
                                   {"6x6", "b\xFF.png"},
                                   {"jigsaw", "c.png"},
                                   {"killer", "d.png"}}) {
    const Sample sample = sample_of(kind, 1);
    const synth::Page page = print(sample.content);
    write_file(folder / "in/" + name,
               encode_picture(photograph({{page, {{400, 400}, 66}}}, {}, {800, 800}).colour, "a.png"));
    solutions.insert(to_text(sample.solution));
  }
  for (const auto& [mode, page_count] : {std::pair{"check", 1}, {"solution", 2}}) {
    const std::string sheet = folder / mode + ".pdf";
    REQUIRE(run_lens({"scan", folder / "in", "--sheet", sheet, "--mode", mode}).status == 0);
    const auto pages = lines_of(run_lens({"scan", sheet, "--json"}));
    REQUIRE(std::ssize(pages) == page_count);
    CHECK(solutions_on(pages[0]) == solutions);
  }
  const std::string sheet = folder / "check.pdf";
  CHECK(Process({"pdftotext", sheet, "-"}).wait().out.find("\u6570\u72EC <b>&.png") != std::string::npos);
  CHECK(read_file(sheet).find("/Image") == std::string::npos);
  CHECK(run_lens({"scan", folder / "in", "--sheet", sheet}).err ==
        "sudoku-lens: " + sheet + " exists already; choose another name\n");
}

TEST_CASE("explain prints every step to a sheet, and replaces no file") {
  const ScratchFolder folder;
  const std::string puzzle =
      run_lens({"generate", "--rules", "killer", "--size", "6", "--seed", "1", "--links"}).out;
  write_file(folder / "puzzle.txt", puzzle);
  const std::string sheet = folder / "path.pdf";
  const auto steps =
      lines_of(run_lens({"explain", folder / "puzzle.txt", "--json", "--sheet", sheet})).at(0)["steps"];
  REQUIRE(steps.size() >= 30);
  const auto without_spaces = [](std::string text) {
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
    return text;
  };
  const std::string printed = without_spaces(Process({"pdftotext", "-raw", sheet, "-"}).wait().out);
  for (std::size_t index = 0, at = 0; index < steps.size(); ++index) {
    at = printed.find(
        without_spaces(std::to_string(index + 1) + '.' + steps[index]["technique"].get<std::string>()), at);
    CHECK(printed.find(without_spaces(steps[index]["text"]), at) != std::string::npos);
  }
  CHECK(run_lens({"explain", folder / "puzzle.txt", "--sheet", sheet}).err ==
        "sudoku-lens: " + sheet + " exists already; choose another name\n");
  CHECK(run_lens({"explain", std::string(81, '.'), "--sheet", folder / "none.pdf"}).err ==
        "sudoku-lens: no puzzle has any steps, so no sheet is written\n");
  CHECK_FALSE(std::filesystem::exists(folder / "none.pdf"));
}

TEST_CASE("a variant on a sheet is read back") {
  const ScratchFolder folder;
  const std::array mix = {&kinds::thermo(), &kinds::antiknight()};
  const GeneratedPuzzle puzzle = generate_variant(Layout(), mix, 2, 0);
  write_sheet(folder / "sheet.pdf", {{"Variant", puzzle, draw_rules(puzzle.layout)}});
  CHECK(solutions_on(lines_of(run_lens({"scan", folder / "sheet.pdf", "--json"})).at(0)) ==
        std::multiset{to_text(puzzle.solution)});
}

}  // namespace lens::test
