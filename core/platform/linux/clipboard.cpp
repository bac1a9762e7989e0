#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>

#include "platform/desktop.hpp"
#include "platform/linux/spawn.hpp"

namespace lens {

std::string clipboard_picture(const std::stop_token& stop) {
  constexpr int kPollMs = 50;
  constexpr std::size_t kMostBytes = 256'000'000;
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "The clipboard cannot be read");
  std::optional<int> child =
      is_wayland_session() ? spawn({"wl-paste", "--type", "image/png"}, ends[1]) : std::nullopt;
  if (!child) child = spawn({"xclip", "-selection", "clipboard", "-target", "image/png", "-out"}, ends[1]);
  close(ends[1]);

  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(10);
  std::string bytes;
  std::array<char, 1 << 16> block{};
  ssize_t count = 1;
  while (count > 0 && !stop.stop_requested() && bytes.size() < kMostBytes &&
         std::chrono::steady_clock::now() < deadline) {
    pollfd output{ends[0], POLLIN, 0};
    if (poll(&output, 1, kPollMs) <= 0) continue;
    count = read(ends[0], block.data(), block.size());
    bytes.append(block.data(), std::max<ssize_t>(count, 0));
  }
  close(ends[0]);
  if (!child)
    throw std::runtime_error(
        "The clipboard holds no puzzle as text. To paste pictures, install xclip or wl-clipboard");
  kill(*child, SIGKILL);
  waitpid(*child, nullptr, 0);
  if (count > 0) throw std::runtime_error("The program that copied the picture does not hand it over");
  return bytes.starts_with("\x89PNG") ? bytes : "";
}

}  // namespace lens
