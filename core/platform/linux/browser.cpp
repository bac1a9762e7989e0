#include "platform/browser.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

namespace lens {

void Browser::open(const std::string& url) {
  std::string address = url;
  std::string program = "xdg-open";
  const std::array<char*, 3> arguments = {program.data(), address.data(), nullptr};
  // The browser must not keep the camera busy, nor end with a Ctrl-C that is meant for this program.
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t opener = 0;
  const int error = posix_spawnp(&opener, program.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0)
    throw std::runtime_error("The browser cannot be opened without xdg-open; install xdg-utils");
  openers_.push_back(opener);
}

bool Browser::take_failure() {
  bool failed = false;
  std::erase_if(openers_, [&](pid_t opener) {
    int status = 0;
    const bool has_ended = waitpid(opener, &status, WNOHANG) != 0;
    failed = failed || status != 0;
    return has_ended;
  });
  return failed;
}

}  // namespace lens
