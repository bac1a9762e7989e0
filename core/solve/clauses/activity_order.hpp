#pragma once

#include <vector>

namespace lens::clauses {

// Variables by how much they took part in recent dead ends, the most active first.
class ActivityOrder {
 public:
  // Each of its bumps counts `weight` times.
  void add_variable(double weight) {
    weights_.push_back(weight);
    activity_.push_back(0);
    places_.push_back(kAbsent);
    insert(static_cast<int>(places_.size()) - 1);
  }

  void insert(int variable) {
    if (places_[variable] != kAbsent) return;
    heap_.push_back(variable);
    raise(variable, static_cast<int>(heap_.size()) - 1);
  }

  void bump(int variable) {
    activity_[variable] += step_ * weights_[variable];
    if (places_[variable] != kAbsent) raise(variable, places_[variable]);
  }

  // Makes all earlier bumps count for less.
  void age() {
    constexpr double kKeptShare = 0.97;
    constexpr double kLargestStep = 1e100;
    step_ /= kKeptShare;
    if (step_ < kLargestStep) return;
    for (double& each : activity_) each /= step_;
    step_ = 1;
  }

  [[nodiscard]] bool empty() const { return heap_.empty(); }

  int take_first() {
    const int first = heap_[0];
    const int last = heap_.back();
    heap_.pop_back();
    places_[first] = kAbsent;
    if (first != last) sink(last);
    return first;
  }

 private:
  static constexpr int kAbsent = -1;

  void put(int variable, int place) {
    heap_[place] = variable;
    places_[variable] = place;
  }

  void raise(int variable, int place) {
    for (; place > 0 && activity_[heap_[(place - 1) / 2]] < activity_[variable]; place = (place - 1) / 2)
      put(heap_[(place - 1) / 2], place);
    put(variable, place);
  }

  // From the top.
  void sink(int variable) {
    const auto count = static_cast<int>(heap_.size());
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
      if (child + 1 < count && activity_[heap_[child + 1]] > activity_[heap_[child]]) ++child;
      if (activity_[heap_[child]] <= activity_[variable]) break;
      put(heap_[child], place);
      place = child;
    }
    put(variable, place);
  }

  std::vector<double> weights_;
  std::vector<double> activity_;
  std::vector<int> places_;  // in the heap
  std::vector<int> heap_;
  double step_ = 1;
};

}  // namespace lens::clauses
