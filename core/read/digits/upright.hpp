#pragma once

#include "read/network.hpp"
#include "vision/orientation.hpp"

namespace lens {

// Votes are logs of odds.
struct UprightOptions {
  // Cells are tried in all turns a round at a time. More of either is surer, at seven readings a cell.
  int cells_per_round = 9;
  int max_rounds = 3;
  // The most that one cell counts. Higher lets a single blot decide.
  float max_vote = 5;
  // With this mean vote no other turn is tried. A wrong turn leaves only 1, 8 and the like looking upright,
  // and those get weak votes. Lower saves time, and leaves more pages turned.
  float convincing_vote = 2.6F;
  // A turn whose total is this far behind is dropped. Lower decides sooner, on less.
  float clear_lead = 12;
  // The head start of the page as it is, since most are held the right way up.
  float upright_head_start = 2;
  // A page is turned only if the best turn has this mean vote, or leads by this much per cell. Lower turns
  // more faint pages, and more in an odd typeface, which looks upright in no turn at all.
  float min_mean_vote = 1;
  float min_mean_lead = 2;
};

// The turn that makes the symbols upright and unmirrored. `crops` are those that can tell, the clearest
// first, and `votes` are their CellScores::upright as they are.
Orientation find_upright(CellNetwork& network, const std::vector<cv::Mat>& crops,
                         const std::vector<float>& votes, const UprightOptions& options);

}  // namespace lens
