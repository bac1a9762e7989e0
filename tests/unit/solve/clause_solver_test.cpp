#include "solve/clauses/clause_solver.hpp"

#include <doctest/doctest.h>

namespace lens::test {
namespace {

// One pigeon more than holes, which takes very many conflicts to refute.
void add_pigeons(int holes, clauses::ClauseSolver& solver) {
  std::vector<clauses::Clause> pigeons;
  while (std::ssize(pigeons) <= holes) {
    clauses::Clause places;
    for (int hole = 0; hole < holes; ++hole) {
      places.push_back(solver.add_variable(2));
      for (const clauses::Clause& other : pigeons) solver.add({~places[hole], ~other[hole]});
    }
    solver.add(places);
    pigeons.push_back(places);
  }
}

}  // namespace

TEST_CASE("a lemma that comes after its reasons were settled is settled too, once clauses are forgotten") {
  clauses::ClauseSolver solver;
  const clauses::Clause lemma = {~solver.add_variable(0), solver.add_variable(), solver.add_variable()};
  solver.add({~lemma[1]});
  solver.add({~lemma[2]});
  add_pigeons(12, solver);
  int calls = 0;
  int conflicts = 0;
  const auto outcome = solver.solve(
      [&](std::vector<clauses::Clause>& lemmas) {
        if (++calls == 5) lemmas.push_back(lemma);
      },
      [&] { return ++conflicts < 4000; });
  REQUIRE(outcome == clauses::ClauseSolver::Outcome::kStopped);
  solver.add({clauses::kAlways});  // takes back the guesses
  CHECK(solver.is_true(lemma[0]));
}

}  // namespace lens::test
