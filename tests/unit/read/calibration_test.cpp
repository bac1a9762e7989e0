#include <doctest/doctest.h>

#include "read/network.hpp"
#include "support/labelled_readings.hpp"

namespace lens::test {

TEST_CASE("the fit finds the temperature and the bias of a flag that is too sure") {
  cv::RNG random(1);
  LabelledReadings readings(2, 2);
  for (int count = 0; count < 20'000; ++count) {
    const float logit = random.uniform(-8.0F, 8.0F);
    readings.add_flag({2 * (logit - 1), 1}, random.uniform(0.0F, 1.0F) < chance_from(logit));
  }
  const std::vector<double> weights = readings.fit(2);
  CHECK(std::abs(weights[0] - 0.5) < 0.03);
  CHECK(std::abs(weights[1] - 1) < 0.1);

  const auto wrong_share = [&](const std::vector<double>& tried) {
    const LabelledReadings::Band band = readings.bands(tried)[1];
    return static_cast<double>(band.wrong) / band.count;
  };
  CHECK(wrong_share({1, 0}) > 0.03);
  CHECK(wrong_share(weights) < 0.01);
}

TEST_CASE("a cell network's logits are scaled by its calibration") {
  cv::Mat crop(64, 64, CV_8U);
  cv::RNG(1).fill(crop, cv::RNG::UNIFORM, 0, 256);
  const Calibration cooler{.close_content = {2}, .close_sum = {4}, .close_outline = {2, 1}};
  const CellScores raw = CellNetwork(CellModel::kClose, {}).classify({crop})[0];
  const CellScores scaled = CellNetwork(CellModel::kClose, cooler).classify({crop})[0];
  const auto log_odds = [](const CellScores& cell) {
    return std::log(cell.odds[kBlankClass] / cell.odds[printed_class(1)]);
  };
  CHECK(log_odds(scaled) == doctest::Approx(log_odds(raw) / 2).epsilon(0.001));
  CHECK(scaled.cage.sums[7] == doctest::Approx(raw.cage.sums[7] / 4));
  CHECK(scaled.cage.outlined[0] == doctest::Approx(raw.cage.outlined[0] / 2 + 1));
}

}  // namespace lens::test
