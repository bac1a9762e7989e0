#include "coach/techniques/trial_text.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "coach/techniques/case_search.hpp"

namespace lens::coach {
namespace {

std::string failure_text(const Position& position, const Trial::Forced& forced) {
  const Trial::Cause& failure = forced.cause;
  if (failure.kind == Trial::Cause::kSubset) {
    return fmt::format("{} have only {} between them", names_of(position, Cells::of(forced.subset)),
                       digits_of(position, forced.held));
  }
  if (failure.kind == Trial::Cause::kCell)
    return fmt::format("no digit is left for {}", name_of(position, failure.candidate.cell));
  if (failure.kind == Trial::Cause::kHouse) {
    return fmt::format("{} has no place left for {}", position.houses()[failure.group].name,
                       digit_of(position, failure.candidate.value));
  }
  if (failure.kind == Trial::Cause::kClue)
    return fmt::format("{} is broken", rule_name(position, position.constraints()[failure.group].rule));
  return fmt::format("{} cannot make its sum", rule_name(position, position.cages()[failure.group].rule));
}

// Such as " (by the arrow at r1c1)".
std::string credit(const Position& position, const Trial::Proof& proof, const Trial::Forced& forced,
                   Credits credits = Credits::kEachClue) {
  const Trial::Cause& cause = forced.cause;
  std::vector<std::string> reasons;
  if (cause.kind == Trial::Cause::kSubset && !cause.fails) {
    reasons.push_back(fmt::format("as {} take {}", names_of(position, Cells::of(forced.subset)),
                                  digits_of(position, forced.held)));
  }
  std::vector<int> rules;
  for (const Constraint* clue : clues_behind(position, proof, forced)) rules.push_back(clue->rule);
  const bool names_itself = cause.kind == Trial::Cause::kClue && cause.fails;
  if (!rules.empty() && !names_itself && credits == Credits::kEachClue)
    reasons.push_back(fmt::format("by {}", rule_names(position, rules)));
  return reasons.empty() ? "" : fmt::format(" ({})", listed(reasons));
}

ValueSet left_by(const Trial::Cause& cause) {
  return cause.left != 0 ? cause.left : just(cause.candidate.value);
}

std::string claim_text(const Position& position, const Trial::Cause& cause) {
  return fmt::format("{} is {}", name_of(position, cause.candidate.cell), in_runs(position, left_by(cause)));
}

std::string move_text(const Position& position, const Trial::Cause& cause) {
  const std::string cell = name_of(position, cause.candidate.cell);
  const std::string digits = in_runs(position, left_by(cause));
  if (cause.kind == Trial::Cause::kSupposed)
    return fmt::format("Suppose {}that {} is {}", cause.depth > 0 ? "also " : "", cell, digits);
  if (cause.kind == Trial::Cause::kCell) return fmt::format("Then only {} is left for {}", digits, cell);
  if (cause.kind == Trial::Cause::kHouse)
    return fmt::format("Then the {} of {} fits only in {}", digits, position.houses()[cause.group].name,
                       cell);
  if (cause.kind == Trial::Cause::kCage)
    return fmt::format("Then {} needs {} in {}", rule_name(position, position.cages()[cause.group].rule),
                       digits, cell);
  return fmt::format("Then {} is {}", cell, digits);
}

// Such as "So while r1c1 is 4, r2c2 cannot be 5".
std::string denial_text(const Position& position, const Trial::Cause& outer, const Trial::Forced& refuted) {
  return fmt::format("So while {}, {}", claim_text(position, outer),
                     ruled_out(position, {refuted.needs[0].second}));
}

std::vector<Cell> area_of(const Position& position, const Trial::Forced& forced) {
  const Trial::Cause& cause = forced.cause;
  if (cause.kind == Trial::Cause::kSubset) return forced.subset;
  if (cause.kind == Trial::Cause::kHouse) return position.houses()[cause.group].list;
  if (cause.kind == Trial::Cause::kCage) return position.cages()[cause.group].cells;
  return cause.kind == Trial::Cause::kClue ? position.constraints()[cause.group].cells
                                           : std::vector{cause.candidate.cell};
}

// For each item, the values that it takes from its own cell, as far as later items need that.
std::vector<ValueSet> needed_losses(const Trial::Proof& proof) {
  std::vector<ValueSet> losses(proof.size());
  for (const Trial::Forced& forced : proof) {
    for (const auto& [earlier, removed] : forced.needs) losses[earlier] |= just(removed.value);
  }
  return losses;
}

// What is forced, one thing after another.
class Run {
 public:
  // Cells that are narrowed alike for the same reason are told together.
  void add(const Position& position, const Trial::Cause& cause, ValueSet lost, const std::string& reason) {
    std::string digits = in_runs(position, left_by(cause));
    if (std::popcount(cause.left) > 2 && std::popcount(lost) < std::popcount(cause.left))
      digits = "not " + in_runs(position, lost);
    if (claims_.empty() || claims_.back().digits != digits || claims_.back().reason != reason)
      claims_.push_back({{}, std::move(digits), reason});
    claims_.back().cells.push_back(cause.candidate.cell);
  }

