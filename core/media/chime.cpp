#include "media/chime.hpp"

#include <alsa/asoundlib.h>

#include <cmath>
#include <cstdint>
#include <memory>
#include <numbers>
#include <vector>

namespace lens {
namespace {

constexpr int kSampleRate = 44'100;

// ALSA would print a screenful when there is no device.
void ignore_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                  const char* /*format*/, ...) {}

std::vector<std::int16_t> chime_samples() {
  std::vector<std::int16_t> samples(kSampleRate * 45 / 100);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    double level = 0;
    for (const auto& [start, hertz] : {std::pair{0.0, 880.0}, {0.1, 1318.5}}) {
      const double age = static_cast<double>(i) / kSampleRate - start;
      if (age > 0)
        level +=
            std::min(age * 200, 1.0) * std::exp(-14 * age) * std::sin(2 * std::numbers::pi * hertz * age);
    }
    samples[i] = static_cast<std::int16_t>(7000 * level);
  }
  return samples;
}

}  // namespace

bool play_chime() {
  snd_lib_error_set_handler(ignore_error);
  snd_pcm_t* opened = nullptr;
  if (snd_pcm_open(&opened, "default", SND_PCM_STREAM_PLAYBACK, 0) < 0) return false;
  const std::unique_ptr<snd_pcm_t, decltype(&snd_pcm_close)> device(opened, snd_pcm_close);
  constexpr unsigned kLatencyUs = 100'000;
  const std::vector<std::int16_t> samples = chime_samples();
  return snd_pcm_set_params(opened, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 1, kSampleRate, 1,
                            kLatencyUs) >= 0 &&
         snd_pcm_writei(opened, samples.data(), samples.size()) >= 0 && snd_pcm_drain(opened) >= 0;
}

}  // namespace lens
