#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>
#include <opencv2/core.hpp>

int main(int argc, char** argv) {
  setenv("SUDOKU_LENS_WEB_ROOT", "nowhere:", 1);  // no test may reach the network
  cv::setNumThreads(0);                           // as in the program
  return doctest::Context(argc, argv).run();
}
