#include <doctest/doctest.h>

#include "media/frame_source.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/offline_runner.hpp"
#include "support/kinds.hpp"
#include "support/sample_puzzles.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

using synth::PageStyle;

const cv::Size kLargeFrame(800, 720);

synth::Pose filling_the_frame(int size) {
  return {.center = {400, 360},
          .cell_px = std::min(560.0F / static_cast<float>(size), 90.0F),
          .roll = 3,
          .tilt = 10};
}

Snapshot scan_page(const synth::Page& page, float roll = 3) {
  synth::Pose pose = filling_the_frame(page.size);
  pose.roll = roll;
  return OfflineRunner().scan(photograph({{page, pose}}, {.defocus_px = 0.6F, .noise = 2}, kLargeFrame));
}

void check_solved(const Sample& sample, const PageStyle& style, float roll = 3) {
  const Snapshot snapshot = scan_page(print(sample.content, style), roll);
  REQUIRE(answer_of(snapshot) == to_text(sample.solution));
  CHECK(snapshot.grids[0].reading->layout() == sample.content.layout);
}

}  // namespace

TEST_CASE("a moving page of each kind is followed to its solution") {
  for (const std::string_view kind : kVariants) {
    const Sample sample = sample_of(kind, 1);
    const synth::Page page = print(sample.content);
    OfflineRunner runner;
    for (int index = 0; index < 16; ++index) {
      const synth::Pose pose = synth::hand_held(filling_the_frame(page.size), index / 15.0, 2);
      const Snapshot snapshot =
          runner.step(film({{page, pose}}, index, {.defocus_px = 0.6F, .noise = 2}, kLargeFrame));
      if (index < 4) continue;
      INFO(std::string(kind), ", frame ", index);
      REQUIRE(answer_of(snapshot) == to_text(sample.solution));
      CHECK(snapshot.grids[0].reading->layout() == sample.content.layout);
      CHECK(std::ranges::max(center_errors(snapshot.grids[0].lines.mesh, pose)) < 0.06F);
    }
  }
}

TEST_CASE("a killer's answer goes when the page turns to another killer") {
  const Sample first = sample_of("killer", 1);
  const Sample second = sample_of("killer", 2);
  const std::array pages = {print(first.content), print(second.content)};
  OfflineRunner runner;
  std::vector<std::string> answers;
  answers.reserve(16);
  for (int index = 0; index < 16; ++index) {
    answers.push_back(answer_of(runner.step(
        film({{pages[index < 4 ? 0 : 1], filling_the_frame(9)}}, index, {.noise = 2}, kLargeFrame))));
  }
  CHECK(answers[3] == to_text(first.solution));
  CHECK(std::count(answers.begin() + 4, answers.end(), to_text(first.solution)) == 0);
  CHECK(answers.back() == to_text(second.solution));
}

TEST_CASE("large grids are read in each alphabet and in either case") {
  for (const std::uint32_t seed : {2, 3})
    check_solved(sample_of("16x16", seed), {.small_letters = seed == 3});
  check_solved(sample_of("12x12", 6), {});
}

TEST_CASE("the kind is read however it is marked") {
  check_solved(sample_of("diagonal", 2), {.drawn_diagonals = true});
  check_solved(sample_of("jigsaw", 2), {.box_line = 0.022F, .coloured_regions = true});
  check_solved(sample_of("killer", 3), {.coloured_cages = true, .outlined_cages = false});
  check_solved(sample_of("killer", 4), {.sum_offset = {0.15F, 0.15F}}, 93);
  check_solved(sample_of("6x6", 2), {}, 88);
}

TEST_CASE("a small grid is found from its boxes when the lines between its cells are faint") {
  for (const std::string_view kind : {"4x4", "6x6", "8x8"}) {
    const Sample sample = sample_of(kind, 4);
    const synth::Page page = print(sample.content, {.thin_line = 0.014F, .thin_line_opacity = 0.4F});
    CHECK(answer_of(OfflineRunner().scan(photograph({{page, kHeldUp}}))) == to_text(sample.solution));
  }
}

TEST_CASE("outlines without sums and notes without outlines make no killer") {
  Sample sample = sample_of("classic", 5);
  synth::PageContent framed = sample.content;
  for (int box = 0; box < 9; ++box) framed.layout.add({cage(Shape().houses()[18 + box].cells)});
  const Snapshot snapshot = scan_page(print(framed, {.dashes = {.duty = 1}}));
  REQUIRE(answer_of(snapshot) == to_text(sample.solution));
  CHECK(snapshot.grids[0].reading->layout().is_classic());

  for (int cell = 0; cell < 81; ++cell) {
    if (sample.content.givens[cell] == 0) sample.content.noted.push_back(cell);
  }
  check_solved(sample, {});
}

