#include <algorithm>
#include <set>

#include "coach/techniques/techniques.hpp"
#include "coach/techniques/trial.hpp"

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

// Null unless it takes a clue to see that step of the proof.
const Constraint* clue_behind(const Position& position, const std::vector<Trial::Forced>& proof,
                              const Trial::Forced& forced) {
  if (forced.cause.kind == Trial::Cause::kClue) return &position.constraints()[forced.cause.group];
  for (const auto& [earlier, removed] : forced.needs) {
    const Candidate remover = proof[earlier].cause.candidate;
    if (remover.value == 0 ||
        (remover.value == removed.value && position.peers(remover.cell).has(removed.cell)))
      continue;
    for (const Constraint& each : position.constraints()) {
      if (std::holds_alternative<PairTable>(each.demand) &&
          std::ranges::is_permutation(each.cells, std::array{remover.cell, removed.cell}))
        return &each;
    }
  }
  return nullptr;
}

// Such as " (by the arrow at r1c1)".
std::string credit(const Position& position, const std::vector<Trial::Forced>& proof,
                   const Trial::Forced& forced) {
  const Constraint* clue = clue_behind(position, proof, forced);
  const bool names_itself = forced.cause.kind == Trial::Cause::kClue && forced.cause.left == 0;
  return clue == nullptr || names_itself ? "" : fmt::format(" (by {})", rule_name(position, clue->rule));
}

// How many clues and houses it goes through. A cell that is narrowed by sight alone counts as a house.
int stations_in(const Position& position, const std::vector<Trial::Forced>& proof) {
  std::set<int> houses;
  std::set<int> rules;
  std::set<const Constraint*> parts;  // of global rules, each of which is a clue by itself
  int sights = 0;
  for (const Trial::Forced& forced : std::span(proof).subspan(1)) {
    const Trial::Cause& cause = forced.cause;
    const Constraint* clue = clue_behind(position, proof, forced);
    const bool follows_clue = std::ranges::all_of(
        forced.needs, [&](const auto& need) { return proof[need.first].cause.kind == Trial::Cause::kClue; });
    if (cause.kind == Trial::Cause::kHouse) houses.insert(cause.group);
    if (cause.kind == Trial::Cause::kCage) rules.insert(position.cages()[cause.group].rule);
    sights += static_cast<int>(cause.kind == Trial::Cause::kCell && clue == nullptr && !follows_clue);
    if (clue != nullptr && position.layout().rules[clue->rule].cells.empty()) {
      parts.insert(clue);
    } else if (clue != nullptr) {
      rules.insert(clue->rule);
    }
  }
  return sights + static_cast<int>(houses.size() + rules.size() + parts.size());
}

std::string claim_text(const Position& position, const Trial::Cause& cause) {
  return fmt::format("{} is {}", name_of(position, cause.candidate.cell),
                     digits_of(position, cause.left != 0 ? cause.left : just(cause.candidate.value), "or"));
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

void draw_proof(const Position& position, const std::vector<Trial::Forced>& proof, Deduction& step) {
  for (const Trial::Forced& forced : proof) {
    const Trial::Cause& cause = forced.cause;
    const bool is_failure = &forced == &proof.back();
    const bool is_clue = cause.kind == Trial::Cause::kClue;
    if (!is_failure)
      step.show(Cells::of(cause.candidate.cell), is_clue ? cause.left : just(cause.candidate.value));
    if (is_clue) step.rely_on(Cells::of(position.constraints()[cause.group].cells));
    if (cause.kind == Trial::Cause::kHouse)
      step.rely_on(position.houses()[cause.group].cells, just(cause.candidate.value));
    if (cause.kind == Trial::Cause::kCell ||
        (is_failure && cause.kind == Trial::Cause::kCage && cause.candidate.cell >= 0))
      step.rely_on(Cells::of(cause.candidate.cell));
    for (const auto& [earlier, removed] : forced.needs) {
      const Candidate remover = proof[earlier].cause.candidate;
      // A link joins two candidates, which a clue's doing and a cage's sum are not.
      if (remover == removed || remover.value == 0 || is_clue) continue;
      step.show(Cells::of(removed.cell), just(removed.value));
      step.links.push_back({remover, removed, false});
      if (!is_failure && forced.needs.size() == 1) step.links.push_back({removed, cause.candidate, true});
    }
  }
}

enum class Reach { kTwoStations, kOneValue, kAny };

void find_refutations(const Position& position, Findings& findings, Reach reach) {
  const bool one_value = reach == Reach::kOneValue;
  const bool is_trial = reach != Reach::kTwoStations;
  constexpr int kLongestWhatIf = 12;
  Trial trial(position);
  CellsByValue harmless;
  position.open().for_each([&](int cell) {
    for_each_value(position.candidates(cell), [&](int value) {
      if (harmless[value].has(cell) || findings.stop().stop_requested()) return;
      if (!trial.refutes({cell, value}, one_value ? just(value) : kAnyValue)) {
        for (int each = 1; each <= position.size(); ++each) harmless[each] |= trial.forced()[each];
        return;
      }
      const std::vector<Trial::Forced> proof = trial.proof();
      const int length = 2 * static_cast<int>(proof.size()) - 2;
      const float rating = !is_trial   ? kWhatIfRating
                           : one_value ? chain_rating(76, length)
                                       : chain_rating(82, length / 2);
      if (!findings.wants(rating, length) ||
          (!is_trial && (length > kLongestWhatIf || stations_in(position, proof) > 2)))
        return;
      Deduction step(position,
                     !is_trial   ? "What If"
                     : one_value ? "Nishio Forcing Chain"
                                 : "Forcing Chain",
                     rating, length);
      step.strike(Cells::of(cell), just(value));
      if (!findings.would_keep(step)) return;
      step.is_trial = is_trial;
      draw_proof(position, proof, step);
      step.look_around(Cells::of(cell));
      step.tell("{}. So {}.", chain_text(position, proof), step.outcome());
      findings.add(std::move(step));
    });
  });
}

}  // namespace

void find_what_ifs(const Position& position, Findings& findings) {
  // In a classic, each of these has a name of its own.
  if (!position.layout().rules.empty()) find_refutations(position, findings, Reach::kTwoStations);
}

void find_nishio(const Position& position, Findings& findings) {
  find_refutations(position, findings, Reach::kOneValue);
}

void find_forcing_chains(const Position& position, Findings& findings) {
  find_refutations(position, findings, Reach::kAny);
}

}  // namespace lens::coach
