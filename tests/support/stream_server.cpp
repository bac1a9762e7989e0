#include "support/stream_server.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <stdexcept>

namespace lens::test {

StreamServer::StreamServer(std::string jpeg)
    : jpeg_(std::move(jpeg)), listener_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in place{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof place;
  auto* any_place = reinterpret_cast<sockaddr*>(&place);
  if (bind(listener_, any_place, length) != 0 || listen(listener_, 4) != 0 ||
      getsockname(listener_, any_place, &length) != 0)
    throw std::runtime_error("cannot listen on loopback");
  port_ = ntohs(place.sin_port);
  thread_ = std::jthread([this](const std::stop_token& stop) {
    for (int client = 0; (client = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0; close(client))
      serve(client, stop);
  });
}

StreamServer::~StreamServer() {
  shutdown(listener_, SHUT_RDWR);
  thread_ = {};
  close(listener_);
}

std::string StreamServer::address() const {
  return fmt::format("http://127.0.0.1:{}/video", port_);
}

std::string StreamServer::url(const std::string& password) const {
  return fmt::format("http://me:{}@127.0.0.1:{}/video", password, port_);
}

void StreamServer::serve(int client, const std::stop_token& stop) {
  const auto say = [&](std::string_view bytes) {
    return send(client, bytes.data(), bytes.size(), MSG_NOSIGNAL) > 0;
  };
  std::string request;
  for (char byte = 0; !request.ends_with("\r\n\r\n") && recv(client, &byte, 1, 0) == 1;) request += byte;
  if (request.find("Basic bWU6czNjcjN0\r\n") == std::string::npos) {  // me:s3cr3t
    say("HTTP/1.0 401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"camera\"\r\nConnection: close\r\n\r\n");
    return;
  }
  say("HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=frame\r\n\r\n");
  const std::string part = fmt::format(
      "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {}\r\n\r\n{}\r\n", jpeg_.size(), jpeg_);
  while (!stop.stop_requested() && state != State::kHangingUp && (state == State::kStalled || say(part)))
    std::this_thread::sleep_for(std::chrono::milliseconds(frame_ms));
}

}  // namespace lens::test
