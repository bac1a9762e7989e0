#include "support/playback.hpp"

#include <cstdint>
#include <cstring>
#include <iterator>
#include <sstream>

#include "support/process.hpp"

namespace lens::test {

Playback play(const std::string& file) {
  const Finished run = Process({"ffprobe", "-v", "error", "-select_streams", "v:0", "-show_entries",
                                "frame=best_effort_timestamp_time", "-of", "default=nw=1:nk=1", file})
                           .wait();
  std::istringstream times(run.out);
  return {{std::istream_iterator<double>(times), {}}, run.err};
}

Sound hear(const std::string& file) {
  constexpr double kRate = 8000;
  // The filter pads the start with silence, so that a sample's place is its time in the file.
  const std::string bytes =
      ffmpeg({"-copyts", "-i", file, "-af", "aresample=8000:first_pts=0:min_comp=0.001:min_hard_comp=0.01",
              "-ac", "1", "-f", "s16le", "-"})
          .out;
  std::vector<std::int16_t> samples(bytes.size() / 2);
  std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
  std::size_t loud = 0;
  while (loud < samples.size() && std::abs(samples[loud]) < 4000) ++loud;
  return {static_cast<double>(samples.size()) / kRate, static_cast<double>(loud) / kRate};
}

std::string tagged_as_held_upright(std::string mp4) {
  const std::size_t matrix = mp4.find("tkhd") + 44;
  mp4.replace(matrix, 8, std::string("\0\0\0\0\0\1\0\0", 8));
  return mp4.replace(matrix + 12, 8, std::string("\xFF\xFF\0\0\0\0\0\0", 8));
}

}  // namespace lens::test
