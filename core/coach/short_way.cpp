// Eliminates in rounds until a digit can be placed, and then works back from each such digit.
#include "coach/short_way.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "coach/grounds.hpp"
#include "coach/techniques/techniques.hpp"
#include "coach/way_text.hpp"

namespace lens::coach {
namespace {

constexpr float kNakedSingleRating = 2.3F;
// A way of more words is worth some further rounds, in which a shorter one may turn up.
constexpr long kShortEnough = 70;
constexpr int kFurtherRounds = 8;
constexpr std::size_t kMostEndsPerRound = 12;

long words_in(const std::vector<Step>& steps) {
  long words = 0;
  for (const Step& step : steps) words += 1 + std::ranges::count(step.reasoning, ' ');
  return words;
}

class Search {
 public:
  explicit Search(Position& position) : position_(position), known_(position.options()) {}
  ~Search() {
    for (const auto& made : made_by_) position_.restore(made.first);
  }
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  // False if it has nothing new.
  bool apply(Deduction step) {
    bool is_new = false;
    for (const Candidate gone : step.eliminations) {
      if (!made_by_.emplace(gone, path_.size()).second) continue;
      position_.eliminate(gone);
      is_new = true;
    }
    if (is_new) path_.push_back(std::move(step));
    return is_new;
  }

  [[nodiscard]] std::vector<Step> way_to(const Deduction& end) const {
    std::set<Candidate> needed;
    add_premises(end, needed);
    std::vector<Deduction> way = {end};
    for (std::size_t index = path_.size(); index-- > 0 && !needed.empty();) {
      std::vector<Candidate> wanted;
      std::ranges::copy_if(needed, std::back_inserter(wanted),
                           [&](Candidate gone) { return made_by_.at(gone) == index; });
      if (wanted.empty()) continue;
      for (const Candidate gone : wanted) needed.erase(gone);
      Deduction& step = way.emplace_back(path_[index]);
      if (step.argument && argue_from_less(step, index, wanted, needed)) continue;
      add_premises(step, needed);
      step.keep_only(std::move(wanted));
    }
    std::ranges::reverse(way);
    return told(position_, known_, std::move(way));
  }

  // Finishes each step's words by just what the steps before it have told.
  void finish(std::vector<Step>& way) {
    if (std::ranges::none_of(way, [](const Step& step) { return step.wants_grounds || step.is_trial; }))
      return;
    for (const auto& made : made_by_) position_.restore(made.first);
    for (Step& step : way) {
      if (step.wants_grounds) add_grounds(position_, step);
      cut_chain_short(position_, step);
      for (const Candidate gone : step.eliminations) position_.eliminate(gone);
    }
    for (const Step& step : way) {
      for (const Candidate gone : step.eliminations) position_.restore(gone);
    }
    for (const auto& made : made_by_) position_.eliminate(made.first);
  }

 private:
  void add_premises(const Deduction& step, std::set<Candidate>& needed) const {
    for (int value = 1; value <= position_.size(); ++value) {
      step.premises[value].for_each([&](Cell cell) {
        if (made_by_.contains({cell, value})) needed.insert({cell, value});
      });
    }
  }

  // Does without as many earlier eliminations as it can, the latest first. Where later steps need those too,
  // it has to make them itself. False if a search with a budget has not come to the same again.
  bool argue_from_less(Deduction& step, std::size_t index, std::vector<Candidate> wanted,
                       std::set<Candidate>& needed) const {
    const Argument& argument = *step.argument;
    Options before = known_;
    std::map<std::pair<std::size_t, Cell>, ValueSet, std::greater<>> premises;
    for (const auto& [gone, maker] : made_by_) {
      if (maker >= index || !argument.cells.has(gone.cell)) continue;
      premises[{maker, gone.cell}] |= just(gone.value);
      before[gone.cell] &= ~just(gone.value);
    }
    const auto cells_of = [](const std::vector<Candidate>& candidates) {
      Cells cells;
      for (const Candidate each : candidates) cells.add(each.cell);
      return cells;
    };
    const auto gives = [&](Options values, const std::vector<Candidate>& aims) {
      return argument.narrow(values, cells_of(aims)) && std::ranges::none_of(aims, [&](Candidate aim) {
               return (values[aim.cell] & just(aim.value)) != 0;
             });
    };
    if (!gives(before, wanted)) return false;
    std::vector<Candidate> relied_on;
    for (const auto& [source, values] : premises) {
      const Cell cell = source.second;
      std::vector<Candidate> aims = wanted;
      for_each_value(values, [&](int value) {
        if (needed.contains({cell, value})) aims.push_back({cell, value});
      });
      before[cell] |= values;
      if (gives(before, aims)) {
        wanted = std::move(aims);
        continue;
      }
      before[cell] &= ~values;
      for_each_value(values, [&](int value) { relied_on.push_back({cell, value}); });
    }
    for (const Candidate gone : wanted) needed.erase(gone);
    needed.insert(relied_on.begin(), relied_on.end());
    return step.argue(step.argument, before, cells_of(wanted));
  }

  Position& position_;
  Options known_;  // at the start
  std::vector<Deduction> path_;
  std::map<Candidate, std::size_t> made_by_;  // an index into path_
};

std::vector<Deduction> next_round(const Position& position, float floor, const std::stop_token& stop) {
  Findings findings(position, Findings::kEquals, stop);
  findings.look_on_up_to(floor);
  // The scale rates it above a clue's own logic, but it is quicker to tell.
  find_naked_singles(position, findings);
  for (const Technique& technique : techniques()) {
    if (!findings.wants(technique.least_rating)) break;
    if (technique.find != find_naked_singles) technique.find(position, findings);
  }
  std::vector<Deduction> round = std::move(findings.kept());
  std::ranges::stable_sort(round, {},
                           [](const Deduction& step) { return std::pair(step.rating, step.effort); });
  return round;
}

}  // namespace

std::vector<Step> short_way(Position& position, const std::stop_token& stop) {
  constexpr float kDearestToGoOn = 5.5F;
  Search search(position);
  std::vector<Step> best;
  std::set<std::pair<Candidate, std::string>> tried;
  float level = 0;
  for (int further = 0; further <= kFurtherRounds; further += static_cast<int>(!best.empty())) {
    const std::vector<Deduction> round = next_round(position, std::min(level, kDearestToGoOn), stop);
    if (stop.stop_requested()) return {};
    std::size_t ends = 0;
    for (const Deduction& step : round) {
      const bool is_dearer = step.rating > std::max({level, round[0].rating, kNakedSingleRating});
      if (!step.placement || is_dearer || ends == kMostEndsPerRound ||
          !tried.emplace(*step.placement, step.where + step.technique).second)
        continue;
      ++ends;
      std::vector<Step> way = search.way_to(step);
      if (!best.empty() && words_in(way) >= words_in(best)) continue;
      search.finish(way);
      if (best.empty() || words_in(way) < words_in(best)) best = std::move(way);
    }
    if (!best.empty() && words_in(best) <= kShortEnough) break;
    bool goes_on = false;
    for (const Deduction& step : round) {
      if (step.placement || (!best.empty() && step.rating > level)) continue;
      level = std::max(level, step.rating);
      goes_on |= search.apply(step);
    }
    if (!goes_on) break;
  }
  return best;
}

}  // namespace lens::coach
