#pragma once

#include <functional>
#include <optional>
#include <random>
#include <vector>

namespace lens::coach {

// A point that meets some linear rows, moved by the dual simplex method. It only proposes which facts to add
// up: the sum itself is made in whole numbers.
class Simplex {
 public:
  struct Row {
    std::vector<std::pair<int, int>> terms;  // variables with their weights
    double least = 0;
    double most = 0;
    double cost = 0;  // of using it in a proof
  };
  // It may append rows that the point does not meet, with that give.
  using RowSource = std::function<void(const std::vector<double>& point, double give)>;

  // The first of `rows` bound one variable each, in order. They and `add_broken_rows` must outlive it. Each
  // row gives way by `give` times its cost, so that a cheap proof is preferred to a slightly stronger one.
  Simplex(const std::vector<Row>& rows, const RowSource& add_broken_rows, std::vector<double> start,
          double give);

  // Whether the point can be moved so that `variable` has `value`. It takes a short way there.
  bool can_move(int variable, double value);
  // Takes `variable` as low as it can go, or as high for `sign` -1, as the first move. False if it does not
  // come to an end.
  bool push(int variable, int sign);

  [[nodiscard]] const std::vector<double>& point() const { return point_; }
  // The rows that hold the point in place, each with its multiple in a sum that leaves only `variable`.
  [[nodiscard]] std::vector<std::pair<int, double>> rows_that_make(int variable) const;

 private:
  // It only breaks ties.
  double small_price(int side);
  bool meet_all_rows();
  // By how much the row has to rise to be met.
  [[nodiscard]] double rise_for(const Row& row) const {
    double level = 0;
    for (const auto& [variable, weight] : row.terms) level += weight * point_[variable];
    return std::max(row.least - give_ * row.cost - level, 0.0) +
           std::min(row.most + give_ * row.cost - level, 0.0);
  }
  // The watched row that the point misses by most, with its rise; -1 if there is none.
  [[nodiscard]] std::pair<int, double> worst_row() const;
  // Starts to watch some of the rows from `first` on that the point misses. False if there are none.
  bool watch_broken_rows(int first);
  // False if the row cannot be met together with those that are held.
  bool bring_in(int row, double rise);
  [[nodiscard]] double* edge(int place) { return &edges_[static_cast<std::size_t>(place) * count_]; }

  int count_;
  const std::vector<Row>& rows_;
  const RowSource& add_broken_rows_;
  double give_;
  std::vector<int> watched_;  // most rows are never broken, and are looked at only once these are met
  std::vector<double> point_;
  std::optional<std::pair<int, double>> pinned_;  // a variable with its value
  std::minstd_rand dice_;
  // For each of the rows that hold the point in place:
  std::vector<int> held_;       // none at first, where that variable just stays as it is
  std::vector<int> free_side_;  // 1 if it is at its least, and -1 at its most
  std::vector<double> prices_;  // its multiple in the objective
  std::vector<double> edges_;   // how the point moves as that row alone rises by 1
  std::vector<double> slopes_;  // of the row that is being brought in, along each edge
};

}  // namespace lens::coach
