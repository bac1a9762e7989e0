// A linear programme tells which houses, sums and bounds to add up.
#include "coach/tally/search.hpp"

#include <algorithm>

namespace lens::coach {
namespace {

constexpr double kLargestSize = 40;
constexpr int kMostTimes = 4;
constexpr double kSizeOfOverlap = 0.5;
constexpr int kMostAims = 60;  // that it tries to prove

// That a cell is not at one end of its range.
struct Aim {
  int variable = 0;
  int sign = 1;  // for the lower end, and -1 for the upper
};

// The least number that makes all of them small whole numbers.
std::optional<int> common_scale(const std::vector<std::pair<int, double>>& multiples) {
  for (int scale = 1; scale <= kMostTimes; ++scale) {
    if (std::ranges::all_of(multiples, [&](const auto& each) {
          const double times = scale * each.second;
          return std::abs(times - std::round(times)) < 1e-5 && std::abs(times) < kMostTimes + 0.5;
        }))
      return scale;
  }
  return std::nullopt;
}

// Larger parts that lie over each other are hard to take in.
int overlaps_in(const Tally& tally) {
  int count = 0;
  Cells covered;
  for (const Part& part : tally.parts) {
    if (part.terms.size() < 3) continue;
    count += (cells_of(part.terms) & covered).count();
    covered |= cells_of(part.terms);
  }
  return count;
}

// No rounding error may get into an argument.
bool is_exact(const Position& position, const Tally& tally) {
  std::map<Cell, int> weights = tally.equation.weights;
  for (const Part& part : tally.parts) {
    for (const auto& [cell, weight] : part.terms) weights[cell] -= weight;
  }
  return std::ranges::all_of(
      weights, [&](const auto& each) { return each.second == 0 || !position.open().has(each.first); });
}

class TallySearch {
 public:
  TallySearch(const Position& position, Facts& facts,
              const std::function<std::vector<Candidate>(Tally)>& take)
      : position_(position),
        facts_(facts),
        take_(take),
        add_broken_rows_(std::bind_front(&Facts::add_broken_rows, &facts)) {
    for (int variable = 0; variable < std::ssize(facts.cells); ++variable) {
      middle_.push_back((facts.rows[variable].least + facts.rows[variable].most) / 2);
      if (facts.rows[variable].least < facts.rows[variable].most)
        aims_.insert(aims_.end(), {{variable, 1}, {variable, -1}});
    }
  }

  // Most aims are hopeless, which a point that walks to their ends shows quickly.
  void run(const std::stop_token& stop) {
    Simplex walker(facts_.rows, add_broken_rows_, middle_, 1 / kLargestSize);
    std::vector<Aim> hopeful;
    for (int points = 0; !aims_.empty() && !stop.stop_requested();) {
      const Aim aim = aims_.back();
      aims_.pop_back();
      if (!walker.can_move(aim.variable, end_of(aim))) {
        hopeful.push_back(aim);
        continue;
      }
      std::erase_if(aims_, [&](Aim other) { return gain_of(walker, other) < 1e-4; });
      ++points;
      for (std::size_t i = 0; i < middle_.size(); ++i)
        middle_[i] += (walker.point()[i] - middle_[i]) / points;
    }
    std::ranges::shuffle(hopeful, std::minstd_rand());
    aims_ = std::move(hopeful);
    for (int tried = 0; tried < kMostAims && !aims_.empty() && !stop.stop_requested(); ++tried) {
      const Aim aim = aims_.back();
      aims_.pop_back();
      prove(aim);
    }
  }

 private:
  [[nodiscard]] double end_of(Aim aim) const {
    return aim.sign > 0 ? facts_.rows[aim.variable].least : facts_.rows[aim.variable].most;
  }
  [[nodiscard]] double gain_of(const Simplex& simplex, Aim aim) const {
    return aim.sign * (simplex.point()[aim.variable] - end_of(aim));
  }

  // By the strongest proof, and then by smaller ones: each time, the rows give way enough to undo the last.
  void prove(Aim aim) {
    constexpr int kMostProofs = 3;
    double give = 1 / kLargestSize;
    for (int proofs = 0; proofs < kMostProofs; ++proofs) {
      Simplex prover(facts_.rows, add_broken_rows_, middle_, give);
      if (!prover.push(aim.variable, aim.sign) || gain_of(prover, aim) < 1e-4) return;
      const auto multiples = prover.rows_that_make(aim.variable);
      double cost = 0;
      for (const auto& [row, multiple] : multiples) cost += std::abs(multiple) * facts_.rows[row].cost;
      give += 1.01 * gain_of(prover, aim) / cost;
      std::optional<Tally> tally = tally_of(aim, multiples);
      if (!tally) continue;
      const bool is_small = tally->size <= kSmallTally;
      for (const Candidate gone : take_(std::move(*tally))) {
        std::erase_if(aims_, [&](Aim other) {
          return facts_.cells[other.variable] == gone.cell && end_of(other) == facts_.measure.of(gone.value);
        });
      }
      if (is_small) return;
    }
  }

  [[nodiscard]] std::optional<Tally> tally_of(Aim aim,
                                              const std::vector<std::pair<int, double>>& multiples) const {
    const std::optional<int> scale = common_scale(multiples);
    if (!scale) return std::nullopt;
    Tally tally{{facts_.measure}};
    tally.parts.emplace_back().terms = {{facts_.cells[aim.variable], -aim.sign * *scale}};
    for (const auto& [row, multiple] : multiples) {
      const int times = aim.sign * static_cast<int>(std::lround(*scale * multiple));
      if (times == 0) continue;
      tally.size += facts_.rows[row].cost * (1 + std::abs(times)) / 2;
      if (const auto* equation = std::get_if<Equation>(&facts_.origins[row])) {
        tally.equation.add(*equation, -times);
      } else {
        for (auto& term : tally.parts.emplace_back(std::get<Part>(facts_.origins[row])).terms)
          term.weight *= times;
      }
    }
    tally.size += kSizeOfOverlap * overlaps_in(tally);
    return tally.size <= kLargestSize && is_exact(position_, tally) ? std::optional(std::move(tally))
                                                                    : std::nullopt;
  }

  const Position& position_;
  Facts& facts_;
  const std::function<std::vector<Candidate>(Tally)>& take_;
  Simplex::RowSource add_broken_rows_;
  std::vector<double> middle_;  // of the points that meet all rows, from which little has to move
  std::vector<Aim> aims_;       // that are still open
};

}  // namespace

void search_tallies(const Position& position, Facts& facts, const std::stop_token& stop,
                    const std::function<std::vector<Candidate>(Tally)>& take) {
  TallySearch(position, facts, take).run(stop);
}

}  // namespace lens::coach
