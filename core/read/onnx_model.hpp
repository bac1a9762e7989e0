#pragma once

#include <memory>
#include <opencv2/core.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace lens {

// What a model has to look like. It takes a batch of square pictures, and gives a row or a map for each.
struct ModelSpec {
  struct Output {
    std::string name;
    int width = 0;
    int map_side = 0;  // 0 for a row; a map has `width` square planes
  };

  std::string name;  // for errors
  std::string input;
  int side_px = 0;
  // Always the same, because cv::dnn sets the whole network up again when the input's shape changes.
  int batch = 1;
  std::vector<Output> outputs;
  int channels = 1;
};

// An ONNX model whose input and outputs are known by name. One thread at a time.
class OnnxModel {
 public:
  // Throws std::runtime_error, with the model's name and the mismatch, unless `onnx` is as `spec` says.
  OnnxModel(std::string_view onnx, ModelSpec spec);
  ~OnnxModel();

  [[nodiscard]] const ModelSpec& spec() const { return spec_; }

  // One picture of the next batch, as floats to be written over.
  cv::Mat input(int index, int channel = 0);
  void run();
  // A row or a map per picture, valid until the next run. `name` is one of the spec's.
  [[nodiscard]] const cv::Mat& output(std::string_view name) const;

 private:
  struct Net;  // keeps cv::dnn's headers out of this one

  void check_against_spec();
  [[noreturn]] void fail(const std::string& mismatch) const;

  ModelSpec spec_;
  std::unique_ptr<Net> net_;
  cv::Mat input_;
  std::vector<std::string> output_names_;
  std::vector<cv::Mat> outputs_;  // in the order of their names
};

}  // namespace lens
