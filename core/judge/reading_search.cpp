#include "judge/reading_search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lens {
namespace {

SearchOptions limits_for(const Evidence& evidence, const Testimony& testimony, const JudgeOptions& options) {
  if (options.search) return *options.search;
  const auto hides_something = [](const RuleKind* kind) { return kind->info.hides != Hides::kNothing; };
  if (!evidence.setters_solution.empty() && std::ranges::any_of(testimony.kinds(), hides_something))
    return kSearchBesideAnswer;
  // No later view would help with a text, or with rules that the user has set.
  if (!evidence.picture || !evidence.layout.rules.empty()) return {};
  return !evidence.picture->is_examined && evidence.marks.empty() ? kSearchOfDigits : kSearchOfDrawing;
}

// Whether every given that is within `allowance` agrees with `solution`.
bool must_agree(const DigitCosts& costs, float allowance, const Board& solution, int size) {
  for (Cell cell = 0; cell < std::ssize(solution); ++cell) {
    for (int value = 1; value <= size; ++value) {
      if (value != solution[cell] && costs.of(cell, value) <= allowance) return false;
    }
  }
  return true;
}

bool fits(const Board& solution, const Reading& reading) {
  return holds_digits(solution, reading.givens) && obeys(reading.layout(), solution);
}

}  // namespace

bool holds_digits(const Board& board, const Board& some) {
  return std::ranges::equal(some, board, [](int digit, int value) { return digit == 0 || digit == value; });
}

DigitCosts::DigitCosts(const std::vector<GivenOdds>& odds)
    : first_(likeliest_givens(odds)),
      values_(static_cast<int>(odds[0].size())),
      seconds_(odds.size(), INFINITY),
      order_(odds.size()) {
  costs_.reserve(odds.size() * values_);
  for (Cell cell = 0; cell < std::ssize(odds); ++cell) {
    for (int value = 0; value < values_; ++value) {
      const float chance = odds[cell][value];
      costs_.push_back(chance > 0 ? std::log(odds[cell][first_[cell]] / chance) : INFINITY);
      if (value != first_[cell]) seconds_[cell] = std::min(seconds_[cell], costs_.back());
    }
  }
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::sort(order_, {}, [&](Cell cell) {
    return std::pair(first_[cell] != 0 ? -seconds_[cell] : seconds_[cell], cell);
  });
}

ReadingSearch::ReadingSearch(const Evidence& evidence, const Testimony& testimony,
                             const JudgeOptions& options)
    : evidence_(evidence),
      options_(options),
      limits_(limits_for(evidence, testimony, options)),
      interpretations_(evidence, testimony, limits_, options),
      attempts_(limits_.nodes_in_all, options.stop),
      may_lack_undrawn_rule_(!evidence.names_rules && !testimony.has_text && !testimony.told &&
                             (!evidence.picture || evidence.picture->is_examined)) {
  for (const GivensOption& option : evidence.givens) costs_.emplace_back(option.odds);
  const Interpretation& likeliest = interpretations_.likeliest();
  first_ = {&likeliest, 0, costs_[0].first(), likeliest.cost + evidence.givens[0].cost};
}

const Reading& ReadingSearch::first() {
  first_.result = attempts_.solve(first_.layout(), first_.givens, limits_.most_nodes);
  return first_;
}

std::optional<Reading> ReadingSearch::best() {
  first();
  Goal goal{std::numeric_limits<float>::max()};
  std::optional<Reading> best = run(goal);
  // The nodes that are left go to the readings that needed more.
  goal.is_patient = true;
  return best || !has_given_up_ ? best : run(goal);
}

std::optional<Reading> ReadingSearch::rival_of(const Reading& best, float margin) {
  attempts_.allow_more(limits_.rival_nodes_factor * best.result.nodes);
  return run({best.cost + margin, &best});
}

Reading ReadingSearch::bare(Reading reading) {
  reading.rules = &interpretations_.bare(reading.layout().shape);
  reading.result = attempts_.solve(reading.layout(), reading.givens, limits_.fewest_nodes);
  return reading;
}

SolutionCount ReadingSearch::count_with(const Reading& reading, const Board& givens) {
  return attempts_.solve(reading.layout(), givens, nodes_for(reading, {.best = &reading})).count;
}

SolutionCount ReadingSearch::count_with(const Reading& reading, Layout layout) {
  return attempts_
      .solve(other_layouts_.emplace_back(std::move(layout)), reading.givens,
             nodes_for(reading, {.best = &reading}))
      .count;
}

