#pragma once

#include <opencv2/core.hpp>
#include <string_view>

// Where each named widget is, for tests that work the window from outside. It is kept only if the environment
// variable SUDOKU_LENS_WIDGET_MAP names a file. Main thread.
namespace lens::ui {

// `area` is in the window's own units.
void name_area(std::string_view name, const cv::Rect2f& area);

// By the id after ### in its label, or else by its words.
void name_last_widget(std::string_view label);

// Call after each frame. Writes the frame's widgets, with where the pointer is and whether its button is
// down. `keys` have been released so far.
void write_widget_map(long keys);

}  // namespace lens::ui
