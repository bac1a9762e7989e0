#include <doctest/doctest.h>

#include "media/frame_source.hpp"
#include "overlay/guidance.hpp"
#include "runtime/offline_runner.hpp"
#include "support/kinds.hpp"
#include "support/staging.hpp"
#include "support/traps.hpp"
#include "vision/imgproc.hpp"

namespace lens::test {

TEST_CASE("a hidden given never gives another puzzle's answer") {
  for (const TrapKind kind : {TrapKind::kHalfHiddenGiven, TrapKind::kHiddenGivenAndTypedEntry,
                              TrapKind::kHiddenGivenAndWrittenEntry}) {
    for (std::uint32_t seed = 0; seed < 3; ++seed) {
      const Trap trap = make_trap(kind, seed);
      const Snapshot snapshot = OfflineRunner().scan(trap.photo);
      REQUIRE(snapshot.grids.size() == 1);
      const Board& solution = snapshot.grids[0].reading->verdict.solution;
      CHECK((solution.empty() || solution == trap.solution));
    }
  }
}

TEST_CASE("a 4 that glare has cut down to a 1 is known by being unlike the other 1s") {
  CHECK(answer_of(OfflineRunner().scan(make_trap(TrapKind::kHalfHiddenGiven, 628).photo)) == "uncertain");
}

TEST_CASE("a wrong entry that a finger half covers does not stand in for the given under it") {
  CHECK(answer_of(OfflineRunner().scan(make_trap(TrapKind::kHiddenGivenAndWrittenEntry, 1130).photo)) ==
        "uncertain");
}

TEST_CASE("a finger on an empty cell does not keep the answer back") {
  const Trap trap = make_trap(TrapKind::kFingerOnEmptyCell, 1);
  CHECK(answer_of(OfflineRunner().scan(trap.photo)) == to_text(trap.solution));
}

TEST_CASE("frames that are each too noisy to read are combined") {
  const synth::PuzzlePage page = synth::make_puzzle_page(2);
  const synth::Optics dim{.exposure = 0.16F, .defocus_px = 0.9F, .noise = 9};
  const synth::Pose pose{.center = {320, 240}, .cell_px = 30, .roll = 3, .tilt = 8};
  std::vector<TrackedFrame> earlier;
  for (int index = 0; index < 14; ++index) {
    const synth::Pose moved = synth::hand_held(pose, index / 30.0, 2);
    earlier.push_back({film({{page.page, moved}}, index, dim).grey, synth::true_mesh(moved, 9)});
  }
  const TrackedFrame latest{film({{page.page, pose}}, 14, dim).grey, synth::true_mesh(pose, 9)};
  const cv::Mat clean = film({{page.page, pose}}, 14, {.exposure = 0.16F, .defocus_px = 0.9F}).grey;
  const cv::Rect grid = cv::boundingRect(latest.mesh.crossings());
  const StackedFrame stacked = stack_frames(latest, earlier, 30);
  CHECK(stacked.frames == 15);
  CHECK(cv::norm(stacked.grey(grid), clean(grid)) < 0.35 * cv::norm(latest.grey(grid), clean(grid)));
  CHECK(stack_frames({clean, latest.mesh}, std::vector<TrackedFrame>(5, {clean, latest.mesh}), 30).frames ==
        1);
}

TEST_CASE("an empty grid is called empty") {
  const Snapshot snapshot = OfflineRunner().scan(photograph({{print({.givens = Board(81)}), kHeldUp}}));
  CHECK(snapshot.grids.at(0).reading->reason.starts_with("The grid is empty"));
}

TEST_CASE("a grid with gapped lines and no border is found") {
  const Sample sample = sample_of("classic", 2);
  const synth::Page page = print(sample.content, {.thin_line_opacity = 0.25F,
                                                  .thin_lines = synth::ThinLines::kGapped,
                                                  .border = synth::OuterLine::kMissing});
  CHECK(answer_of(OfflineRunner().scan(photograph({{page, {{320, 240}, 44}}}))) == to_text(sample.solution));
}

TEST_CASE("a photo of a screen is read through its moire") {
  const Sample sample = sample_of("classic", 2);
  cv::Mat3b pixels = photograph({{print(sample.content), {{320, 240}, 42, 3}}}, {.noise = 1}).colour;
  pixels.forEach([](cv::Vec3b& pixel, const int* at) {
    const double bend = (at[0] * at[0] + at[1] * at[1]) / 2500.0;
    pixel *= 0.7 + 0.15 * (std::sin(0.6 * at[1] + bend) + std::sin(0.7 * at[0] - bend));
  });
  Frame frame = frame_from_bgr(pixels);
  frame.still = true;
  CHECK(answer_of(OfflineRunner().scan(frame)) == to_text(sample.solution));
}

TEST_CASE("a grid that is placed a column off is moved onto its lines") {
  const Frame frame = photograph({{synth::make_puzzle_page(1).page, kHeldUp}});
  Pyramid pyramid(frame.grey);
  std::vector<cv::Point2f> crossings = page_crossings(9);
  for (cv::Point2f& point : crossings)
    point = synth::true_mesh(kHeldUp, 9).to_frame(point - cv::Point2f(1, 0));
  const GridMesh placed = best_placed(pyramid, {9, crossings}, LineTone::kDark, {});
  CHECK(std::ranges::max(center_errors(placed, kHeldUp)) < 0.05F);
}

TEST_CASE("a puzzle that is copied out by hand has written givens") {
  const Sample sample = sample_of("classic", 2);
  const synth::Page page = print({.givens = Board(81), .entries = sample.content.givens});
  const Snapshot snapshot = OfflineRunner().scan(photograph({{page, {{320, 240}, 46}}}));
  REQUIRE(answer_of(snapshot) == to_text(sample.solution));
  CHECK(snapshot.grids[0].reading->givens() == sample.content.givens);
  CHECK(snapshot.grids[0].reading->entries.values == Board(81));
}

TEST_CASE("notes are read, checked, and built on by the hint") {
  Sample sample = sample_of("classic", 2);
  std::vector<Cell> open;
  for (Cell cell = 0; cell < 81; ++cell) {
    if (sample.content.givens[cell] == 0) open.push_back(cell);
  }
  const auto note = [&](Cell cell, int first, int second) {
    sample.content.noted.push_back(cell);
    sample.content.notes[cell] = std::to_string(10 * std::min(first, second) + std::max(first, second));
    return just(first) | just(second);
  };
  const auto after = [](int value) { return value % 9 + 1; };
  std::vector<ValueSet> notes(81);
  const Cell sound = open[0];
  const Cell lost = open[1];
  notes[sound] = note(sound, sample.solution[sound], after(sample.solution[sound]));
  notes[lost] = note(lost, after(sample.solution[lost]), after(after(sample.solution[lost])));
  const synth::Page page = print(sample.content, {.pen = {200, 100, 30},
                                                  .is_app = true,
                                                  .note_places = synth::NotePlaces::kCentre,
                                                  .typed_note_height = 0.24F});
  const Snapshot snapshot = OfflineRunner().scan(photograph({{page, {{400, 360}, 64}}}, {}, {800, 720}));
  REQUIRE(answer_of(snapshot) == to_text(sample.solution));
  const GridView& grid = snapshot.grids[0];
  CHECK(grid.reading->entries.notes == notes);
  CHECK(grid.reading->entries.lost_notes == std::vector{lost});
  CHECK(
      guide(grid, {.mode = Mode::kCheck}).detail.ends_with("The notes in 1 cell have lost the right digit."));

  PageCoach coach;
  coach.follow(*grid.reading);
  const std::vector<Candidate> struck = coach.next_job(1).value().progress.struck;
  CHECK(struck.size() == 7);
  CHECK(std::ranges::count(struck, sound, &Candidate::cell) == 7);
}

}  // namespace lens::test
