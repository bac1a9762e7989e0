#include "platform/browser.hpp"

#include <sys/wait.h>

#include <stdexcept>

#include "platform/linux/spawn.hpp"

namespace lens {

void Browser::open(const std::string& url) {
  const std::optional<int> opener = spawn({"xdg-open", url});
  if (!opener) throw std::runtime_error("It cannot be opened without xdg-open; install xdg-utils");
  openers_.push_back(*opener);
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
