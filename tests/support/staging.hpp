#pragma once

#include "pipeline/snapshot.hpp"
#include "synth/scene.hpp"

// Puts synthetic pages before the camera, and compares what comes out with the truth.
namespace lens::test {

inline const cv::Size kSmallFrame(640, 480);
inline const synth::Pose kHeldUp{.center = {320, 240}, .cell_px = 38, .roll = 4, .tilt = 12};

struct Placed {
  const synth::Page& page;
  synth::Pose pose;
};

// Frame `index` of a 30 fps video, with a little blur and noise unless `optics` says otherwise.
Frame film(const std::vector<Placed>& pages, long index,
           const synth::Optics& optics = {.defocus_px = 0.6F, .noise = 2}, cv::Size size = kSmallFrame);

// The same as a still.
Frame photograph(const std::vector<Placed>& pages,
                 const synth::Optics& optics = {.defocus_px = 0.6F, .noise = 2}, cv::Size size = kSmallFrame);

synth::Page print(const synth::PageContent& content, const synth::PageStyle& style = {});

// From text such as "53..7".
Board board_of(std::string_view text);

// The solution as text, or else the status's name; "no grid" or "several grids" unless there is one.
std::string answer_of(const Snapshot& snapshot);

// How far each cell's middle is from the truth, in cells.
std::vector<float> center_errors(const GridMesh& mesh, const synth::Pose& pose);

// The digits that the network sees in a picture's cells, whatever their colour.
std::string digits_in(const cv::Mat& bgr, const GridMesh& mesh);

}  // namespace lens::test
