#pragma once

#include <string>
#include <variant>

#include "puzzle/colour.hpp"
#include "vision/mesh.hpp"

namespace lens {

inline cv::Scalar bgr_of(Colour colour) {
  return cv::Scalar(cv::Vec3d(colour.blue, colour.green, colour.red));
}

// One digit or mark, printed into a cell or a part of one. Colours are BGR from 0 to 255.
struct InkedCell {
  Quad quad;
  int tile = 0;  // of the atlas
  // Ink turns a pixel into pixel * keep + add, so that it takes on the light and shadow of the page.
  cv::Vec3f keep;
  cv::Vec3f add;
  // A pixel that is unlike `paper` belongs to something in front of the page, and gets no ink.
  cv::Vec3f paper;
  float tint_tolerance = 0;  // a tint_distance at which half of the ink is left
  float darkest_share = 0;   // of the paper's brightness; likewise
};

struct Ink {
  cv::Mat atlas;  // coverage: square tiles, one under the other
  float opacity = 1;
  std::vector<InkedCell> cells;
};

struct Polyline {
  std::vector<cv::Point2f> points;
  Colour colour;
  float width = 1;
  bool closed = false;
};

struct Dot {
  cv::Point2f center;
  float radius = 1;
  Colour colour;
};

struct Panel {
  cv::Rect2f area;
  Colour colour;
};

struct Label {
  std::string text;  // ASCII
  cv::Point2f top_left;
  float size = 12;  // the em
  Colour colour;
};

struct Inset {
  cv::Mat grey;
  cv::Rect2f area;
};

using Figure = std::variant<Polyline, Dot, Panel, Label, Inset>;

// Words about a grid, for pictures and recordings. The windows have a status line for them.
struct Caption {
  std::string headline;
  std::string detail;
  Colour colour;
  cv::Rect grid;
  std::vector<cv::Point2f> marks;  // what it speaks of, and had best not cover
};

// What to draw over a frame: first the ink, then the shapes in order. Coordinates are pixels of the frame as
// it is shown, that is, after any flip.
struct DrawList {
  bool flipped = false;  // the frame is shown mirrored, left to right
  std::vector<Ink> inks;
  std::vector<Figure> shapes;
  std::vector<Caption> captions;
  std::vector<std::string_view> lessons;  // of the debug overlays; the window sets them in its own type
};

}  // namespace lens
