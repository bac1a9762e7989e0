#include <algorithm>
#include <set>

#include "coach/techniques/techniques.hpp"
#include "coach/techniques/trial_text.hpp"

namespace lens::coach {
namespace {

// How many clues and houses it goes through. A cell that is narrowed by sight alone counts as a house.
int stations_in(const Position& position, const Trial::Proof& proof) {
  std::set<int> houses;
  std::set<int> rules;
  std::set<const Constraint*> parts;  // of global rules, each of which is a clue by itself
  int sights = 0;
  for (const Trial::Forced& forced : std::span(proof).subspan(1)) {
    const Trial::Cause& cause = forced.cause;
    const std::vector<const Constraint*> clues = clues_behind(position, proof, forced);
    const bool follows_clue = std::ranges::all_of(
        forced.needs, [&](const auto& need) { return proof[need.first].cause.kind == Trial::Cause::kClue; });
    if (cause.kind == Trial::Cause::kHouse) houses.insert(cause.group);
    if (cause.kind == Trial::Cause::kCage) rules.insert(position.cages()[cause.group].rule);
    sights += static_cast<int>(cause.kind == Trial::Cause::kCell && clues.empty() && !follows_clue);
    for (const Constraint* clue : clues) {
      if (position.layout().rules[clue->rule].cells.empty()) {
        parts.insert(clue);
      } else {
        rules.insert(clue->rule);
      }
    }
  }
  return sights + static_cast<int>(houses.size() + rules.size() + parts.size());
}

void draw_links(const Trial::Proof& proof, Deduction& step) {
  for (const Trial::Forced& forced : proof) {
    const Trial::Cause& cause = forced.cause;
    const bool is_clue = cause.kind == Trial::Cause::kClue;
    if (!cause.fails)
      step.show(Cells::of(cause.candidate.cell), is_clue ? cause.left : just(cause.candidate.value));
    for (const auto& [earlier, removed] : forced.needs) {
      const Candidate remover = proof[earlier].cause.candidate;
      // A link joins two candidates, which a clue's doing and a cage's sum are not.
      if (remover == removed || remover.value == 0 || is_clue) continue;
      step.show(Cells::of(removed.cell), just(removed.value));
      step.links.push_back({remover, removed, false});
      if (!cause.fails && forced.needs.size() == 1) step.links.push_back({removed, cause.candidate, true});
    }
  }
}

constexpr const char* kNishio = "Nishio Forcing Chain";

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
      const Trial::Proof proof = trial.proof();
      const int length = 2 * static_cast<int>(proof.size()) - 2;
      const float rating = !is_trial   ? kWhatIfRating
                           : one_value ? chain_rating(76, length)
                                       : chain_rating(82, length / 2);
      if (!findings.wants(rating, length) ||
          (!is_trial && (length > kLongestWhatIf || stations_in(position, proof) > 2)))
        return;
      Deduction step(position, !is_trial ? "What If" : one_value ? kNishio : "Forcing Chain", rating, length);
      step.strike(Cells::of(cell), just(value));
      if (!findings.would_keep(step)) return;
      step.is_trial = is_trial;
      draw_links(proof, step);
      tell_trial(position, proof, step);
      findings.add(std::move(step));
    });
  });
}

}  // namespace

void cut_chain_short(const Position& position, Step& step) {
  const auto is_gone = [&](Candidate each) {
    return (position.candidates(each.cell) & just(each.value)) == 0;
  };
  if (!step.is_trial || step.links.empty() || std::ranges::none_of(step.moves, [&](const Move& move) {
        return std::ranges::any_of(move.supposed, is_gone);
      }))
    return;
  const Candidate supposed = step.eliminations[0];
  Trial trial(position);
  if (!trial.refutes(supposed, step.technique == kNishio ? just(supposed.value) : kAnyValue)) return;
  const Trial::Proof proof = trial.proof();
  Deduction shorter(position, step.technique, step.rating);
  shorter.is_trial = true;
  draw_links(proof, shorter);
  tell_trial(position, proof, shorter);
  std::erase(shorter.candidates, supposed);
  step = static_cast<Step&&>(shorter);
}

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
