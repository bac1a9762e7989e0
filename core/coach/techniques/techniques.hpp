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
// By all that a cell sees, such as along a cage or a knight's move.
inline constexpr float kSightPointingRating = 2.9F;
void find_sight_pointing(const Position& position, Findings& findings);

// equal_cells.cpp
inline constexpr float kEqualCellsRating = 5.3F;
void find_equal_cells(const Position& position, Findings& findings);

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
inline constexpr float kWhatIfRating = 5.5F;
// A supposed digit that fails within two clues or houses, which is no trial.
void find_what_ifs(const Position& position, Findings& findings);
void find_nishio(const Position& position, Findings& findings);
void find_forcing_chains(const Position& position, Findings& findings);

// nested_chains.cpp
// A chain that was found beside an earlier step may force what that step rules out. It is then made again.
void cut_chain_short(const Position& position, Step& step);
void find_nested_forcing_chains(const Position& position, Findings& findings);

// clue_logic.cpp: what one clue says, from the placed digits alone or from the candidates too
enum class Grounds { kDigits, kCandidates };
inline constexpr float kClueRatings[] = {1.6F, 2.5F};  // by Grounds
void find_clue_logic(const Position& position, Findings& findings, Grounds grounds);

// clue_fillings.cpp
inline constexpr float kClueFillingRating = 3.1F;
inline constexpr float kTwoCluesRating = 4.6F;
inline constexpr float kClueAndHouseRating = 5.0F;
void find_clue_fillings(const Position& position, Findings& findings);
void find_two_clues(const Position& position, Findings& findings);
void find_clues_in_houses(const Position& position, Findings& findings);

// clashes.cpp
inline constexpr float kClashRating = 3.3F;
void find_clashes(const Position& position, Findings& findings);

// tallies.cpp
inline constexpr float kTallyRating = 5.5F;  // of a small one
void find_tallies(const Position& position, Findings& findings);

// sum_algebra.cpp
inline constexpr float kSumsRating = 4.1F;
inline constexpr float kLeftoversRating = 3.9F;
void find_sums(const Position& position, Findings& findings);
void find_leftovers(const Position& position, Findings& findings);

// cages.cpp
void find_cage_combinations(const Position& position, Findings& findings);
void find_cage_pointing(const Position& position, Findings& findings);

// rule_of_45.cpp
void find_rule_of_45(const Position& position, Findings& findings);

}  // namespace lens::coach
