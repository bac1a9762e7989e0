#pragma once

#include <array>
#include <functional>
#include <span>

#include "solve/clauses/activity_order.hpp"
#include "solve/clauses/literal.hpp"

namespace lens::clauses {

// Conflict-driven clause learning: each dead end is traced to the few facts that caused it, and those are
// never tried together again.
class ClauseSolver {
 public:
  enum class Outcome { kSatisfied, kImpossible, kStopped };
  // Looks at the values so far, and adds to its argument what follows from rules that were not given as
  // clauses. In each clause that it adds, all literals but the first must be false.
  using Lemmas = std::function<void(std::vector<Clause>&)>;

  ClauseSolver();

  // The higher `interest`, the sooner it is guessed. The first guess is that it is true.
  Literal add_variable(double interest = 1);
  // Takes back every guess.
  void add(std::span<const Literal> clause);
  void add(std::initializer_list<Literal> clause) { add(std::span(clause)); }
  [[nodiscard]] long clauses_given() const { return clauses_given_; }

  // `may_go_on` is asked at each dead end.
  Outcome solve(const Lemmas& lemmas, const std::function<bool()>& may_go_on);

  [[nodiscard]] bool is_true(Literal literal) const { return truth_[literal.code] > 0; }
  [[nodiscard]] bool is_false(Literal literal) const { return truth_[literal.code] < 0; }

 private:
  // In `arena_` a clause is its length, its glue and then its literals. The first two of those are watched:
  // while neither is false, the clause need not be looked at. Glue is the number of guesses that a learned
  // clause ties together; the fewer, the more useful it is.
  static constexpr std::uint32_t kHeader = 2;
  static constexpr std::uint32_t kUsedLately = 1U << 31;  // a flag on the glue

  struct Watch {
    std::uint32_t clause;
    Literal blocker;  // one of its literals; if that is true, so is the clause
  };
  struct Cause {
    enum Type { kGuess, kPair, kTriple, kClause };
    Type type = kGuess;
    std::array<Literal, 2> others{};  // of a pair or a triple
    std::uint32_t clause = 0;
  };
  enum class Trace : std::uint8_t { kUnseen, kInClause, kRedundant, kNeeded };

  // clause_solver.cpp
  [[nodiscard]] int level() const { return static_cast<int>(level_starts_.size()); }
  [[nodiscard]] int level_of(Literal literal) const { return levels_[literal.variable()]; }
  void settle_or_store(std::span<const Literal> clause, std::uint32_t glue);
  Cause store(std::span<const Literal> clause, std::uint32_t glue);
  void assign(Literal literal, Cause cause);
  void undo_to(int target);
  bool propagate();
  bool visit_triples(Literal falsified);
  bool visit_watches(Literal falsified);
  bool apply(const Lemmas& lemmas);
  void forget_some();
  bool guess();

  // learning.cpp
  [[nodiscard]] std::span<const Literal> reasons_for(Literal literal) const;
  void learn_from_conflict();
  void trace_conflict(Clause& learned);
  bool is_redundant(Literal literal, int depth);
  bool adds_nothing(Literal literal, int depth);
  Literal common_cause(std::span<const Literal> literals);

  // By literal.
  std::vector<std::int8_t> truth_;           // 1, -1, or 0 while open
  std::vector<std::vector<Literal>> pairs_;  // what must be true once it is false
  // The rest of each clause of three that it is in. Sums are made of these, which need no watches to be
  // moved.
  std::vector<std::vector<std::array<Literal, 2>>> triples_;
  std::vector<std::vector<Watch>> watches_;
  // By variable.
  std::vector<int> levels_;
  std::vector<Literal> last_literals_;  // guessing them again keeps the parts that were consistent
  std::vector<Cause> causes_;
  std::vector<Trace> traces_;
  std::vector<std::uint8_t> is_pending_;  // in `common_cause`
  ActivityOrder order_;

  std::vector<Literal> arena_;
  std::vector<Literal> trail_;
  std::vector<std::size_t> level_starts_;
  std::size_t propagated_ = 0;
  bool is_impossible_ = false;
  long clauses_given_ = 0;
  long conflicts_ = 0;
  long forget_at_ = 0;
  double recent_glue_ = 0;
  double usual_glue_ = 0;

  // Kept only to save allocations.
  Clause conflict_;
  Clause scratch_;
  std::vector<int> traced_;
  std::vector<int> pending_;
  std::vector<Clause> lemmas_;
};

}  // namespace lens::clauses
