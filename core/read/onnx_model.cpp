#include "read/onnx_model.hpp"

#include <algorithm>
#include <opencv2/dnn.hpp>
#include <stdexcept>
#include <utility>

namespace lens {
namespace {

std::string in_quotes(const std::string& name) {
  return '"' + name + '"';
}

}  // namespace

struct OnnxModel::Net : cv::dnn::Net {};

OnnxModel::OnnxModel(std::string_view onnx, ModelSpec spec)
    : spec_(std::move(spec)),
      input_({spec_.batch, spec_.channels, spec_.side_px, spec_.side_px}, CV_32F, cv::Scalar(0)) {
  try {
    net_ = std::make_unique<Net>(Net{cv::dnn::readNetFromONNX(onnx.data(), onnx.size())});
  } catch (const cv::Exception& error) {
    fail("cannot be read: " + error.err);
  }
  output_names_ = net_->getUnconnectedOutLayersNames();
  check_against_spec();
}

OnnxModel::~OnnxModel() = default;

// cv::dnn does not tell the shapes that a file declares, so a blank batch is run to find them.
void OnnxModel::check_against_spec() {
  for (const ModelSpec::Output& expected : spec_.outputs) {
    if (std::ranges::count(output_names_, expected.name) == 0)
      fail("has no output " + in_quotes(expected.name));
  }
  try {
    net_->setInput(input_, spec_.input);
  } catch (const cv::Exception&) {
    fail("has no input " + in_quotes(spec_.input));
  }
  try {
    run();
  } catch (const cv::Exception& error) {
    const std::string side = std::to_string(spec_.side_px);
    fail("does not take " + side + "x" + side + " pictures as " + in_quotes(spec_.input) + ": " + error.err);
  }
  for (const auto& [name, width, map_side] : spec_.outputs) {
    const cv::Mat& values = output(name);
    if (map_side == 0 && (values.dims != 2 || values.rows != spec_.batch))
      fail("does not give a row per picture in " + in_quotes(name));
    if (map_side > 0 && (values.dims != 4 || values.size[2] != map_side || values.size[3] != map_side))
      fail("does not give maps of side " + std::to_string(map_side) + " in " + in_quotes(name));
    if (values.size[1] != width) {
      fail("gives " + std::to_string(values.size[1]) + " values in " + in_quotes(name) + ", not " +
           std::to_string(width));
    }
  }
}

void OnnxModel::fail(const std::string& mismatch) const {
  throw std::runtime_error("the " + spec_.name + " network " + mismatch);
}

cv::Mat OnnxModel::input(int index, int channel) {
  return {spec_.side_px, spec_.side_px, CV_32F, input_.ptr(index, channel)};
}

void OnnxModel::run() {
  net_->setInput(input_, spec_.input);
  net_->forward(outputs_, output_names_);
}

const cv::Mat& OnnxModel::output(std::string_view name) const {
  return outputs_.at(std::ranges::find(output_names_, name) - output_names_.begin());
}

}  // namespace lens
