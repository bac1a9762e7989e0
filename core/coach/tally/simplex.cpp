#include "coach/tally/simplex.hpp"

#include <algorithm>
#include <cmath>

namespace lens::coach {
namespace {

constexpr double kNearlyNothing = 1e-6;
constexpr int kNoRow = -1;

}  // namespace

Simplex::Simplex(const std::vector<Row>& rows, const RowSource& add_broken_rows, std::vector<double> start,
                 double give)
    : count_(static_cast<int>(start.size())),
      rows_(rows),
      add_broken_rows_(add_broken_rows),
      give_(give),
      watched_(count_),
      point_(std::move(start)),
      held_(count_, kNoRow),
      free_side_(count_),
      prices_(count_),
      edges_(static_cast<std::size_t>(count_) * count_),
      slopes_(count_) {
  for (int i = 0; i < count_; ++i) {
    watched_[i] = i;
    edge(i)[i] = 1;
  }
}

bool Simplex::can_move(int variable, double value) {
  pinned_ = {variable, value};
  if (const auto own = std::ranges::find(held_, variable); own != held_.end()) {
    const auto place = static_cast<int>(own - held_.begin());
    const double rise = value - point_[variable];
    for (int i = 0; i < count_; ++i) point_[i] += rise * edge(place)[i];
    free_side_[place] = rise > 0 ? 1 : -1;
  }
  for (int place = 0; place < count_; ++place) prices_[place] = small_price(free_side_[place]);
  const bool can = meet_all_rows();
  pinned_.reset();
  // Its row may now hold the point at the wrong end for its side.
  if (const auto own = std::ranges::find(held_, variable); own != held_.end())
    free_side_[own - held_.begin()] =
        2 * point_[variable] < rows_[variable].least + rows_[variable].most ? 1 : -1;
  return can;
}

bool Simplex::push(int variable, int sign) {
  const Row& row = rows_[variable];
  point_[variable] = sign > 0 ? row.least - give_ * row.cost : row.most + give_ * row.cost;
  held_[variable] = variable;
  prices_[variable] = free_side_[variable] = sign;
  return meet_all_rows();
}

double Simplex::small_price(int side) {
  return 1e-9 * side * static_cast<double>(1000 + dice_() % 1000);
}

bool Simplex::meet_all_rows() {
  if (std::ssize(watched_) > 5 * count_ / 2) {
    watched_.resize(count_);
    std::ranges::copy_if(held_, std::back_inserter(watched_), [&](int row) { return row >= count_; });
  }
  for (int pivots = 0; pivots < 12 * count_; ++pivots) {
    auto [row, rise] = worst_row();
    if (row < 0 && !watch_broken_rows(0)) {
      const auto known = static_cast<int>(rows_.size());
      add_broken_rows_(point_, give_);
      if (!watch_broken_rows(known)) return true;
    }
    if (row < 0) std::tie(row, rise) = worst_row();
    if (!bring_in(row, rise)) return false;
  }
  return false;
}

std::pair<int, double> Simplex::worst_row() const {
  if (pinned_ && std::abs(pinned_->second - point_[pinned_->first]) > kNearlyNothing)
    return {pinned_->first, pinned_->second - point_[pinned_->first]};
  std::pair<int, double> worst(-1, 0);
  double worst_miss = 0;
  for (const int row : watched_) {
    const double rise = rise_for(rows_[row]);
    const auto length = static_cast<double>(rows_[row].terms.size());
    if (rise * rise <= worst_miss * length || std::abs(rise) < kNearlyNothing) continue;
    worst = {row, rise};
    worst_miss = rise * rise / length;
  }
  return worst;
}

bool Simplex::watch_broken_rows(int first) {
  constexpr std::size_t kMostAtOnce = 40;
  std::vector<std::pair<double, int>> broken;
  for (int row = first; row < std::ssize(rows_); ++row) {
    if (const double miss = std::abs(rise_for(rows_[row])); miss > kNearlyNothing)
      broken.emplace_back(-miss / rows_[row].cost, row);
  }
  std::ranges::sort(broken);
  broken.resize(std::min(broken.size(), kMostAtOnce));
  for (const auto& each : broken) watched_.push_back(each.second);
  return !broken.empty();
}

bool Simplex::bring_in(int row, double rise) {
  const int side = rise > 0 ? 1 : -1;
  int leaving = -1;
  double least_ratio = INFINITY;
  for (int place = 0; place < count_; ++place) {
    double slope = 0;
    for (const auto& [variable, weight] : rows_[row].terms) slope += weight * edge(place)[variable];
    slopes_[place] = std::abs(slope) < kNearlyNothing ? 0 : slope;
    if (pinned_ && held_[place] == pinned_->first) continue;
    if (held_[place] == kNoRow && slopes_[place] != 0) {
      // Moving a variable that nothing holds is free. The one with the most room goes first.
      const Row& own = rows_[place];
      const double room = side * slope > 0 ? own.most - point_[place] : point_[place] - own.least;
      if (const double ratio = -1 - std::abs(slope) * room; ratio < least_ratio) {
        least_ratio = ratio;
        leaving = place;
      }
    }
    if (side * free_side_[place] * slopes_[place] <= 0 || std::abs(prices_[place] / slope) >= least_ratio)
      continue;
    least_ratio = std::abs(prices_[place] / slope);
    leaving = place;
  }
  if (leaving < 0) return false;
  double* along = edge(leaving);
  for (int i = 0; i < count_; ++i) {
    along[i] /= slopes_[leaving];
    point_[i] += rise * along[i];
  }
  prices_[leaving] /= slopes_[leaving];
  for (int place = 0; place < count_; ++place) {
    const double slope = slopes_[place];
    if (place == leaving || slope == 0) continue;
    if (held_[place] != kNoRow) prices_[place] -= slope * prices_[leaving];
    double* other = edge(place);
    for (int i = 0; i < count_; ++i) other[i] -= slope * along[i];
  }
  held_[leaving] = row;
  if (free_side_[leaving] == 0) prices_[leaving] = small_price(side);
  free_side_[leaving] = side;
  return true;
}

std::vector<std::pair<int, double>> Simplex::rows_that_make(int variable) const {
  std::vector<std::pair<int, double>> multiples;
  for (int place = 0; place < count_; ++place) {
    const double multiple = edges_[static_cast<std::size_t>(place) * count_ + variable];
    if (held_[place] != kNoRow && std::abs(multiple) > kNearlyNothing)
      multiples.emplace_back(held_[place], multiple);
  }
  return multiples;
}

}  // namespace lens::coach