TEST_CASE("shading that only decorates adds no rule") {
  Sample sample = sample_of("classic", 4);
  sample.content.layout.add(kinds::diagonal().when_named());
  REQUIRE_FALSE(clashing_cells(sample.content.layout, sample.solution).empty());
  const Snapshot snapshot = scan_page(print(sample.content));
  REQUIRE(answer_of(snapshot) == to_text(sample.solution));
  CHECK(variant_name(snapshot.grids[0].reading->layout()) == "classic");
}

TEST_CASE("a sum that is blotted out follows from the others") {
  const Sample sample = sample_of("killer", 5);
  synth::PageContent content = sample.content;
  content.layout.rules[7].numbers.clear();
  const Snapshot snapshot = scan_page(print(content));
  REQUIRE(answer_of(snapshot) == to_text(sample.solution));
  CHECK(snapshot.grids[0].reading->layout().rules == sample.content.layout.rules);
  CHECK(snapshot.grids[0].reading->verdict.corrected == std::vector{content.layout.rules[7].cells.front()});
}

TEST_CASE("a killer that is too far away asks to come closer") {
  const Snapshot snapshot =
      OfflineRunner().scan(photograph({{print(sample_of("killer", 1).content), {{320, 240}, 16}}}));
  REQUIRE(answer_of(snapshot) == "uncertain");
  CHECK(snapshot.grids[0].reading->reason.find("closer") != std::string::npos);
}

TEST_CASE("marks and shading of unknown rules leave a puzzle unanswered, unless it is unique without them") {
  Sample sample = sample_of("classic", 6);
  sample.content.foreign_marks = 6;
  CHECK(answer_of(scan_page(print(sample.content))) == to_text(sample.solution));
  for (int cell = 0; cell < 81; cell += 2) sample.content.givens[cell] = 0;
  // These look like known clues, which then have no solution.
  CHECK(answer_of(scan_page(print(sample.content))) == "uncertain");
  sample.content.foreign_marks = 0;
  CHECK(answer_of(scan_page(print(sample.content))) == "multiple_solutions");
  CHECK(answer_of(scan_page(print(sample.content, {.shading = synth::Shading::kScattered}))) ==
        "unsupported");

  synth::Page with_clues = print(sample.content);
  Typeface typeface(FontWeight::kBold);
  for (int row = 0; row < 9; ++row) {
    stamp(with_clues.pixels, typeface.line(std::to_string(1 + row * 4 % 9), 48),
          cv::Point(80, 138 + 64 * row), PageStyle().ink);
  }
  CHECK(answer_of(scan_page(with_clues)) == "unsupported");
}

TEST_CASE("a page with neither givens nor cages shows its answer, and only while it is that page") {
  const std::array mix = {&kinds::thermo(), &kinds::kropki()};
  std::vector<GeneratedPuzzle> puzzles;
  for (std::uint32_t seed = 0; puzzles.size() < 2; ++seed) {
    GeneratedPuzzle puzzle = generate_variant({Shape::with_boxes(2, 3)}, mix, seed, 0);
    if (std::ranges::max(puzzle.givens) == 0) puzzles.push_back(std::move(puzzle));
  }
  OfflineRunner runner;
  int index = 0;
  const auto hold_up = [&](const GeneratedPuzzle& puzzle) {
    const synth::Pose pose = synth::hand_held(filling_the_frame(6), index / 15.0, 2);
    return runner.step(film({{print({.givens = puzzle.givens, .layout = puzzle.layout}), pose}}, index++,
                            {.noise = 2}, kLargeFrame));
  };
  hold_up(puzzles[0]);
  runner.pipeline().correct(hold_up(puzzles[0]).grids.at(0).page_id, {.layout = puzzles[0].layout});
  for (int frame = 0; frame < 3; ++frame) hold_up(puzzles[0]);
  for (int frame = 0; frame < 6; ++frame)
    CHECK(answer_of(hold_up(puzzles[0])) == to_text(puzzles[0].solution));
  for (int frame = 0; frame < 6; ++frame)
    CHECK(answer_of(hold_up(puzzles[1])) != to_text(puzzles[0].solution));
}

TEST_CASE("the user's word on the kind overrules the page") {
  const Sample sample = sample_of("diagonal", 3);
  const Frame frame = photograph({{print({.givens = sample.content.givens}), kHeldUp}});
  OfflineRunner runner;
  const Snapshot unmarked = runner.scan(frame);
  REQUIRE(answer_of(unmarked) == "multiple_solutions");
  runner.pipeline().correct(unmarked.grids[0].page_id, {.layout = sample.content.layout});
  runner.step(frame);
  CHECK(answer_of(runner.step(frame)) == to_text(sample.solution));
}

}  // namespace lens::test
