#include <doctest/doctest.h>

#include <fmt/format.h>
#include <opencv2/imgcodecs.hpp>
#include <sstream>

#include "formats/any_text.hpp"
#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "runtime/offline_runner.hpp"
#include "support/json_lines.hpp"
#include "support/picture_formats.hpp"
#include "support/sample_puzzles.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

cv::Mat photo_of_puzzle(std::uint32_t seed) {
  return photograph({{synth::make_puzzle_page(seed).page, kHeldUp}}).colour;
}

std::string solution_of_puzzle(std::uint32_t seed) {
  return to_text(synth::make_puzzle_page(seed).puzzle.solution);
}

Frame tiled_page(int rows, int columns) {
  const cv::Mat tile =
      photograph({{synth::make_puzzle_page(1).page, {{140, 150}, 24}}}, {}, {280, 290}).colour;
  Frame frame = frame_from_bgr(cv::repeat(tile, rows, columns));
  frame.still = true;
  return frame;
}

std::string big_endian(std::size_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

}  // namespace

TEST_CASE("a limit on the size of files is an error, and leaves no part of a picture") {
  const ScratchFolder folder;
  write_file(folder / "a.png", encode_picture(synth::DemoScene().render(3), "a.png"));
  const Finished run =
      Process({"prlimit", "--fsize=4096", program(), "scan", folder / "a.png", "--out", folder / "out"})
          .wait();
  CHECK(run.status == 2);
  CHECK(run.err.find("cannot write") != std::string::npos);
  CHECK(std::filesystem::is_empty(folder / "out"));
}

TEST_CASE("every page of a TIFF is scanned, and a cut one gets a single line of ours") {
  const ScratchFolder folder;
  cv::imwrite(folder / "book.tif", std::vector{photo_of_puzzle(1), photo_of_puzzle(2)});
  const auto pages = lines_of(run_lens({"scan", folder / "book.tif", "--json"}));
  REQUIRE(pages.size() == 2);
  CHECK(pages[1]["page"] == 2);
  CHECK(pages[1]["grids"][0]["solution"] == solution_of_puzzle(2));
  const std::string bytes = read_file(folder / "book.tif");
  write_file(folder / "cut.tif", bytes.substr(0, bytes.size() / 4));
  CHECK(run_lens({"scan", folder / "cut.tif"}).err ==
        "sudoku-lens: " + folder / "cut.tif" + ": the picture is damaged: its end is missing\n");
}

TEST_CASE("a HEIC that ties an item to two pictures, as iOS 18 does, is read") {
  using namespace std::string_literals;
  // The reference goes at the end of `meta`. The pixels then lie further on, and `iloc` has to say so.
  std::string bytes = heic_picture(photo_of_puzzle(1), false);
  const auto add_to_number_at = [&](std::size_t at, std::size_t more) {
    std::size_t number = 0;
    for (const unsigned char byte : bytes.substr(at, 4)) number = number << 8 | byte;
    bytes.replace(at, 4, big_endian(number + more));
    return number;
  };
  const std::string references = big_endian(28) + "iref\0\0\0\0"s + big_endian(16) + "auxl\0\1\0\2\0\2\0\3"s;
  const std::size_t meta = bytes.find("meta") - 4;
  bytes.insert(meta + add_to_number_at(meta, references.size()), references);
  add_to_number_at(bytes.find("iloc") + 16, references.size());
  const ScratchFolder folder;
  write_file(folder / "a.heic", bytes);
  CHECK(cv::PSNR(load_picture(folder / "a.heic").colour, photo_of_puzzle(1)) > 30);
}

TEST_CASE("a page of thirty puzzles is read whole, and the limit is not reached in silence") {
  const Snapshot snapshot = OfflineRunner().scan(tiled_page(6, 5));
  CHECK(std::ranges::count(snapshot.grids, Status::kSolved, &GridView::status) == 30);
  CHECK_FALSE(snapshot.has_more_grids);
  const Snapshot limited = Pipeline({.detector = {.most_grids = 3}}).step(tiled_page(2, 2));
  CHECK(limited.grids.size() == 3);
  CHECK(limited.has_more_grids);
}

