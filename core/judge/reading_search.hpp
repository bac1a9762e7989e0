#pragma once

#include <queue>

#include "judge/attempts.hpp"
#include "judge/interpretations.hpp"

namespace lens {

// One way to read the whole puzzle.
struct Reading {
  const Interpretation* rules = nullptr;
  int givens_option = 0;  // an index into the evidence's
  Board givens;
  float cost = 0;
  float digit_repair = 0;  // the part of the cost that overturns first readings of digits
  SolveResult result{SolutionCount::kOutOfBudget};

  [[nodiscard]] const Layout& layout() const { return rules->layout(); }
  [[nodiscard]] float repair() const { return rules->drawn->repair + digit_repair; }
};

// Whether `board` has every digit that `some` has.
bool holds_digits(const Board& board, const Board& some);

// What each given costs in each cell, against the first reading.
class DigitCosts {
 public:
  explicit DigitCosts(const std::vector<GivenOdds>& odds);

  [[nodiscard]] const Board& first() const { return first_; }
  [[nodiscard]] float of(Cell cell, int given) const { return costs_[cell * values_ + given]; }
  [[nodiscard]] float second(Cell cell) const { return seconds_[cell]; }
  // Clear givens first, since they prune the most, and cells that look empty last.
  [[nodiscard]] const std::vector<Cell>& order() const { return order_; }

 private:
  Board first_;
  int values_;
  std::vector<float> costs_;
  std::vector<float> seconds_;
  std::vector<Cell> order_;
};

// The one search over shapes, marks, meanings and digits, from the likeliest down. Within an interpretation
// it decides one open cell at a time, and stops as soon as the decided ones fix the solution. So many
// doubtful cells do not multiply the work.
class ReadingSearch {
 public:
  ReadingSearch(const Evidence& evidence, const Testimony& testimony, const JudgeOptions& options);

  // The first choice for everything, without solving it.
  [[nodiscard]] const Reading& first_sight() const { return first_; }
  // The same, however many solutions it has.
  const Reading& first();
  // The likeliest with exactly one solution, among those that are near enough to the picture to guess at.
  std::optional<Reading> best();
  // The likeliest, up to `margin` beyond `best`, that has another single solution or could not be finished.
  std::optional<Reading> rival_of(const Reading& best, float margin);
  // `reading` with every mark taken for a smudge.
  Reading bare(Reading reading);
  // With other givens.
  SolutionCount count_with(const Reading& reading, const Board& givens);

  [[nodiscard]] const DigitCosts& costs_of(const Reading& reading) const {
    return costs_[reading.givens_option];
  }
  // Whether a picture shows a printed solution, if its givens are taken that way.
  [[nodiscard]] bool looks_full(int givens_option) const;
  // Whether `best` met an interpretation that is a rival to the first, and that may have solutions.
  [[nodiscard]] bool has_viable_alternative() const { return has_viable_alternative_; }
  // With other rules.
  SolutionCount count_with(const Reading& reading, Layout layout);
  [[nodiscard]] long nodes() const { return attempts_.nodes(); }

 private:
  struct Step {
    Reading reading;
    float allowance = 0;      // for its digit repair; a cell is open if its second choice is within this
    std::size_t decided = 0;  // how many cells, in the costs' order, have their value in `givens`
    bool is_whole = false;
    long serial = 0;  // so that equal costs keep their order

    bool operator<(const Step& other) const {
      return std::pair(reading.cost, serial) > std::pair(other.reading.cost, other.serial);
    }
  };
  struct Goal {
    float max_cost = 0;
    const Reading* best = nullptr;  // if it is for a rival
    bool is_patient = false;
  };

  std::optional<Reading> run(const Goal& goal);
  void start(const Interpretation& rules, const Goal& goal);
  void expand(Step step, const Goal& goal);
  void branch(Step step, const Goal& goal);
  void complete(Step step, const Goal& goal);
  [[nodiscard]] float cost_in_all_pictures(const Reading& rival, const Reading& best) const;
  void suppose_undrawn_rules(const Reading& open, const Goal& goal);
  void push(Step step);
  [[nodiscard]] long nodes_for(const Reading& reading, const Goal& goal) const;

  const Evidence& evidence_;
  const JudgeOptions& options_;
  SearchOptions limits_;
  Interpretations interpretations_;
  Attempts attempts_;
  std::vector<DigitCosts> costs_;  // by option
  Reading first_;
  bool has_viable_alternative_ = false;
  bool has_given_up_ = false;  // on some reading
  bool may_lack_undrawn_rule_;
  std::vector<const Interpretation*> with_undrawn_rules_;
  std::priority_queue<Step> queue_;
  std::deque<Layout> other_layouts_;
  long steps_ = 0;
};

}  // namespace lens