  // A clue that breaks at once would else be told with no reason at all. This adds what its other cells have
  // lost, or if that is nothing, what they have.
  void add_cells_of(const Position& position, const Trial::Forced& failure, Candidate supposed) {
    std::map<Cell, ValueSet> by_cell;
    for (const auto& [earlier, lost] : failure.needs) by_cell[lost.cell] |= just(lost.value);
    by_cell.erase(supposed.cell);
    const bool has_lost = !by_cell.empty();
    for (const Cell cell : position.constraints()[failure.cause.group].cells) {
      const ValueSet seen = position.peers(supposed.cell).has(cell) ? just(supposed.value) : 0;
      if (!has_lost && cell != supposed.cell && position.open().has(cell))
        by_cell[cell] = position.candidates(cell) & ~seen;
    }
    std::map<ValueSet, std::vector<Cell>> by_values;
    for (const auto& [cell, values] : by_cell) by_values[values].push_back(cell);
    for (const auto& [values, cells] : by_values)
      claims_.push_back({cells, fmt::format("{}{}", has_lost ? "not " : "", in_runs(position, values)), ""});
  }

  // Empty if there is neither a claim nor a `failure`.
  [[nodiscard]] std::string text(const Position& position, const std::string& failure) const {
    std::vector<std::string> clauses;
    for (auto claim = claims_.begin(); claim != claims_.end(); ++claim) {
      const bool is_as_before =
          claim != claims_.begin() && !claim->reason.empty() && claim->reason == claim[-1].reason;
      clauses.push_back(fmt::format("{} {} {}{}", names_of(position.shape(), claim->cells),
                                    claim->cells.size() > 1 ? "are" : "is", claim->digits,
                                    is_as_before ? " (likewise)" : claim->reason));
    }
    if (!failure.empty()) clauses.push_back(clauses.empty() ? failure : "and " + failure);
    return fmt::format("{}", fmt::join(clauses, "; "));
  }

 private:
  struct Claim {
    std::vector<Cell> cells;  // in the order in which they are forced
    std::string digits;
    std::string reason;
  };

