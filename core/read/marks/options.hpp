#pragma once

// A border's score is 0 for a thin line or no change of colour, and 1 for a heavy line or a plain change.
// Costs are natural logarithms of odds.
namespace lens {

struct RegionOptions {
  // Cells are never joined across a border with this score. Higher mends more stray marks, and lets regions
  // leak through a faint wall.
  float plain_wall = 0.8F;
  // How far, in all, the scores may speak against pieces of just the right size. Such pieces do not come
  // about by chance, so a few borders may be misread. Higher risks a jigsaw that is not the printed one.
  float max_dissent = 1.5F;
  // How much better pieces must fit the heavy lines than boxes do, on a page that seems to have boxes.
  float lead_over_boxes = 1;
  // Boxes are shaded if the colour changes this many times as much at most of their borders as at most
  // others.
  float shaded_box_factor = 1.5F;
};

struct ShadingOptions {
  // The least step into shaded cells, as a log of brightness. Lower finds paler tints, and shadows too.
  float min_step = 0.035F;
  // The same, in multiples of the usual step across the other borders.
  float min_step_over_noise = 2.5F;
  // All but this share of the edges must show at least `weak_edge_strength` of the usual step. Looser lets
  // other patterns pass for this one.
  float weak_edge_share = 0.12F;
  float weak_edge_strength = 0.3F;
  // The share of a diagonal's cells in which its line must be seen. Digits hide some of it.
  float min_line_share = 0.66F;
};

struct UnreadMarkOptions {
  // This many cells with a mark, or borders with a change of colour, put the rules in doubt. Fewer lets
  // blots and shadows hold back the repair of a classic.
  int min_cells = 3;
  int min_borders = 6;
  float min_colour_change = 1.5F;  // a score
};

struct CageOptions {
  // No reading that costs more is passed on. If the likeliest one whose sums fit together costs more than the
  // second, the page is not read well enough to tell.
  float max_cost = 15;
  float max_cost_of_making_sense = 8;
  // No reading of a sum is ruled out by more than this cost, since a blot can turn any number into any other.
  float max_sum_cost = 14;
  // A sum or a wall whose rival costs less than this is doubtful.
  float clear_cost = 3.5F;
  // The most that one cell's view of a wall counts, as a cost. Higher lets one cell outvote its neighbour.
  float max_wall_cost = 10;
  // Where colours alone show the cages, a change with a higher score than this is a wall.
  float colour_wall = 0.6F;
  // What the likeliest sum counts for in a cage where none was seen, from 0 to 1.
  float unseen_sum_trust = 0.2F;
  // Ways to cut the cages that are passed on. More lets the judge rule out more rivals, in more time.
  int max_partitions = 16;
  // Ways kept for each running total of the sums. More is slower.
  int max_ways_per_total = 42;
};

struct MarkOptions {
  RegionOptions regions;
  ShadingOptions shading;
  UnreadMarkOptions unread;
  CageOptions cages;
};

}  // namespace lens
