#include "support/labelled_readings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lens::test {

LabelledReadings::LabelledReadings(std::vector<int> outcomes, int feature_count)
    : outcomes_(std::move(outcomes)), feature_count_(feature_count) {}

LabelledReadings::LabelledReadings(int class_count, int feature_count)
    : outcomes_(class_count), feature_count_(feature_count) {
  std::iota(outcomes_.begin(), outcomes_.end(), 0);
}

void LabelledReadings::add(const std::vector<float>& features, int true_outcome) {
  CV_Assert(features.size() == outcomes_.size() * feature_count_);
  features_.insert(features_.end(), features.begin(), features.end());
  truths_.push_back(true_outcome);
}

void LabelledReadings::add_flag(const std::vector<float>& features, bool is_set) {
  std::vector<float> both(feature_count_);
  both.insert(both.end(), features.begin(), features.end());
  add(both, static_cast<int>(is_set));
}

void LabelledReadings::find_chances(std::size_t reading, const std::vector<double>& weights,
                                    std::vector<double>& chances) const {
  chances.resize(outcomes_.size());
  for (std::size_t i = 0; i < chances.size(); ++i)
    chances[i] = std::inner_product(weights.begin(), weights.end(), row(reading, i), 0.0);
  const double largest = std::ranges::max(chances);
  double total = 0;
  for (double& chance : chances) total += chance = std::exp(chance - largest);
  for (double& chance : chances) chance /= total;
}

double LabelledReadings::chance_of(int outcome, const std::vector<double>& chances) const {
  double total = 1e-300;
  for (std::size_t i = 0; i < chances.size(); ++i) total += outcomes_[i] == outcome ? chances[i] : 0;
  return total;
}

double LabelledReadings::log_loss(const std::vector<double>& weights) const {
  std::vector<double> chances;
  double loss = 0;
  for (std::size_t reading = 0; reading < size(); ++reading) {
    find_chances(reading, weights, chances);
    loss -= std::log(chance_of(truths_[reading], chances));
  }
  return loss / static_cast<double>(std::max<std::size_t>(size(), 1));
}

// The gradient is the features' mean over all classes less that over the true ones, and the curvature the
// same difference of their covariances.
cv::Mat_<double> LabelledReadings::newton_step(const std::vector<double>& weights, int free_count) const {
  constexpr double kRidge = 1e-3;  // keeps a feature that never varies from making it singular
  cv::Mat_<double> gradient = cv::Mat_<double>::zeros(free_count, 1);
  cv::Mat_<double> curvature = cv::Mat_<double>::eye(free_count, free_count) * kRidge;
  std::vector<double> chances;
  std::vector<double> means(free_count);
  std::vector<double> true_means(free_count);
  for (std::size_t reading = 0; reading < size(); ++reading) {
    find_chances(reading, weights, chances);
    const double true_chance = chance_of(truths_[reading], chances);
    std::ranges::fill(means, 0);
    std::ranges::fill(true_means, 0);
    for (std::size_t i = 0; i < chances.size(); ++i) {
      const double if_true = outcomes_[i] == truths_[reading] ? chances[i] / true_chance : 0;
      const float* features = row(reading, i);
      for (int a = 0; a < free_count; ++a) {
        means[a] += chances[i] * features[a];
        true_means[a] += if_true * features[a];
        for (int b = 0; b < free_count; ++b)
          curvature(a, b) += (chances[i] - if_true) * features[a] * features[b];
      }
    }
    for (int a = 0; a < free_count; ++a) {
      gradient(a) += means[a] - true_means[a];
      for (int b = 0; b < free_count; ++b)
        curvature(a, b) -= means[a] * means[b] - true_means[a] * true_means[b];
    }
  }
  return curvature.inv(cv::DECOMP_SVD) * gradient;
}

std::vector<double> LabelledReadings::fit(int free_count) const {
  constexpr int kMostSteps = 40;
  constexpr double kSmallestStep = 1e-3;
  std::vector<double> weights(feature_count_);
  weights[0] = 1;
  double loss = log_loss(weights);
  for (int round = 0; round < kMostSteps; ++round) {
    cv::Mat_<double> step = newton_step(weights, free_count);
    // A step that overshoots is halved until it helps.
    for (;; step /= 2) {
      if (cv::norm(step) < kSmallestStep) return weights;
      std::vector<double> tried = weights;
      for (int i = 0; i < free_count; ++i) tried[i] -= step(i);
      if (const double tried_loss = log_loss(tried); tried_loss < loss) {
        weights = tried;
        loss = tried_loss;
        break;
      }
    }
  }
  return weights;
}

auto LabelledReadings::bands(const std::vector<double>& weights) const
    -> std::array<Band, kBandStarts.size()> {
  std::array<Band, kBandStarts.size()> tallies;
  std::vector<double> chances;
  std::vector<double> by_outcome(std::ranges::max(outcomes_) + 1);
  for (std::size_t reading = 0; reading < size(); ++reading) {
    find_chances(reading, weights, chances);
    std::ranges::fill(by_outcome, 0);
    for (std::size_t i = 0; i < chances.size(); ++i) by_outcome[outcomes_[i]] += chances[i];
    const auto likeliest = std::ranges::max_element(by_outcome);
    const auto passed = std::ranges::upper_bound(kBandStarts, *likeliest) - kBandStarts.begin();
    if (passed == 0) continue;
    ++tallies[passed - 1].count;
    tallies[passed - 1].wrong += static_cast<int>(likeliest - by_outcome.begin() != truths_[reading]);
  }
  return tallies;
}

}  // namespace lens::test
