#include <doctest/doctest.h>

#include "read/digits/page_font.hpp"
#include "read/grid_reader.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

ContentOdds odds_between(int first, int second, float chance_of_first) {
  ContentOdds odds{};
  odds[first] = chance_of_first;
  odds[second] = 1 - chance_of_first;
  return odds;
}

}  // namespace

TEST_CASE("the network reads a clean page") {
  const synth::PuzzlePage page = synth::make_puzzle_page(4);
  CHECK(digits_in(photograph({{page.page, kHeldUp}}).colour, synth::true_mesh(kHeldUp, 9)) ==
        to_text(page.puzzle.givens));
}

TEST_CASE("each of the eight orientations is undone") {
  const Frame frame = photograph({{synth::make_puzzle_page(4).page, kHeldUp}});
  Pyramid pyramid(frame.grey);
  const GridMesh truth = synth::true_mesh(kHeldUp, 9);
  GridReader reader;
  for (int index = 0; index < Orientation::kCount; ++index) {
    const FittedMesh found = fit_to_lines(pyramid, truth.turned({index}), LineTone::kDark, {});
    CHECK(truth.turned({index}).turned(reader.read(pyramid, found, {}).turn).crossings() ==
          truth.crossings());
  }
}

TEST_CASE("a sharp view outweighs blurred ones and agreement adds only modest confidence") {
  PooledOdds content;
  for (int view = 0; view < 3; ++view) content.add(odds_between(8, 3, 0.8F), 0.02F);
  content.add(odds_between(3, 8, 0.99F), 0.3F);
  CHECK(content.odds()[3] > 0.95F);

  PooledOdds repeated;
  for (int view = 0; view < 500; ++view) repeated.add(odds_between(5, 6, 0.9F), 0.1F);
  CHECK(repeated.odds()[5] == doctest::Approx(81.0 / 82).epsilon(0.001));
}

TEST_CASE("digits that look written are print only if they repeat exactly") {
  cv::RNG random(1);
  std::vector<cv::Mat> different;
  for (int i = 0; i < 4; ++i)
    random.fill(different.emplace_back(kCropPx, kCropPx, CV_8U), cv::RNG::UNIFORM, 0, 256);
  std::vector<ContentOdds> odds(4, odds_between(written_class(7), printed_class(7), 0.9F));
  recognise_script_font(different, odds);
  CHECK(odds[0][written_class(7)] == doctest::Approx(0.9));
  recognise_script_font(std::vector(4, different[0]), odds);
  CHECK(odds[0][printed_class(7)] == doctest::Approx(1));
}

TEST_CASE("a doubtful digit takes the symbol of its twins, and twins do not make each other sure") {
  cv::RNG random(1);
  std::vector<cv::Mat> crops;
  std::vector<ContentOdds> odds;
  for (int digit = 1; digit <= 4; ++digit) {
    cv::Mat glyph(kCropPx, kCropPx, CV_8U);
    random.fill(glyph, cv::RNG::UNIFORM, 0, 256);
    crops.insert(crops.end(), 3, glyph);
    odds.insert(odds.end(), 3, odds_between(digit, 7, digit == 4 ? 0.7F : 0.9999F));
  }
  odds[0] = odds_between(1, 7, 0.4F);
  compare_twins(crops, odds);
  CHECK(odds[0][1] > 0.99F);
  CHECK(odds[9][4] == doctest::Approx(0.80).epsilon(0.02));
}

}  // namespace lens::test
