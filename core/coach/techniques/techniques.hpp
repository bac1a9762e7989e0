#pragma once

#include <span>

#include "coach/deduction.hpp"

// The finders, a file to a family. Each reports every instance that `findings` wants.
namespace lens::coach {

struct Technique {
  std::string_view name;  // its steps may name a special case
  float least_rating;
  void (*find)(const Position&, Findings&);
};

// All of them, by rising `least_rating`.
std::span<const Technique> techniques();

// singles.cpp
void find_full_houses(const Position& position, Findings& findings);
void find_hidden_singles(const Position& position, Findings& findings);
void find_naked_singles(const Position& position, Findings& findings);

// intersections.cpp. A direct technique is one that at once leaves a hidden single, and places it.
enum class Directness { kDirect, kPlain };
void find_pointing(const Position& position, Findings& findings, Directness directness);
void find_claiming(const Position& position, Findings& findings, Directness directness);

// subsets.cpp; `count` is 2 to 4
void find_naked_subsets(const Position& position, Findings& findings, int count);
void find_hidden_subsets(const Position& position, Findings& findings, int count, Directness directness);

// fish.cpp; `count` is 2 to 4
void find_fish(const Position& position, Findings& findings, int count);
void find_finned_fish(const Position& position, Findings& findings, int count);

// turbot_fish.cpp: the Skyscraper, the Two-String Kite, the Empty Rectangle and their kin
void find_turbot_fish(const Position& position, Findings& findings);

// wings.cpp
void find_xy_wings(const Position& position, Findings& findings);
void find_xyz_wings(const Position& position, Findings& findings);
void find_w_wings(const Position& position, Findings& findings);

// unique_rectangles.cpp
void find_unique_rectangles(const Position& position, Findings& findings);

// bug.cpp
void find_bug_plus_one(const Position& position, Findings& findings);

// colouring.cpp
void find_colouring(const Position& position, Findings& findings);

// almost_locked_sets.cpp
void find_wxyz_wings(const Position& position, Findings& findings);
void find_large_wings(const Position& position, Findings& findings);
void find_als_xz(const Position& position, Findings& findings);

// chains.cpp
enum class ChainKind { kX, kXy, kAlternating, kGrouped };
void find_chains(const Position& position, Findings& findings, ChainKind kind);

// forcing_chains.cpp
void find_nishio(const Position& position, Findings& findings);
void find_forcing_chains(const Position& position, Findings& findings);

// nested_chains.cpp
void find_nested_forcing_chains(const Position& position, Findings& findings);

// clue_logic.cpp: what one clue says, from the placed digits alone or from the candidates too
enum class Grounds { kDigits, kCandidates };
inline constexpr float kClueRatings[] = {1.6F, 2.5F};  // by Grounds
void find_clue_logic(const Position& position, Findings& findings, Grounds grounds);

// clue_fillings.cpp
inline constexpr float kClueFillingRating = 3.1F;
void find_clue_fillings(const Position& position, Findings& findings);

// cages.cpp
void find_cage_combinations(const Position& position, Findings& findings);
void find_cage_pointing(const Position& position, Findings& findings);

// rule_of_45.cpp
void find_rule_of_45(const Position& position, Findings& findings);

}  // namespace lens::coach