TEST_CASE("a folder's numbers are in their order") {
  const ScratchFolder folder;
  const std::vector<std::string> names = {folder / "p01.png", folder / "p2.png", folder / "p10.png",
                                          folder / "q1.png"};
  for (const std::string& name : names) write_file(name, encode_picture(cv::Mat::zeros(16, 16, CV_8U), name));
  std::vector<std::string> sources;
  for (const nlohmann::json& line : lines_of(run_lens({"scan", folder.path(), "--json"})))
    sources.push_back(line["source"]);
  CHECK(sources == names);
}

TEST_CASE("dashes are blanks in a line or in rows, but not in a rule or a date") {
  std::string line = to_text(synth::make_puzzle_page(1).puzzle.givens).replace(27, 9, 9, '.');
  const Puzzle puzzle = puzzle_from(line);
  std::ranges::replace(line, '.', '-');
  CHECK(puzzle_from(line + " 2031-05-17") == puzzle);
  std::string rows = "2031-05-17 puzzle\n";
  for (int row = 0; row < 9; ++row) rows += line.substr(9 * row, 9) + (row == 5 ? "\n---+---+---\n" : "\n");
  CHECK(puzzle_from(rows) == puzzle);
}

TEST_CASE("a bad cell in the first row is named on its own line") {
  std::string text = "n/a,7,3,9,0,0,0,0,2\n";
  for (int row = 1; row < 9; ++row) text += "0,0,0,0,0,0,0,0,0\n";
  const std::vector<ParsedPuzzle> parsed = parse_any_text(text);
  REQUIRE(parsed.size() == 1);
  CHECK(parsed[0].error == "line 1: cell 1 holds \"n/a\", which is neither a digit nor a blank");
}

TEST_CASE("a long text gives the same puzzles and errors in parts as it does whole") {
  const std::string line = to_text(synth::make_puzzle_page(1).puzzle.givens);
  std::string rows = "variant: diagonal\r\n";
  for (int row = 0; row < 9; ++row) rows += line.substr(9 * row, 9) + (row % 3 == 2 ? "\r\n\r\n" : "\r\n");
  const std::array pieces = {
      fmt::format("{0}{1}1\n{1}\n", rows, line),
      fmt::format("{{\"variant\": \"classic\", \"givens\": \"{}\"}}\n{{\"variant\": 1}}\n", line)};
  for (const std::string& piece : pieces) {
    std::string text;
    while (text.size() < 300'000) text += piece;
    const std::vector<ParsedPuzzle> whole = parse_any_text(text);
    std::size_t count = 0;
    std::size_t same = 0;
    std::istringstream stream(text);
    read_any_text(stream, [&](const ParsedPuzzle& part) {
      same +=
          static_cast<std::size_t>(part.puzzle == whole.at(count).puzzle && part.error == whole[count].error);
      if (++count == 1) CHECK(stream.good());  // the rest has not been read yet
    });
    CHECK(same == whole.size());
  }
}

TEST_CASE("the scripts refuse an old OpenCV before they start apt") {
  const ScratchFolder folder;
  for (const auto& [name, script] : {std::pair{"apt-cache", "echo '  Candidate: 4.5.4+dfsg-9ubuntu4'"},
                                     {"apt-get", "[ $1 = indextargets ] || echo started >&2"},
                                     {"dpkg-query", ":"}}) {
    write_file(folder / name, std::string("#!/bin/sh\n") + script);
    std::filesystem::permissions(folder / name, std::filesystem::perms::owner_all);
  }
  const Finished run =
      Process({"env", "PATH=" + folder.path().string() + ":/usr/bin:/bin", LENS_SOURCE_FOLDER "/scripts/run"})
          .wait();
  CHECK(run.status == 2);
  CHECK(run.err.starts_with("run: this system offers OpenCV 4.5.4+dfsg-9ubuntu4, and 4.6 is needed"));
}

}  // namespace lens::test
