// lens-illustrate FOLDER saves the pictures of docs/how-it-works.md, from staged pages.
#include <filesystem>
#include <iostream>
#include <opencv2/imgcodecs.hpp>

#include "overlay/compose.hpp"
#include "overlay/cpu_painter.hpp"
#include "runtime/offline_runner.hpp"
#include "support/kinds.hpp"
#include "support/staging.hpp"

namespace lens::test {
namespace {

Snapshot scan_held_up(const synth::PageContent& content) {
  const synth::Pose pose{.center = {360, 262}, .cell_px = 47, .roll = -5, .tilt = 18, .curl = 1};
  const synth::Page page = print(content, {.show_through = 0.08F, .body_text = true});
  const synth::Optics optics{.uneven_light = 0.3F, .shadow = 0.3F, .defocus_px = 0.6F, .noise = 1};
  return OfflineRunner().scan(photograph({{page, pose}}, optics, {720, 540}), {true, true, true});
}

// Every sixth empty cell is filled in, the third of them wrongly.
synth::PageContent game_in_progress() {
  Sample sample = sample_of("classic", 2);
  Board& entries = sample.content.entries;
  entries.resize(sample.solution.size());
  for (std::size_t cell = 0, empty = 0; cell < entries.size(); ++cell) {
    if (sample.content.givens[cell] != 0 || empty++ % 6 != 0) continue;
    entries[cell] = empty == 13 ? sample.solution[cell] % 9 + 1 : sample.solution[cell];
  }
  return sample.content;
}

void save_stages(const std::filesystem::path& folder) {
  const auto save = [&](const std::string& name, const cv::Mat& picture) {
    if (!cv::imwrite(folder / (name + ".jpg"), picture, {cv::IMWRITE_JPEG_QUALITY, 80}))
      throw std::runtime_error("cannot write to " + folder.string());
  };
  const auto painted = [](const Snapshot& snapshot, const ComposeOptions& options) {
    return CpuPainter().paint(snapshot.frame.colour, compose(snapshot, options));
  };
  const Snapshot game = scan_held_up(game_in_progress());
  const auto with_layer = [&](const std::string& layer) {
    return painted(game, {.layers = LayerSet::from_names({layer}), .disclosure = {.mode = std::nullopt}});
  };
  for (const char* layer : {"threshold", "candidates", "mesh", "cells"}) save(layer, with_layer(layer));
  save("check", painted(game, {.disclosure = {.mode = Mode::kCheck, .unattended = true}}));
  save("ink", painted(game, {}));
  save("killer", painted(scan_held_up(sample_of("killer", 1).content), {}));
}

}  // namespace
}  // namespace lens::test

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: lens-illustrate FOLDER");
  lens::test::save_stages(argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "lens-illustrate: " << error.what() << '\n';
  return 1;
}
