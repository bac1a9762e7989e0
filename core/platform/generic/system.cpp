// With standard C++ alone there is no progress bar, chime or browser.

#include "platform/system.hpp"

#include <ctime>
#include <mutex>
#include <stdexcept>

#include "platform/browser.hpp"

namespace lens {

bool is_terminal(std::FILE* /*stream*/) {
  return false;
}

std::tm local_time(std::time_t time) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  return *std::localtime(&time);
}

bool flush_to_disk(std::FILE* stream) {
  return std::fflush(stream) == 0;
}

std::error_code check_writable(const std::filesystem::path& /*folder*/) {
  return {};  // the first write will tell
}

ProcessUsage process_usage() {
  return {static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
}

bool play_sound(std::span<const std::int16_t> /*samples*/, int /*samples_per_second*/) {
  return false;
}

void Browser::open(const std::string& /*url*/) {
  throw std::runtime_error("Links cannot be opened on this system; `scan --links` prints them");
}

bool Browser::take_failure() {
  return false;
}

}  // namespace lens
