#pragma once

#include "puzzle/rule.hpp"

// The part of the grammar that belongs to no kind of rule.
namespace lens::words {

struct Definition {
  std::string_view name;
  std::string_view text;
};

// Each may use those before it, and <highest>, <grid-size>, <box-size>, <colour> and <name>, which the phrase
// book supplies.
std::span<const Definition> shared_definitions();

// The rules of plain sudoku, and other things that setters say and that change no rule.
std::vector<Phrase> harmless_phrases();

// The tags that say which mark a clause is about.
inline constexpr std::string_view kMarkTags =
    "house diagonal cage shading minimum maximum circle square dot x v sign line thermo arrow outside knight "
    "king position";

}  // namespace lens::words
