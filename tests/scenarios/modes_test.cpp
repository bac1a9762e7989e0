#include <doctest/doctest.h>

#include "media/video_reader.hpp"
#include "media/video_writer.hpp"
#include "support/half_done.hpp"
#include "support/process.hpp"

namespace lens::test {
namespace {

struct Scanned : HalfDone {
  ScratchFolder folder;
  std::string file = folder / "page.png";

  // What `scan` prints, and the picture that it saves.
  [[nodiscard]] std::pair<std::string, cv::Mat> scan(std::vector<std::string> flags) const {
    const ScratchFolder out;
    save(file);
    flags.insert(flags.begin(), {"scan", file, "--out", out.path()});
    const Finished run = run_lens(flags);
    REQUIRE(run.status == 0);
    return {run.out, load_picture(out / "page.png").colour};
  }

  // The empty cells in which `picture` has the answer.
  [[nodiscard]] int answers_in(const cv::Mat& picture) const {
    const std::string seen = digits_in(picture, synth::true_mesh(kHeldUp, 9));
    int count = 0;
    for (int cell = 0; cell < 81; ++cell)
      count += static_cast<int>(puzzle.givens[cell] + entries[cell] == 0 &&
                                seen[cell] == symbol_of(puzzle.solution[cell]));
    return count;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Scanned,
                  "scan in Check names the mistake and shows no answer but its JSON has the solution") {
  const auto [text, picture] = scan({"--mode", "check"});
  CHECK(text.starts_with(file + ": 1 mistake\n"));
  CHECK(text.find("Mistakes: " + Shape().name_of(wrong_cell) + "\nPuzzle: Classic 9x9, ") !=
        std::string::npos);
  CHECK(text.find('|') == std::string::npos);
  CHECK(answers_in(picture) == 0);
  CHECK(answers_in(scan({}).second) > 20);

  const std::string json = scan({"--mode", "check", "--json", "--links"}).first;
  CHECK(json.find(to_text(puzzle.solution)) != std::string::npos);
  CHECK(json.find(R"("difficulty":")") != std::string::npos);
  CHECK(json.find(R"("sudokupad":"https://sudokupad.app/fpuzzles)") != std::string::npos);
}

TEST_CASE_FIXTURE(Scanned, "scan in Hint tells the mistake first and a digit only at the last stage") {
  CHECK(scan({"--mode", "hint"}).first.starts_with(file + ": First, there is a mistake\n"));
  entries[wrong_cell] = 0;
  CHECK(answers_in(scan({"--mode", "hint"}).second) == 0);
  CHECK(answers_in(scan({"--mode", "hint", "--stage", "99"}).second) == 1);
  CHECK(run_lens({"scan", file, "--stage", "2"}).status == 2);
}

TEST_CASE_FIXTURE(Scanned, "no frame of a video in Check or Hint shows an answer") {
  {
    VideoWriter clip(folder / "clip.mkv");
    for (int index = 0; index < 6; ++index) clip.write(photo().colour, index / 30.0);
  }
  for (const std::string mode : {"check", "hint"}) {
    const std::string out = folder / (mode + ".mkv");
    const Finished run = run_lens({"video", folder / "clip.mkv", "--mode", mode, "--out", out});
    CHECK(run.out.find("Mistakes: " + Shape().name_of(wrong_cell)) != std::string::npos);
    CHECK(run.out.find('|') == std::string::npos);
    VideoReader reader(out, {});
    while (const std::optional<Frame> frame = reader.read()) CHECK(answers_in(frame->colour) == 0);
  }
}

}  // namespace lens::test
