#include "coach/techniques/techniques.hpp"

namespace lens::coach {
namespace {

template <auto Find, auto... Options>
void with(const Position& position, Findings& findings) {
  Find(position, findings, Options...);
}

constexpr Technique kTechniques[] = {
    {"Full House", 1.0F, find_full_houses},
    {"Hidden Single", 1.2F, find_hidden_singles},
    {"Cage Combination", 1.2F, find_cage_combinations},
    {"Clue", kClueRatings[0], with<find_clue_logic, Grounds::kDigits>},
    {"Direct Pointing", 1.7F, with<find_pointing, Directness::kDirect>},
    {"Direct Claiming", 1.9F, with<find_claiming, Directness::kDirect>},
    {"Direct Hidden Pair", 2.0F, with<find_hidden_subsets, 2, Directness::kDirect>},
    {"Rule of 45", 2.0F, find_rule_of_45},
    {"Naked Single", 2.3F, find_naked_singles},
    {"Direct Hidden Triple", 2.5F, with<find_hidden_subsets, 3, Directness::kDirect>},
    {"Clue with Candidates", kClueRatings[1], with<find_clue_logic, Grounds::kCandidates>},
    {"Pointing", 2.6F, with<find_pointing, Directness::kPlain>},
    {"Claiming", 2.8F, with<find_claiming, Directness::kPlain>},
    {"Cage Pointing", 2.9F, find_cage_pointing},
    {"Pointing by Sight", kSightPointingRating, find_sight_pointing},
    {"Naked Pair", 3.0F, with<find_naked_subsets, 2>},
    {"Clue Combination", kClueFillingRating, find_clue_fillings},
    {"X-Wing", 3.2F, with<find_fish, 2>},
    {"Clue Clash", kClashRating, find_clashes},
    {"Hidden Pair", 3.4F, with<find_hidden_subsets, 2, Directness::kPlain>},
    {"Naked Triple", 3.6F, with<find_naked_subsets, 3>},
    {"Swordfish", 3.8F, with<find_fish, 3>},
    {"Law of Leftovers", kLeftoversRating, find_leftovers},
    {"Hidden Triple", 4.0F, with<find_hidden_subsets, 3, Directness::kPlain>},
    {"Turbot Fish", 4.0F, find_turbot_fish},
    {"Innies and Outies", kSumsRating, find_sums},
    {"XY-Wing", 4.2F, find_xy_wings},
    {"Finned X-Wing", 4.3F, with<find_finned_fish, 2>},
    {"XYZ-Wing", 4.4F, find_xyz_wings},
    {"Unique Rectangle", 4.5F, find_unique_rectangles},
    {"Two Clues", kTwoCluesRating, find_two_clues},
    {"Clue and House", kClueAndHouseRating, find_clues_in_houses},
    {"Naked Quad", 5.0F, with<find_naked_subsets, 4>},
    {"Jellyfish", 5.2F, with<find_fish, 4>},
    {"Equal Cells", kEqualCellsRating, find_equal_cells},
    {"Hidden Quad", 5.4F, with<find_hidden_subsets, 4, Directness::kPlain>},
    {"Simple Colouring", 5.4F, find_colouring},
    {"X-Chain", 5.4F, with<find_chains, ChainKind::kX>},
    {"W-Wing", 5.5F, find_w_wings},
    {"WXYZ-Wing", 5.5F, find_wxyz_wings},
    {"What If", kWhatIfRating, find_what_ifs},
    {"Tally", kTallyRating, find_tallies},
    {"BUG+1", 5.6F, find_bug_plus_one},
    {"Finned Swordfish", 5.7F, with<find_finned_fish, 3>},
    {"Finned Jellyfish", 6.0F, with<find_finned_fish, 4>},
    {"VWXYZ-Wing", 6.3F, find_large_wings},
    {"XY-Chain", 7.0F, with<find_chains, ChainKind::kXy>},
    {"Alternating Inference Chain", 7.0F, with<find_chains, ChainKind::kAlternating>},
    {"Grouped Alternating Inference Chain", 7.3F, with<find_chains, ChainKind::kGrouped>},
    {"ALS-XZ", 7.5F, find_als_xz},
    {"Nishio Forcing Chain", 7.6F, find_nishio},
    {"Forcing Chain", 8.2F, find_forcing_chains},
    {"Nested Forcing Chain", 9.5F, find_nested_forcing_chains},
};

}  // namespace

std::span<const Technique> techniques() {
  return kTechniques;
}

}  // namespace lens::coach
