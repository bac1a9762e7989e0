#include <doctest/doctest.h>

#include "media/files.hpp"
#include "media/picture_file.hpp"
#include "media/video_reader.hpp"
#include "media/video_writer.hpp"
#include "support/json_lines.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

using nlohmann::json;

struct Files {
  ScratchFolder folder;
  synth::PuzzlePage page = synth::make_puzzle_page(1);
  std::string givens = to_text(page.puzzle.givens);
  std::string solution = to_text(page.puzzle.solution);
  GridMesh truth = synth::true_mesh(kHeldUp, 9);

  [[nodiscard]] std::string photo(const std::string& name, bool with_puzzle = true) const {
    write_file(
        folder / name,
        encode_picture((with_puzzle ? photograph({{page.page, kHeldUp}}) : photograph({})).colour, "a.jpg"));
    return folder / name;
  }

  [[nodiscard]] std::string clip() const {
    VideoWriter writer(folder / "clip.mp4");
    for (int index = 0; index < 10; ++index)
      writer.write(film({{page.page, kHeldUp}}, index).colour, index / 25.0);
    return folder / "clip.mp4";
  }
};

}  // namespace

TEST_CASE_FIXTURE(Files, "scan prints the documented fields and saves the annotated photo at full size") {
  const Finished run = run_lens(
      {"scan", photo("say \"hi\".jpg"), "--json", "--out", folder / "out", "--debug", folder / "debug"});
  CHECK(run.status == 0);
  CHECK(run.err.empty());
  json line = lines_of(run).at(0);
  json& grid = line["grids"].at(0);
  CHECK(cv::norm(cv::Point2f(grid["corners"][1][0], grid["corners"][1][1]) - truth.corners()[1]) < 1);
  CHECK(cv::norm(cv::Point2f(grid["centers"].at(80)[0], grid["centers"][80][1]) - truth.cell_center(80)) < 1);
  grid.erase("corners");
  grid.erase("centers");
  const json expected = {{"status", "solved"},
                         {"size", 9},
                         {"variant", "classic"},
                         {"givens", givens},
                         {"entries", std::string(81, '.')},
                         {"notes", json::object()},
                         {"solution", solution},
                         {"solution_from", "rules"},
                         {"mistakes", json::array()},
                         {"corrected", json::array()},
                         {"doubtful", json::array()},
                         {"difficulty", "easy"},
                         {"rating", 1.5}};
  CHECK(line ==
        json{{"source", folder / "say \"hi\".jpg"}, {"width", 640}, {"height", 480}, {"grids", {expected}}});
  CHECK(digits_in(load_picture(folder / "out/say \"hi\".jpg").colour, truth) == solution);
  CHECK(std::distance(std::filesystem::directory_iterator(folder / "debug"), {}) == 6);
}

TEST_CASE_FIXTURE(Files, "scan takes a folder in name order and carries on after a bad file") {
  const std::string blank = photo("a.JPG", false);
  CHECK(run_lens({"scan", photo("c.jpg"), blank}).status == 1);
  write_file(folder / "b.jpg", "");
  write_file(folder / "notes.txt", "not a picture");
  const Finished run = run_lens({"scan", folder.path(), "--json"});
  CHECK(run.status == 2);
  const std::vector<json> lines = lines_of(run);
  REQUIRE(lines.size() == 3);
  CHECK(lines[0]["grids"].empty());
  CHECK(lines[1] == json{{"source", folder / "b.jpg"}, {"error", "the file is empty"}});
  CHECK(lines[2]["grids"][0]["solution"] == solution);
}

TEST_CASE_FIXTURE(Files, "an output never replaces an input") {
  const std::string picture = read_file(photo("a.jpg"));
  CHECK(run_lens({"scan", folder / "a.jpg", "--out", folder.path()}).status == 0);
  CHECK(read_file(folder / "a.jpg") == picture);
  CHECK(std::filesystem::exists(folder / "a-2.jpg"));

  const std::string video = read_file(clip());
  const Finished run = run_lens({"video", folder / "clip.mp4", "--out", folder / "./clip.mp4"});
  CHECK(run.status == 2);
  CHECK(run.err.find("would replace the input") != std::string::npos);
  CHECK(read_file(folder / "clip.mp4") == video);
}

TEST_CASE_FIXTURE(Files,
                  "video reports every frame the same way twice and writes the solution into its output") {
  const Finished run = run_lens({"video", clip(), "--json", "--out", folder / "out.mkv"});
  CHECK(run.status == 0);
  std::vector<json> lines = lines_of(run);
  std::vector<json> again = lines_of(run_lens({"video", folder / "clip.mp4", "--json"}));
  REQUIRE(lines.size() == 10);
  CHECK(lines[0]["grids"][0]["status"] == "reading");
  CHECK(lines[9]["grids"][0]["solution"] == solution);
  CHECK(lines[9]["grids"][0]["id"] == 1);
  CHECK(lines[9]["frame"] == 9);
  CHECK(lines[9]["time"] == 0.36);
  for (std::vector<json>* all : {&lines, &again}) {
    for (json& line : *all) CHECK(line.erase("ms") == 1);
  }
  CHECK(lines == again);

  VideoReader output(folder / "out.mkv", {});
  for (int index = 0; index < 9; ++index) REQUIRE(output.read());
  CHECK(digits_in(output.read().value().colour, truth) == solution);
}

TEST_CASE_FIXTURE(Files, "solve takes arguments and files and standard input") {
  write_file(folder / "puzzle.txt", givens + "\r\n");
  const Finished run =
      run_lens({"solve", givens, folder / "puzzle.txt", "-", "--json"}, folder / "puzzle.txt");
  CHECK(run.status == 0);
  CHECK(
      lines_of(run) ==
      std::vector<json>(
          3, {{"puzzle", givens}, {"status", "solved"}, {"solution", solution}, {"solution_from", "rules"}}));

  const Finished broken = run_lens({"solve", std::string("11").append(79, '.'), "--json"});
  CHECK(broken.status == 1);
  CHECK(lines_of(broken).at(0)["conflicts"] == json{"r1c1", "r1c2"});
}

TEST_CASE_FIXTURE(Files, "bad usage and bad files end with status 2 and one line that names the cause") {
  const std::string picture = photo("a.jpg");
  write_file(folder / "damaged.mp4", "not a video at all");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
      {{"scan"}, "PATH is required"},
      {{"scan", picture, "--out", picture + "/under"}, "cannot write to"},
      {{"video", folder / "damaged.mp4"}, "damaged"},
      {{"video", clip(), "--out", folder / "none/out.mp4"}, "cannot write"},
      {{"video", "--demo", "--overlay", "mush"}, "unknown overlay"},
      {{"solve", givens.substr(1)}, "80 cells"},
      {{"solve", "missing.txt"}, "no such file"},
      {{"solve", picture}, "use `scan`"},
      {{"video", picture}, "use `scan`"},
      {{"scna", picture}, "scna is not a subcommand"},
      {{folder / "missing.mp4"}, "no such file"}};
  for (const auto& [arguments, cause] : cases) {
    const Finished run = run_lens(arguments);
    INFO(run.err);
    CHECK(run.status == 2);
    CHECK(run.err.find(cause) != std::string::npos);
    CHECK(std::ranges::count(run.err, '\n') == 1);
  }
}

}  // namespace lens::test
