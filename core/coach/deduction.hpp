#pragma once

#include <cmath>
#include <memory>
#include <stop_token>

#include "coach/wording.hpp"

namespace lens::coach {

inline constexpr ValueSet kAnyValue = values_up_to(Shape::kMaxSize);

struct Telling {
  std::string reasoning;
  std::vector<std::string> rules;  // sentences that go before it, but only once in a hint
  std::vector<Share> shares;
  std::vector<Move> moves;
  ValueSet counted = 0;  // if only these digits matter
  std::string brief;     // if `reasoning` states the rules itself: the same without them
};

// Reasoning that rests on a few cells alone. It can be made again from fewer eliminations, and told for only
// the cells that matter.
struct Argument {
  Cells cells;  // all that it looks at or narrows
  // Takes away at least what it can from `targets`. False if nothing fits.
  std::function<bool(Options&, const Cells& targets)> narrow;
  // Its sentences, which end with what `targets` have lost.
  std::function<Telling(const Options& before, const Options& after, const Cells& targets)> tell;
};

// A step while it is being put together. The position must outlive the calls that fill it in.
class Deduction : public Step {
 public:
  Deduction(const Position& position, std::string_view name, float step_rating, int step_effort = 0);

  // Adds to the pattern these cells, and those of `values` that they may hold.
  void show(const Cells& shown, ValueSet values);
  // Adds cells to the pattern whose candidates are all part of the argument.
  void show_whole(const Cells& shown);
  // Adds the only places of `values` in a house to the pattern.
  void show_places(const HouseCells& house, ValueSet values);
  // The argument needs these cells to have no more candidates than they have.
  void rely_on(const Cells& relied);
  // The same for the places of `values` in a house.
  void rely_on(const HouseCells& house, ValueSet values);
  void cite(const HouseCells& house, ValueSet values);
  void cite(const Constraint& constraint);
  void cite(const Clue& clue);
  // Eliminates those of `values` that these cells may hold.
  void strike(const Cells& targets, ValueSet values);
  void conclude(Candidate placed);
  // Strikes what the argument takes from `targets` where the cells may hold `before`, and tells it. False if
  // that is nothing.
  bool argue(std::shared_ptr<const Argument> reasons, const Options& before, const Cells& targets);
  // Keeps only these of its eliminations, if its words can be changed to say so.
  void keep_only(std::vector<Candidate> wanted);

  void look_at(const std::vector<const HouseCells*>& houses);
  void look_at_rule(int rule, std::vector<Cell> rule_cells);
  void look_at_clue(const Clue& clue);
  // At the house that holds the cells, or else at their regions.
  void look_around(const Cells& around);

  // The eliminations so far, in words.
  [[nodiscard]] std::string outcome() const { return ruled_out(*position_, eliminations); }
  template <typename... Parts>
  void tell(fmt::format_string<Parts...> pattern, Parts&&... parts) {
    reasoning = fmt::format(pattern, std::forward<Parts>(parts)...);
  }

  int effort;                                // among steps of one rating, the lower is easier to see
  CellsByValue premises;                     // the earlier eliminations that it needs
  std::shared_ptr<const Argument> argument;  // may be null
  std::vector<std::string> rules;            // as in Telling
  std::string brief;                         // likewise
  // Steps that have the same can be told as one, by these words and then what they eliminate. May be empty.
  std::string opening;
  std::optional<int> lone_rule;  // the rule, if it only applies that one clue
  bool is_plain = false;         // it needs no earlier step, whatever its premises

 private:
  const Position* position_;
};

// Collects what the finders see in one position.
class Findings {
 public:
  // kEquals keeps every placement, and all eliminations of the lowest rating.
  enum Keep { kEasiest, kEquals, kAll };

  Findings(const Position& position, Keep keep, std::stop_token stop = {})
      : position_(position), keep_(keep), stop_(std::move(stop)) {}

  // With kEquals: a placement ends the search, but for eliminations up to this rating.
  void look_on_up_to(float rating) { floor_ = rating; }
  // False if such a step would not be kept, so that a finder need not put it together.
  [[nodiscard]] bool wants(float rating, int effort = 0) const;
  // The same, once the step has its eliminations.
  [[nodiscard]] bool would_keep(const Deduction& deduction) const;
  // Passes over a step that changes nothing.
  void add(Deduction deduction);

  [[nodiscard]] const std::stop_token& stop() const { return stop_; }
  [[nodiscard]] std::vector<Deduction>& kept() { return kept_; }

 private:
  [[nodiscard]] bool leads_on(const Deduction& deduction) const;

  const Position& position_;
  Keep keep_;
  std::stop_token stop_;
  std::vector<Deduction> kept_;
  bool easiest_leads_on_ = false;  // it places a digit or leaves a single
  float floor_ = 0;
  float ceiling_ = INFINITY;  // of the ratings that kEquals still wants
};

// A base rating, raised as Sudoku Explainer does for a chain of `length` candidates.
float chain_rating(int base_tenths, int length);

}  // namespace lens::coach
