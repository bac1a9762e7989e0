#include "coach/techniques/trial_text.hpp"

#include <algorithm>

#include "coach/deduction.hpp"

namespace lens::coach {
namespace {

std::string failure_text(const Position& position, const Trial::Cause& failure) {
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
std::string credit(const Position& position, const std::vector<Trial::Forced>& proof,
                   const Trial::Forced& forced) {
  std::vector<int> rules;
  for (const Constraint* clue : clues_behind(position, proof, forced)) rules.push_back(clue->rule);
  const bool names_itself = forced.cause.kind == Trial::Cause::kClue && forced.cause.left == 0;
  return rules.empty() || names_itself ? "" : fmt::format(" (by {})", rule_names(position, rules));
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
  if (cause.kind == Trial::Cause::kSupposed) return fmt::format("Suppose that {} is {}", cell, digits);
  if (cause.kind == Trial::Cause::kCell) return fmt::format("Then only {} is left for {}", digits, cell);
  if (cause.kind == Trial::Cause::kHouse)
    return fmt::format("Then the {} of {} fits only in {}", digits, position.houses()[cause.group].name,
                       cell);
  if (cause.kind == Trial::Cause::kCage)
    return fmt::format("Then {} needs {} in {}", rule_name(position, position.cages()[cause.group].rule),
                       digits, cell);
  return fmt::format("Then {} is {}", cell, digits);
}

std::vector<Cell> area_of(const Position& position, const Trial::Cause& cause) {
  if (cause.kind == Trial::Cause::kHouse) return position.houses()[cause.group].list;
  if (cause.kind == Trial::Cause::kCage) return position.cages()[cause.group].cells;
  return cause.kind == Trial::Cause::kClue ? position.constraints()[cause.group].cells
                                           : std::vector{cause.candidate.cell};
}

}  // namespace

std::vector<const Constraint*> clues_behind(const Position& position, const std::vector<Trial::Forced>& proof,
                                            const Trial::Forced& forced) {
  std::vector<const Constraint*> clues;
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

std::string chain_text(const Position& position, const std::vector<Trial::Forced>& proof) {
  std::vector<std::string> claims;
  CellsByValue told;
  for (const Trial::Forced& forced : std::span(proof).subspan(1, proof.size() - 2)) {
    const Trial::Cause& cause = forced.cause;
    if (!told[cause.candidate.value].has(cause.candidate.cell))
      claims.push_back(claim_text(position, cause) + credit(position, proof, forced));
    if (cause.left != 0 && !has_several(cause.left)) told[lowest_value(cause.left)].add(cause.candidate.cell);
  }
  return fmt::format("If {}, then {}{}{}", claim_text(position, proof[0].cause),
                     claims.empty() ? "" : fmt::format("in turn {}, until ", listed(claims)),
                     failure_text(position, proof.back().cause), credit(position, proof, proof.back()));
}

std::vector<Move> moves_of(const Position& position, const std::vector<Trial::Forced>& proof) {
  std::vector<Move> moves;
  std::vector<Candidate> supposed;
  for (const Trial::Forced& forced : proof) {
    const Trial::Cause& cause = forced.cause;
    Move move{.area = area_of(position, cause)};
    for (const auto& need : forced.needs) move.lost.push_back(need.second);
    if (&forced == &proof.back()) {
      move.text =
          fmt::format("Now {}{}. So {}.", failure_text(position, cause), credit(position, proof, forced),
                      ruled_out(position, {proof[0].cause.candidate}));
    } else {
      const Cell cell = cause.candidate.cell;
      const auto is_own = [&](Candidate each) { return each.cell == cell; };
      // A clue that has left one digit has said it all.
      if (cause.kind == Trial::Cause::kCell && std::ranges::count_if(supposed, is_own) == 1) continue;
      std::erase_if(supposed, is_own);
      for_each_value(left_by(cause), [&](int value) { supposed.push_back({cell, value}); });
      move.text = move_text(position, cause) + credit(position, proof, forced) + '.';
    }
    move.supposed = supposed;
    moves.push_back(std::move(move));
  }
  return moves;
}

std::optional<Move> example_for(const Position& position, const Step& step) {
  Trial trial(position, &step.cited);
  std::vector<Trial::Forced> hardest;
  for (const Candidate gone : step.eliminations) {
    if (!trial.refutes(gone, kAnyValue)) continue;
    if (std::vector<Trial::Forced> proof = trial.proof(); proof.size() > hardest.size())
      hardest = std::move(proof);
  }
  if (hardest.empty()) return std::nullopt;
  Move example = moves_of(position, hardest).back();
  example.text = (step.eliminations.size() > 1 ? "For instance: " : "Put another way: ") +
                 chain_text(position, hardest) + '.';
  example.text[example.text.find("If")] = 'i';
  return example;
}

}  // namespace lens::coach