// A printed solution is small and often misread, so it is told by its lack of cells that look empty.
bool ReadingSearch::looks_full(int givens_option) const {
  const Board& givens = costs_[givens_option].first();
  return evidence_.picture && std::ranges::count(givens, 0) < std::ssize(givens) / 2 &&
         std::ranges::none_of(evidence_.givens[givens_option].odds, [&](const GivenOdds& cell) {
           return cell[0] >= options_.trust.doubtful_below;
         });
}

std::optional<Reading> ReadingSearch::run(const Goal& goal) {
  queue_ = {};
  for (const Interpretation* rules : with_undrawn_rules_) start(*rules, goal);
  for (std::size_t started = 0;;) {
    const float reach = queue_.empty() ? goal.max_cost : std::min(queue_.top().reading.cost, goal.max_cost);
    if (const Interpretation* rules = interpretations_.at(started, reach);
        rules != nullptr && (queue_.empty() || rules->cost < reach)) {
      start(*rules, goal);
      ++started;
      continue;
    }
    if (queue_.empty() || queue_.top().reading.cost > goal.max_cost) return std::nullopt;
    Step step = queue_.top();
    queue_.pop();
    if (step.is_whole) return std::move(step.reading);
    if (attempts_.is_spent() && goal.best == nullptr) return std::nullopt;
    expand(std::move(step), goal);
  }
}

void ReadingSearch::start(const Interpretation& rules, const Goal& goal) {
  const TrustOptions& trust = options_.trust;
  const bool lacks_clues = first_.result.count == SolutionCount::kSeveral && !first_.rules->is_bare;
  if (goal.best == nullptr && lacks_clues && rules.drawn->repair > trust.max_guessed_addition) return;
  const bool is_obeyed = goal.best != nullptr && obeys(rules.layout(), goal.best->result.solution);
  const bool is_supposed = std::ranges::count(with_undrawn_rules_, &rules) > 0;
  for (int option = 0; option < std::ssize(costs_); ++option) {
    const DigitCosts& costs = costs_[option];
    Step step{{&rules, option, costs.first(), rules.cost + evidence_.givens[option].cost}};
    if (goal.best != nullptr && !goal.best->rules->is_bare) step.reading.cost += rules.head_start;
    step.allowance = goal.max_cost - step.reading.cost;
    if (goal.best == nullptr) {
      const float spent = evidence_.givens[option].is_restored ? trust.restoration_repair : 0;
      const float most = is_supposed     ? trust.max_repair_under_unsure_rules
                         : rules.is_bare ? trust.max_repair
                                         : trust.max_guessed_repair;
      step.allowance = most - rules.drawn->repair - spent;
    }
    if (step.allowance < 0 || looks_full(option) ||
        (is_obeyed && must_agree(costs, step.allowance, goal.best->result.solution, rules.layout().size())))
      continue;
    for (const Cell cell : costs.order()) {
      if (costs.second(cell) <= step.allowance) step.reading.givens[cell] = 0;
    }
    push(std::move(step));
  }
}

// A reading gets fewer nodes the less likely it is, so that many hard ones cannot multiply the wait.
long ReadingSearch::nodes_for(const Reading& reading, const Goal& goal) const {
  if (goal.is_patient) return limits_.most_nodes;
  const float behind = std::clamp((reading.cost - first_.cost) / options_.trust.rival_margin, 0.0F, 1.0F);
  const auto most = static_cast<float>(limits_.most_nodes);
  const long nodes = std::lround(most * std::pow(static_cast<float>(limits_.fewest_nodes) / most, behind));
  return goal.best == nullptr ? nodes : std::max(nodes, limits_.rival_nodes_factor * goal.best->result.nodes);
}

