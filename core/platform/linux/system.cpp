#include "platform/system.hpp"

#include <alsa/asoundlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include <memory>

namespace lens {
namespace {

// ALSA would print a screenful when there is no device.
void ignore_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                  const char* /*format*/, ...) {}

}  // namespace

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

std::tm local_time(std::time_t time) {
  std::tm parts{};
  localtime_r(&time, &parts);
  return parts;
}

bool flush_to_disk(std::FILE* stream) {
  return std::fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL);
}

std::error_code check_writable(const std::filesystem::path& folder) {
  return {access(folder.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

ProcessUsage process_usage() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const auto seconds = [](const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {seconds(usage.ru_utime) + seconds(usage.ru_stime), usage.ru_maxrss / 1024};
}

bool play_sound(std::span<const std::int16_t> samples, int samples_per_second) {
  snd_lib_error_set_handler(ignore_error);
  snd_pcm_t* opened = nullptr;
  if (snd_pcm_open(&opened, "default", SND_PCM_STREAM_PLAYBACK, 0) < 0) return false;
  const std::unique_ptr<snd_pcm_t, decltype(&snd_pcm_close)> device(opened, snd_pcm_close);
  constexpr unsigned kLatencyUs = 100'000;
  return snd_pcm_set_params(opened, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 1, samples_per_second,
                            1, kLatencyUs) >= 0 &&
         snd_pcm_writei(opened, samples.data(), samples.size()) >= 0 && snd_pcm_drain(opened) >= 0;
}

}  // namespace lens
