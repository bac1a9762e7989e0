#include "solve/clauses/clause_solver.hpp"

#include <algorithm>
#include <utility>

namespace lens::clauses {
namespace {

constexpr std::uint32_t kGivenGlue = 0;
// Higher keeps more of what was learned, and makes each step slower.
constexpr std::uint32_t kGlueKeptForEver = 3;
constexpr long kConflictsPerForgetting = 3000;
// It starts over when what it learns has become this much worse than usual.
constexpr double kRestartAtGlueRatio = 1.2;
constexpr long kLeastConflictsPerRestart = 10;

}  // namespace

ClauseSolver::ClauseSolver() {
  assign(add_variable(), {});
}

Literal ClauseSolver::add_variable(double interest) {
  const Literal literal = Literal::of(static_cast<int>(levels_.size()));
  truth_.resize(truth_.size() + 2);
  pairs_.resize(truth_.size());
  triples_.resize(truth_.size());
  watches_.resize(truth_.size());
  levels_.push_back(0);
  last_literals_.push_back(literal);
  causes_.emplace_back();
  traces_.push_back(Trace::kUnseen);
  is_pending_.push_back(0);
  order_.add_variable(interest);
  return literal;
}

void ClauseSolver::add(std::span<const Literal> clause) {
  undo_to(0);
  ++clauses_given_;
  scratch_.clear();
  for (const Literal literal : clause) {
    if (is_true(literal)) return;
    if (!is_false(literal) && std::ranges::count(scratch_, literal) == 0) scratch_.push_back(literal);
  }
  settle_or_store(scratch_, kGivenGlue);
}

// With no guess standing, and for open literals only.
void ClauseSolver::settle_or_store(std::span<const Literal> clause, std::uint32_t glue) {
  if (clause.empty()) {
    is_impossible_ = true;
  } else if (clause.size() == 1) {
    assign(clause[0], {});
  } else {
    store(clause, glue);
  }
}

// Returns the cause for when it forces its first literal.
ClauseSolver::Cause ClauseSolver::store(std::span<const Literal> clause, std::uint32_t glue) {
  if (clause.size() == 2) {
    pairs_[clause[0].code].push_back(clause[1]);
    pairs_[clause[1].code].push_back(clause[0]);
    return {Cause::kPair, {clause[1]}};
  }
  if (clause.size() == 3) {
    for (int i = 0; i < 3; ++i)
      triples_[clause[i].code].push_back({clause[(i + 1) % 3], clause[(i + 2) % 3]});
    return {Cause::kTriple, {clause[1], clause[2]}};
  }
  const auto stored = static_cast<std::uint32_t>(arena_.size());
  arena_.push_back({static_cast<std::uint32_t>(clause.size())});
  arena_.push_back({glue});
  arena_.insert(arena_.end(), clause.begin(), clause.end());
  watches_[clause[0].code].push_back({stored, clause[1]});
  watches_[clause[1].code].push_back({stored, clause[0]});
  return {.type = Cause::kClause, .clause = stored};
}

void ClauseSolver::assign(Literal literal, Cause cause) {
  truth_[literal.code] = 1;
  truth_[(~literal).code] = -1;
  levels_[literal.variable()] = level();
  causes_[literal.variable()] = cause;
  trail_.push_back(literal);
}

void ClauseSolver::undo_to(int target) {
  if (level() <= target) return;
  propagated_ = level_starts_[target];
  for (const Literal literal : std::span(trail_).subspan(propagated_)) {
    truth_[literal.code] = truth_[(~literal).code] = 0;
    order_.insert(literal.variable());
    last_literals_[literal.variable()] = literal;
  }
  trail_.resize(propagated_);
  level_starts_.resize(target);
}

// This and the next three are false on a conflict. Pairs come first, as they are cheap and give the shortest
// reasons.
bool ClauseSolver::propagate() {
  for (std::size_t paired = propagated_; propagated_ < trail_.size();) {
    while (paired < trail_.size()) {
      const Literal falsified = ~trail_[paired++];
      for (const Literal other : pairs_[falsified.code]) {
        if (is_true(other)) continue;
        if (is_false(other)) {
          conflict_ = {falsified, other};
          return false;
        }
        assign(other, {Cause::kPair, {falsified}});
      }
    }
    const Literal falsified = ~trail_[propagated_++];
    if (!visit_triples(falsified) || !visit_watches(falsified)) return false;
  }
  return true;
}

bool ClauseSolver::visit_triples(Literal falsified) {
  const std::int8_t* const truth = truth_.data();
  for (const auto [a, b] : triples_[falsified.code]) {
    const int both = truth[a.code] + truth[b.code];
    if (both >= 0) continue;
    if (both == -2) {
      conflict_ = {falsified, a, b};
      return false;
    }
    const bool is_first_open = truth[a.code] == 0;
    assign(is_first_open ? a : b, {Cause::kTriple, {falsified, is_first_open ? b : a}});
  }
  return true;
}

bool ClauseSolver::visit_watches(Literal falsified) {
  std::vector<Watch>& watches = watches_[falsified.code];
  const std::int8_t* const truth = truth_.data();
  auto kept = watches.begin();
  for (auto next = kept, end = watches.end(); next != end;) {
    Watch& watch = *kept++ = *next++;
    if (truth[watch.blocker.code] > 0) continue;
    Literal* const first = &arena_[watch.clause + kHeader];
    const Literal other = watch.blocker = {first[0].code ^ first[1].code ^ falsified.code};
    if (truth[other.code] > 0) continue;

    Literal* const last = first + arena_[watch.clause].code;
    Literal* spare = first + 2;
    while (spare != last && truth[spare->code] < 0) ++spare;
    if (spare != last && truth[spare->code] > 0) {
      watch.blocker = *spare;
      continue;
    }
    first[0] = other;
    first[1] = falsified;
    if (spare != last) {
      std::swap(first[1], *spare);
      watches_[first[1].code].push_back(*--kept);
    } else if (truth[other.code] == 0) {
      assign(other, {.type = Cause::kClause, .clause = watch.clause});
    } else {
      conflict_.assign(first, last);
      watches.erase(kept, next);
      return false;
    }
  }
  watches.erase(kept, watches.end());
  return true;
}

bool ClauseSolver::apply(const Lemmas& lemmas) {
  lemmas_.clear();
  lemmas(lemmas_);
  const auto by_level = [&](Literal literal) { return level_of(literal); };
  for (Clause& lemma : lemmas_) {
    if (is_true(lemma[0])) continue;
    if (is_false(lemma[0])) {
      conflict_ = lemma;
      undo_to(level_of(std::ranges::max(lemma, {}, by_level)));
      return false;
    }
    if (lemma.size() == 1) lemma.push_back(kNever);
    std::iter_swap(lemma.begin() + 1, std::ranges::max_element(lemma.begin() + 1, lemma.end(), {}, by_level));
    assign(lemma[0], store(lemma, lemma.size()));
  }
  return true;
}

// With no guess standing. Drops what is settled, and learned clauses that were not used since the last time.
// A lemma that came later than its reasons may have only one literal left.
void ClauseSolver::forget_some() {
  const std::vector<Literal> old = std::exchange(arena_, {});
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (std::vector<Literal>& others : pairs_)
    std::erase_if(others, [&](Literal other) { return is_true(other); });
  for (Literal own; own.code < triples_.size(); ++own.code) {
    std::erase_if(triples_[own.code], [&](std::array<Literal, 2> rest) {
      if (truth_[own.code] == 0 && is_false(rest[0]) && is_false(rest[1])) assign(own, {});
      return is_true(rest[0]) || is_true(rest[1]);
    });
  }
  for (std::size_t stored = 0; stored < old.size(); stored += kHeader + old[stored].code) {
    const std::uint32_t glue = old[stored + 1].code & ~kUsedLately;
    bool is_needed = glue <= kGlueKeptForEver || glue != old[stored + 1].code;
    scratch_.clear();
    for (const Literal literal : std::span(old).subspan(stored + kHeader, old[stored].code)) {
      is_needed &= !is_true(literal);
      if (!is_false(literal)) scratch_.push_back(literal);
    }
    if (is_needed) settle_or_store(scratch_, glue);
  }
  forget_at_ = conflicts_ + kConflictsPerForgetting;
}

// False if nothing is open.
bool ClauseSolver::guess() {
  while (!order_.empty()) {
    const Literal literal = last_literals_[order_.take_first()];
    if (truth_[literal.code] != 0) continue;
    level_starts_.push_back(trail_.size());
    assign(literal, {});
    return true;
  }
  return false;
}

ClauseSolver::Outcome ClauseSolver::solve(const Lemmas& lemmas, const std::function<bool()>& may_go_on) {
  for (long restart_from = conflicts_ + kLeastConflictsPerRestart; !is_impossible_;) {
    const bool is_stuck = conflicts_ >= restart_from && recent_glue_ > kRestartAtGlueRatio * usual_glue_;
    if (!propagate() || !apply(lemmas)) {
      is_impossible_ = level() == 0;
      if (is_impossible_) break;
      if (!may_go_on()) return Outcome::kStopped;
      learn_from_conflict();
    } else if (propagated_ < trail_.size()) {
      continue;
    } else if (conflicts_ >= forget_at_ && level() == 0) {
      forget_some();
    } else if (conflicts_ >= forget_at_ || is_stuck) {
      undo_to(0);
      restart_from = conflicts_ + kLeastConflictsPerRestart;
    } else if (!guess()) {
      return Outcome::kSatisfied;
    }
  }
  return Outcome::kImpossible;
}

}  // namespace lens::clauses