void ReadingSearch::expand(Step step, const Goal& goal) {
  Reading& reading = step.reading;
  reading.result = attempts_.solve(reading.layout(), reading.givens, nodes_for(reading, goal));
  has_viable_alternative_ |=
      reading.result.count != SolutionCount::kNone && reading.rules != first_.rules &&
      reading.cost + reading.rules->head_start <= first_.cost + options_.trust.rival_margin;
  switch (reading.result.count) {
    case SolutionCount::kNone:
      return;
    case SolutionCount::kOne:
      if (goal.best == nullptr || reading.result.solution != goal.best->result.solution)
        complete(std::move(step), goal);
      return;
    case SolutionCount::kSeveral:
      if (goal.best == nullptr && reading.givens_option == 0 && reading.givens == costs_[0].first())
        suppose_undrawn_rules(reading, goal);
      return branch(std::move(step), goal);
    case SolutionCount::kOutOfBudget:
      // A reading that the best solution fits has no other single one.
      if (goal.best != nullptr && fits(goal.best->result.solution, reading))
        return branch(std::move(step), goal);
      has_given_up_ = step.is_whole = true;
      if (goal.best != nullptr) push(std::move(step));
      return;
  }
}

// Leaving a cell empty changes nothing for the solver, so that branch is followed right here.
void ReadingSearch::branch(Step step, const Goal& goal) {
  Reading& reading = step.reading;
  const DigitCosts& costs = costs_of(reading);
  while (step.decided < costs.order().size() && reading.digit_repair <= step.allowance) {
    const Cell cell = costs.order()[step.decided++];
    if (costs.second(cell) > step.allowance) continue;
    for (int value = 1; value <= reading.layout().size(); ++value) {
      const float cost = costs.of(cell, value);
      // A digit in a cell that looks empty may be a rival long before it may be an answer.
      const bool is_invented =
          goal.best == nullptr && costs.first()[cell] == 0 && cost > options_.trust.max_addition;
      if (reading.digit_repair + cost > step.allowance || is_invented) continue;
      Step child = step;
      child.reading.givens[cell] = value;
      child.reading.cost += cost;
      child.reading.digit_repair += cost;
      push(std::move(child));
    }
    reading.cost += costs.of(cell, 0);
    reading.digit_repair += costs.of(cell, 0);
  }
}

// The cells that are still open show the solution's digit, or none.
void ReadingSearch::complete(Step step, const Goal& goal) {
  Reading& reading = step.reading;
  const DigitCosts& costs = costs_of(reading);
  for (; step.decided < costs.order().size(); ++step.decided) {
    const Cell cell = costs.order()[step.decided];
    if (costs.second(cell) > step.allowance) continue;
    const int right = reading.result.solution[cell];
    reading.givens[cell] = costs.of(cell, right) < costs.of(cell, 0) ? right : 0;
    reading.cost += costs.of(cell, reading.givens[cell]);
    reading.digit_repair += costs.of(cell, reading.givens[cell]);
  }
  step.is_whole = true;
  if (goal.best != nullptr) reading.cost = cost_in_all_pictures(reading, *goal.best);
  if (reading.digit_repair <= step.allowance) push(std::move(step));
}

// A restored picture is one more view of the same page, so a rival has to fit all those that read well.
float ReadingSearch::cost_in_all_pictures(const Reading& rival, const Reading& best) const {
  if (std::ranges::none_of(evidence_.givens, &GivensOption::is_restored)) return rival.cost;
  const TrustOptions& trust = options_.trust;
  float lead = 0;
  float pictures = 0;
  for (int option = 0; option < std::ssize(costs_); ++option) {
    const bool is_own = option == rival.givens_option || option == best.givens_option;
    if (!is_own && evidence_.givens[option].cost > trust.max_cost_of_second_opinion) continue;
    float cost = 0;
    for (Cell cell = 0; cell < std::ssize(rival.givens); ++cell) {
      const auto of = [&](const Reading& reading) {
        return std::min(costs_[option].of(cell, reading.givens[cell]), trust.max_cost_of_other_repairs);
      };
      cost += of(rival) - of(best);
    }
    lead += cost;
    ++pictures;
  }
  return std::max(rival.cost, best.cost + rival.rules->cost - best.rules->cost + lead / pictures);
}

// Only for the likeliest reading that explains every mark and still has several solutions. Trying more would
// find a single one by chance too often.
void ReadingSearch::suppose_undrawn_rules(const Reading& open, const Goal& goal) {
  const Interpretation& rules = *open.rules;
  if (!may_lack_undrawn_rule_ || !with_undrawn_rules_.empty() || rules.drawn->repair > 0 ||
      !rules.stray_marks.empty())
    return;
  with_undrawn_rules_ = interpretations_.with_undrawn_rules(rules);
  for (const Interpretation* more : with_undrawn_rules_) start(*more, goal);
}

void ReadingSearch::push(Step step) {
  step.serial = steps_++;
  queue_.push(std::move(step));
}

}  // namespace lens
