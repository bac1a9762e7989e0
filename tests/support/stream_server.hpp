#pragma once

#include <atomic>
#include <string>
#include <thread>

namespace lens::test {

// Serves one JPEG over and over on loopback, as a phone's camera app does. One client at a time.
class StreamServer {
 public:
  enum class State { kSending, kStalled, kHangingUp };

  // The only credentials that it accepts.
  static constexpr const char* kPassword = "s3cr3t";

  explicit StreamServer(std::string jpeg);
  ~StreamServer();
  StreamServer(const StreamServer&) = delete;
  StreamServer& operator=(const StreamServer&) = delete;

  // As it is shown, without credentials.
  [[nodiscard]] std::string address() const;
  [[nodiscard]] std::string url(const std::string& password = kPassword) const;

  std::atomic<State> state = State::kSending;
  std::atomic<int> frame_ms = 33;

 private:
  void serve(int client, const std::stop_token& stop);

  std::string jpeg_;
  int listener_;
  int port_ = 0;
  std::jthread thread_;
};

}  // namespace lens::test
