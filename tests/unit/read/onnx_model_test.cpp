#include "read/onnx_model.hpp"

#include <doctest/doctest.h>

#include <stdexcept>

#include "read/network.hpp"

namespace lens::test {
namespace {

std::string load_error(std::string_view onnx, const ModelSpec& spec) {
  try {
    const OnnxModel model(onnx, spec);
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE("the embedded networks are what the program expects") {
  for (const CellModel which : {CellModel::kQuick, CellModel::kClose})
    CHECK(load_error(embedded_model(which), model_spec(which)).empty());
}

TEST_CASE("one network is refused in place of the other") {
  CHECK(load_error(embedded_model(CellModel::kQuick), model_spec(CellModel::kClose)) ==
        "the close network has no output \"outline\"");
  CHECK(load_error(embedded_model(CellModel::kClose), model_spec(CellModel::kQuick))
            .starts_with("the quick network does not take 32x32 pictures as \"ink\""));
}

TEST_CASE("a network with another input or another width is refused") {
  const std::string_view onnx = embedded_model(CellModel::kQuick);
  ModelSpec spec = model_spec(CellModel::kQuick);
  spec.input = "pixels";
  CHECK(load_error(onnx, spec) == "the quick network has no input \"pixels\"");

  spec = model_spec(CellModel::kQuick);
  spec.side_px = 64;
  CHECK(load_error(onnx, spec).starts_with("the quick network does not take 64x64 pictures"));

  spec = model_spec(CellModel::kQuick);
  spec.outputs = {{"marks", 5}};
  CHECK(load_error(onnx, spec) == "the quick network gives 4 values in \"marks\", not 5");
}

TEST_CASE("a file that is no network is refused") {
  CHECK(load_error("not a model", model_spec(CellModel::kClose))
            .starts_with("the close network cannot be read"));
}

}  // namespace lens::test
