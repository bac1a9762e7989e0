#pragma once

#include <libportal/portal.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>

namespace lens {

// The desktop portal, with its requests turned into calls that wait. It stays on the thread that made it.
class Portal {
 public:
  using Request = std::function<void(GCancellable*, GAsyncReadyCallback, gpointer)>;

  // `missing` is what is thrown, with the cause added, if there is no portal or it fails.
  explicit Portal(std::string missing);

  [[nodiscard]] XdpPortal* get() const { return portal_.get(); }
  // What it can share, as bits of XdpOutputType; monitors if it does not say.
  [[nodiscard]] std::uint32_t source_types() const;
  // Null if `stop` is triggered first. No other request may follow then.
  std::shared_ptr<GAsyncResult> await(const Request& request, const std::stop_token& stop);
  // Takes what a request has finished with, which may be null. False if the user has cancelled.
  [[nodiscard]] bool accepts(GError* error) const;

 private:
  std::string missing_;
  std::shared_ptr<GMainContext> context_;
  std::shared_ptr<GDBusConnection> bus_;
  std::shared_ptr<XdpPortal> portal_;
};

}  // namespace lens
