#pragma once

#include "overlay/draw_list.hpp"
#include "typeface/typeface.hpp"

namespace lens {

// Paints a draw list for recordings, saved pictures and the basic window. One thread at a time.
class CpuPainter {
 public:
  // A BGR copy of `frame` with the list painted over it. It is valid until the next call.
  const cv::Mat& paint(const cv::Mat& frame, const DrawList& list);

  Typeface& typeface() { return typeface_; }

 private:
  void draw(const std::vector<Figure>& shapes);
  void draw(const Polyline& line);
  void draw(const Dot& dot);
  void draw(const Panel& panel);
  void draw(const Label& label);
  void draw(const Inset& inset);
  void draw_lessons(const std::vector<std::string_view>& lessons);

  Typeface typeface_{FontWeight::kRegular};
  cv::Mat canvas_;
};

}  // namespace lens
