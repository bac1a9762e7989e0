#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <span>

// What standard C++ does not offer.
namespace lens {

bool is_terminal(std::FILE* stream);

// In the user's time zone. Any thread.
std::tm local_time(std::time_t time);

// Returns once what was written would outlast a power cut. False, with errno set, if it cannot be stored.
bool flush_to_disk(std::FILE* stream);

// Why no file can be made in `folder`, if none can.
std::error_code check_writable(const std::filesystem::path& folder);

struct ProcessUsage {
  double cpu_seconds = 0;
  long peak_memory_mb = 0;  // 0 if it is not known
};
ProcessUsage process_usage();

// Plays one channel, and returns when it ends. False if there is no sound device.
bool play_sound(std::span<const std::int16_t> samples, int samples_per_second);

}  // namespace lens
