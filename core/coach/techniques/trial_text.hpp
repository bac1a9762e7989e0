#pragma once

#include "coach/techniques/trial.hpp"

// A trial's proof, in words and as moves on the board.
namespace lens::coach {

// Those that it takes to see that item of the proof.
std::vector<const Constraint*> clues_behind(const Position& position, const std::vector<Trial::Forced>& proof,
                                            const Trial::Forced& forced);

// "If r1c1 is 4, then in turn ..., until ...", without a full stop.
std::string chain_text(const Position& position, const std::vector<Trial::Forced>& proof);

// One for each item.
std::vector<Move> moves_of(const Position& position, const std::vector<Trial::Forced>& proof);

// Why the least obvious of a step's eliminations fails, by what it cites. Nothing if no single chain shows
// that.
std::optional<Move> example_for(const Position& position, const Step& step);

}  // namespace lens::coach
