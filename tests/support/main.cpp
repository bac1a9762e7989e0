#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <opencv2/core.hpp>

int main(int argc, char** argv) {
  cv::setNumThreads(0);  // as in the program
  return doctest::Context(argc, argv).run();
}
