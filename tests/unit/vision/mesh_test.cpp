#include <doctest/doctest.h>

#include "support/staging.hpp"
#include "vision/lines/smooth_field.hpp"
#include "vision/rectify.hpp"

namespace lens::test {

TEST_CASE("a flat page has no offsets and a bent one maps both ways") {
  const GridMesh flat = synth::true_mesh(kHeldUp, 9);
  for (const cv::Point2f offset : flat.offsets()) {
    CHECK(cv::norm(offset) < 1e-3);
  }
  synth::Pose bent = kHeldUp;
  bent.curl = 0.8F;
  const GridMesh mesh = synth::true_mesh(bent, 9);
  CHECK(cv::norm(mesh.to_frame({3, 7}) - mesh.crossing(3, 7)) < 0.01);
  CHECK(cv::norm(mesh.to_page(mesh.cell_center(10)) - cv::Point2f(1.5F, 1.5F)) < 0.01);
  CHECK(mesh.contains(mesh.cell_center(80)));
  CHECK_FALSE(mesh.contains({5, 5}));
}

TEST_CASE("turning a mesh turns the picture that is cut through it") {
  const Frame frame = photograph({{synth::make_puzzle_page(1).page, kHeldUp}});
  Pyramid pyramid(frame.grey);
  const GridMesh mesh = synth::true_mesh(kHeldUp, 9);
  int mirrored = 0;
  for (int index = 0; index < Orientation::kCount; ++index) {
    const Orientation turn{index};
    CHECK(cv::norm(rectify(pyramid, mesh.turned(turn), 16), turn.apply(rectify(pyramid, mesh, 16)),
                   cv::NORM_INF) < 3);
    mirrored += static_cast<int>(mesh.turned(turn).is_mirrored());
  }
  CHECK(mirrored == 4);
}

TEST_CASE("a stiff field is the plane through three points") {
  SmoothField field(4);
  field.add_stiffness(std::vector<float>(16), 1);
  field.add_term({{0, 1}}, 1, 1);
  field.add_term({{3, 1}}, 4, 1);
  field.add_term({{12, 1}}, 7, 1);
  CHECK(field.solve()[15] == doctest::Approx(10).epsilon(0.001));
}

TEST_CASE("samples are interpolated inside the picture and repeated outside it") {
  const PyramidLevel level{cv::Mat_<uchar>({2, 2}, {0, 100, 100, 200})};
  std::array<float, 25> samples{};
  level.sample_patch({{{-0.75F, -0.75F}, {1.75F, -0.75F}, {1.75F, 1.75F}, {-0.75F, 1.75F}}}, {5, 5},
                     samples.data());
  CHECK(samples[0] == 0);
  CHECK(samples[12] == doctest::Approx(100));
  CHECK(samples[24] == doctest::Approx(200).epsilon(0.01));
}

}  // namespace lens::test
