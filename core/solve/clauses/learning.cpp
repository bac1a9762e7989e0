// How ClauseSolver turns a conflict into a clause that is as short as it can cheaply make it.
#include <algorithm>

#include "solve/clauses/clause_solver.hpp"

namespace lens::clauses {

// The false literals that forced it.
std::span<const Literal> ClauseSolver::reasons_for(Literal literal) const {
  const Cause& cause = causes_[literal.variable()];
  if (cause.type != Cause::kClause) return std::span(cause.others).first(cause.type == Cause::kPair ? 1 : 2);
  return {&arena_[cause.clause + kHeader + 1], arena_[cause.clause].code - 1};
}

// Goes back along the trail until one literal of the last guess's level is left, which comes first.
void ClauseSolver::trace_conflict(Clause& learned) {
  learned = {kNever};
  int open = 0;
  const auto trace = [&](Literal literal) {
    if (traces_[literal.variable()] != Trace::kUnseen || level_of(literal) == 0) return;
    traces_[literal.variable()] = Trace::kInClause;
    traced_.push_back(literal.variable());
    order_.bump(literal.variable());
    if (level_of(literal) == level()) {
      ++open;
    } else {
      learned.push_back(literal);
    }
  };
  std::ranges::for_each(conflict_, trace);
  for (auto last = trail_.rbegin();; ++last) {
    if (traces_[last->variable()] == Trace::kUnseen) continue;
    learned[0] = ~*last;
    if (--open == 0) return;
    if (const Cause cause = causes_[last->variable()]; cause.type == Cause::kClause)
      arena_[cause.clause + 1].code |= kUsedLately;
    std::ranges::for_each(reasons_for(*last), trace);
  }
}

// Whether the rest of the clause that is being learned forces it anyway.
bool ClauseSolver::is_redundant(Literal literal, int depth) {
  constexpr int kDeepest = 30;
  return causes_[literal.variable()].type != Cause::kGuess && depth < kDeepest &&
         std::ranges::all_of(reasons_for(literal),
                             [&](Literal reason) { return adds_nothing(reason, depth + 1); });
}

// Whether it is settled, in that clause, or redundant.
bool ClauseSolver::adds_nothing(Literal literal, int depth) {
  if (level_of(literal) == 0) return true;
  Trace& trace = traces_[literal.variable()];
  if (trace == Trace::kUnseen) {
    trace = is_redundant(literal, depth) ? Trace::kRedundant : Trace::kNeeded;
    traced_.push_back(literal.variable());
  }
  return trace != Trace::kNeeded;
}

// One literal that can stand for these, which are of one level; or kNever. A digit that was placed so
// replaces the many candidates that it removed, which halves a clause.
Literal ClauseSolver::common_cause(std::span<const Literal> literals) {
  const int own_level = level_of(literals[0]);
  int open = 0;
  const auto follow = [&](Literal literal) {
    if (level_of(literal) != own_level) return adds_nothing(literal, 0);
    if (is_pending_[literal.variable()] != 0) return true;
    is_pending_[literal.variable()] = 1;
    pending_.push_back(literal.variable());
    ++open;
    return true;
  };
  std::ranges::for_each(literals, follow);
  Literal cause = kNever;
  for (std::size_t index = level_starts_[own_level]; cause == kNever;) {
    const Literal last = trail_[--index];
    if (is_pending_[last.variable()] == 0) continue;
    if (--open == 0) {
      cause = ~last;
    } else if (!std::ranges::all_of(reasons_for(last), follow)) {
      break;
    }
  }
  for (const int variable : pending_) is_pending_[variable] = 0;
  pending_.clear();
  return cause;
}

void ClauseSolver::learn_from_conflict() {
  Clause& learned = scratch_;
  trace_conflict(learned);
  learned.erase(
      std::remove_if(learned.begin() + 1, learned.end(), [&](Literal each) { return is_redundant(each, 0); }),
      learned.end());
  std::sort(learned.begin() + 1, learned.end(),
            [&](Literal a, Literal b) { return std::pair(level_of(a), a) > std::pair(level_of(b), b); });

  std::uint32_t glue = 1;
  auto kept = learned.begin() + 1;
  for (auto first = kept; first != learned.end(); ++glue) {
    const auto last =
        std::find_if(first, learned.end(), [&](Literal each) { return level_of(each) != level_of(*first); });
    if (const Literal cause = last - first > 1 ? common_cause({first, last}) : kNever; cause != kNever) {
      first = last - 1;
      *first = cause;
    }
    while (first != last) *kept++ = *first++;
  }
  learned.erase(kept, learned.end());
  for (const int variable : traced_) traces_[variable] = Trace::kUnseen;
  traced_.clear();

  ++conflicts_;
  recent_glue_ += (glue - recent_glue_) / static_cast<double>(std::min(conflicts_, 32L));
  usual_glue_ += (glue - usual_glue_) / static_cast<double>(std::min(conflicts_, 4096L));
  order_.age();
  undo_to(learned.size() == 1 ? 0 : level_of(learned[1]));
  assign(learned[0], learned.size() == 1 ? Cause() : store(learned, glue | kUsedLately));
}

}  // namespace lens::clauses
