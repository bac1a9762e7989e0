#pragma once

// OpenCV 5 moved the functions on points and polygons out of imgproc, into a module of their own.
#include <opencv2/imgproc.hpp>
#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif
