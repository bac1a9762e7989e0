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
  return fmt::format("{} cannot make its sum", rule_name(position, position.cages()[failure.group].rule));
}

void draw_proof(const Position& position, const std::vector<Trial::Forced>& proof, Deduction& step) {
  for (const Trial::Forced& forced : proof) {
    const Trial::Cause& cause = forced.cause;
    const bool is_failure = &forced == &proof.back();
    if (!is_failure) step.show(Cells::of(cause.candidate.cell), just(cause.candidate.value));
    if (cause.kind == Trial::Cause::kHouse)
      step.rely_on(position.houses()[cause.group].cells, just(cause.candidate.value));
    if (cause.kind == Trial::Cause::kCell ||
        (is_failure && cause.kind == Trial::Cause::kCage && cause.candidate.cell >= 0))
      step.rely_on(Cells::of(cause.candidate.cell));
    for (const auto& [earlier, removed] : forced.needs) {
      const Candidate remover = proof[earlier].cause.candidate;
      if (remover == removed) continue;  // it is part of a cage's sum
      step.show(Cells::of(removed.cell), just(removed.value));
      step.links.push_back({remover, removed, false});
      if (!is_failure && forced.needs.size() == 1) step.links.push_back({removed, cause.candidate, true});
    }
  }
}

void find_refutations(const Position& position, Findings& findings, bool one_value) {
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
      const float rating = one_value ? chain_rating(76, length) : chain_rating(82, length / 2);
      if (!findings.wants(rating, length)) return;
      Deduction step(position, one_value ? "Nishio Forcing Chain" : "Forcing Chain", rating, length);
      draw_proof(position, proof, step);
      step.strike(Cells::of(cell), just(value));
      step.look_around(Cells::of(cell));
      std::vector<std::string> claims;
      for (std::size_t index = 0; index + 1 < proof.size(); ++index) {
        const Candidate placed = proof[index].cause.candidate;
        claims.push_back(
            fmt::format("{} is {}", name_of(position, placed.cell), digit_of(position, placed.value)));
      }
      const std::string supposed = std::move(claims.front());
      claims.erase(claims.begin());
      step.tell("If {}, then {}{}. So {}.", supposed,
                claims.empty() ? "" : fmt::format("in turn {}, until ", listed(claims)),
                failure_text(position, proof.back().cause), step.outcome());
      findings.add(std::move(step));
    });
  });
}

}  // namespace

void find_nishio(const Position& position, Findings& findings) {
  find_refutations(position, findings, true);
}

void find_forcing_chains(const Position& position, Findings& findings) {
  find_refutations(position, findings, false);
}

}  // namespace lens::coach