  std::vector<Claim> claims_;
};

}  // namespace

std::vector<const Constraint*> clues_behind(const Position& position, const Trial::Proof& proof,
                                            const Trial::Forced& forced) {
  std::vector<const Constraint*> clues;
  if (forced.cause.kind == Trial::Cause::kRefuted) return clues;
  if (forced.cause.kind == Trial::Cause::kClue) clues.push_back(&position.constraints()[forced.cause.group]);
  for (const auto& [earlier, removed] : forced.needs) {
    const Candidate remover = proof[earlier].cause.candidate;
    if (remover.value == 0 || remover.cell == removed.cell ||
        (remover.value == removed.value && position.peers(remover.cell).has(removed.cell)))
      continue;
    for (const Constraint& each : position.constraints()) {
      const auto* table = std::get_if<PairTable>(&each.demand);
      if (table == nullptr ||
          !std::ranges::is_permutation(each.cells, std::array{remover.cell, removed.cell}))
        continue;
      const auto& partners =
          each.cells[0] == remover.cell ? table->seconds_for_first : table->firsts_for_second;
      if ((partners[remover.value - 1] & just(removed.value)) != 0) continue;
      if (std::ranges::count(clues, &each) == 0) clues.push_back(&each);
      break;
    }
  }
  return clues;
}

std::string chain_text(const Position& position, const Trial::Proof& proof, Credits credits) {
  // The open suppositions, each with the digits that have been told within it.
  std::vector<std::pair<const Trial::Cause*, CellsByValue>> open;
  std::string text;
  std::string condition;  // of the sentence under way; empty if it goes on after a denial
  Run claims;
  const std::vector<ValueSet> losses = needed_losses(proof);
  const auto end_sentence = [&](const std::string& failure) {
    const std::string run = claims.text(position, failure);
    if (!condition.empty()) {
      text += run.empty() ? fmt::format("Suppose {}. ", condition)
                          : fmt::format("If {}, then {}. ", condition, run);
    } else if (!run.empty()) {
      text += fmt::format("Then {}. ", run);
    }
    condition.clear();
    claims = {};
  };
  for (const Trial::Forced& forced : proof) {
    const Trial::Cause& cause = forced.cause;
    if (cause.fails) {
      if (proof.size() == 2 && cause.kind == Trial::Cause::kClue)
        claims.add_cells_of(position, forced, proof[0].cause.candidate);
      end_sentence(failure_text(position, forced) + credit(position, proof, forced, credits));
    } else if (cause.kind == Trial::Cause::kSupposed) {
      end_sentence("");
      condition = (open.empty() ? "" : "also ") + claim_text(position, cause);
      open.emplace_back(&cause, open.empty() ? CellsByValue() : open.back().second);
    } else if (cause.kind == Trial::Cause::kRefuted) {
      open.pop_back();
      text += denial_text(position, *open.back().first, forced) + ". ";
    } else {
      CellsByValue& told = open.back().second;
      if (!told[cause.candidate.value].has(cause.candidate.cell))
        claims.add(position, cause, losses[&forced - proof.data()], credit(position, proof, forced, credits));
      if (cause.left != 0 && !has_several(cause.left))
        told[lowest_value(cause.left)].add(cause.candidate.cell);
    }
  }
  return text.substr(0, text.rfind('.'));
}

std::vector<Move> moves_of(const Position& position, const Trial::Proof& proof) {
  const int cases = cases_in(proof);
  int ended = 0;
  std::vector<Move> moves;
  // The open suppositions, each with what is supposed within it.
  std::vector<std::pair<const Trial::Cause*, std::vector<Candidate>>> open;
  for (const Trial::Forced& forced : proof) {
    const Trial::Cause& cause = forced.cause;
    Move move{.area = area_of(position, forced)};
    for (const auto& need : forced.needs) move.lost.push_back(need.second);
    if (cause.kind == Trial::Cause::kSupposed)
      open.emplace_back(&cause, open.empty() ? std::vector<Candidate>() : open.back().second);
    if (cause.fails) {
      move.text = fmt::format("Now {}{}.", failure_text(position, forced), credit(position, proof, forced));
      if (cases > 1) move.text += fmt::format(" That ends case {} of {}.", ++ended, cases);
      if (cause.depth == 0)
        move.text += fmt::format(" So {}.", ruled_out(position, {proof[0].cause.candidate}));
    } else if (cause.kind == Trial::Cause::kRefuted) {
      open.pop_back();
      move.text =
          denial_text(position, *open.back().first, forced) + ". What followed from that is taken back.";
    } else {
      std::vector<Candidate>& supposed = open.back().second;
      const Cell cell = cause.candidate.cell;
      const auto is_own = [&](Candidate each) { return each.cell == cell; };
      // A clue that has left one digit has said it all.
      if (cause.kind == Trial::Cause::kCell && std::ranges::count_if(supposed, is_own) == 1) continue;
      std::erase_if(supposed, is_own);
      for_each_value(left_by(cause), [&](int value) { supposed.push_back({cell, value}); });
      move.text = move_text(position, cause) + credit(position, proof, forced) + '.';
    }
    move.supposed = open.back().second;
    for (std::size_t depth = 0; depth < open.size() && cases > 1; ++depth) {
      const Candidate supposition = open[depth].first->candidate;
      move.shares.push_back(
          {{supposition.cell}, fmt::format("if {}", digit_of(position, supposition.value)), depth > 0});
    }
    moves.push_back(std::move(move));
  }
  return moves;
}

void tell_trial(const Position& position, const Trial::Proof& proof, Deduction& step) {
  for (const Trial::Forced& forced : proof) {
    const Trial::Cause& cause = forced.cause;
    const bool is_cage = cause.kind == Trial::Cause::kCage;
    if (cause.kind == Trial::Cause::kClue) step.rely_on(Cells::of(position.constraints()[cause.group].cells));
    if (is_cage) step.cite(position.constraints()[position.cages()[cause.group].index]);
    for (const Constraint* clue : clues_behind(position, proof, forced)) step.cite(*clue);
    if (cause.kind == Trial::Cause::kHouse)
      step.rely_on(position.houses()[cause.group], just(cause.candidate.value));
    if (cause.kind == Trial::Cause::kCell || (is_cage && cause.fails && cause.candidate.cell >= 0))
      step.rely_on(Cells::of(cause.candidate.cell));
  }
  const auto [cell, value] = proof[0].cause.candidate;
  step.strike(Cells::of(cell), just(value));
  step.look_around(Cells::of(cell));
  step.tell("{}. So {}.", chain_text(position, proof, Credits::kEachClue), step.outcome());
  step.moves = moves_of(position, proof);
}

}  // namespace lens::coach
