#pragma once

#include "coach/deduction.hpp"
#include "coach/techniques/trial.hpp"

// A trial's proof, in words and as moves on the board.
namespace lens::coach {

// Those that it takes to see that item of the proof.
std::vector<const Constraint*> clues_behind(const Position& position, const Trial::Proof& proof,
                                            const Trial::Forced& forced);

// Whether a chain names the clue that forces each digit, or leaves that to the step which it is part of.
enum class Credits { kEachClue, kNone };

// "If r1c1 is 4, then r1c2 is 5; and ...", without a full stop. An inner supposition starts a sentence.
std::string chain_text(const Position& position, const Trial::Proof& proof, Credits credits);

// About one for each item.
std::vector<Move> moves_of(const Position& position, const Trial::Proof& proof);

// Strikes what the proof supposes, and gives the step its words, its moves and what it rests on.
void tell_trial(const Position& position, const Trial::Proof& proof, Deduction& step);

}  // namespace lens::coach
