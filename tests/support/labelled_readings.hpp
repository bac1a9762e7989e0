#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <vector>

namespace lens::test {

// Readings whose truth is known, to which a logistic regression is fitted. A reading chooses among classes.
// Each class has a row of features, and its logit is their weighted sum.
class LabelledReadings {
 public:
  // Of the readings whose likeliest outcome has a chance in a band, how many there are and how many are
  // wrong.
  struct Band {
    int count = 0;
    int wrong = 0;
  };
  static constexpr std::array kBandStarts = {0.9, 0.99, 0.999};

  // `outcomes` has one for each class. Classes with the same outcome are one answer, as a blank cell and a
  // pencilled one are both "no given".
  LabelledReadings(std::vector<int> outcomes, int feature_count);
  // Each class is an outcome of its own.
  LabelledReadings(int class_count, int feature_count);

  // `features` has the classes' rows one after another.
  void add(const std::vector<float>& features, int true_outcome);
  // For two classes, of which "no" has no features.
  void add_flag(const std::vector<float>& features, bool is_set);

  [[nodiscard]] std::size_t size() const { return truths_.size(); }
  [[nodiscard]] int feature_count() const { return feature_count_; }
  // The weights with the least log-loss. Only the first `free_count` are fitted, and the others are 0.
  [[nodiscard]] std::vector<double> fit(int free_count) const;
  // The mean of minus the log of the chance that is given to the truth.
  [[nodiscard]] double log_loss(const std::vector<double>& weights) const;
  [[nodiscard]] std::array<Band, kBandStarts.size()> bands(const std::vector<double>& weights) const;

 private:
  [[nodiscard]] const float* row(std::size_t reading, std::size_t of_class) const {
    return &features_[(reading * outcomes_.size() + of_class) * feature_count_];
  }
  void find_chances(std::size_t reading, const std::vector<double>& weights,
                    std::vector<double>& chances) const;
  [[nodiscard]] double chance_of(int outcome, const std::vector<double>& chances) const;
  [[nodiscard]] cv::Mat_<double> newton_step(const std::vector<double>& weights, int free_count) const;

  std::vector<int> outcomes_;
  int feature_count_;
  std::vector<float> features_;
  std::vector<int> truths_;
};

}  // namespace lens::test
