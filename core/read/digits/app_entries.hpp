#pragma once

#include "read/network.hpp"
#include "vision/cells/cell_colours.hpp"

namespace lens {

struct CellLook {
  ContentOdds odds{};
  CellColours colours;
  cv::Mat crop;
};

// Lower values of each notice subtler themes. They also take more of what glare and creases do for the
// player's digits, and the solver has to try each such guess.
struct AppEntryOptions {
  // How far a highlighted cell's ground is from the usual one, in grey levels.
  float highlight_levels = 80;
  // The gaps that part entries from givens: in hue per unit of contrast, and in the logs of the strokes'
  // width and of their contrast.
  float tint_gap = 0.13F;
  float weight_gap = 0.09F;
  float contrast_gap = 0.14F;
  // A gap also has to be this many times the scatter among the givens.
  float gap_over_scatter = 1.2F;
  // How far a given's ground is from an empty cell's, as a share of its brightness.
  float faintest_shade = 0.045F;
  // The hue per unit of contrast from which a digit is the player's, where there may be no givens to compare.
  float coloured_tint = 0.25F;
  // How many digits must stand apart by anything but their colour, outside a screenshot.
  std::size_t fewest_on_paper = 6;
};

// Whether the page's other clues could make a puzzle without a single given.
enum class GivensAre { kNeeded, kOptional };

// Nobody writes by hand in a cell that an app has filled with a strong colour, however odd its digit looks on
// it. These are the cells of `colours` that are filled so; none unless the picture is a screenshot.
std::vector<int> highlighted_cells(const std::vector<CellColours>& colours,
                                   const AppEntryOptions& options = {});

struct AppEntryGuess {
  std::vector<int> cells;   // in order
  bool is_telling = false;  // they differ in a way that neither light nor print brings about by chance
};

// Whether the picture is from a program rather than a camera.
bool is_screenshot(const std::vector<CellColours>& cells);

// An app sets the player's digits in type too, but in another colour or weight than the givens, or on
// another ground. Each result is a set of printed cells that stands apart in one of those ways, the most
// telling first. Whether the rest are a puzzle is for the solver to say.
std::vector<AppEntryGuess> guess_app_entries(const std::vector<CellLook>& cells, GivensAre givens,
                                             const AppEntryOptions& options = {});

}  // namespace lens
