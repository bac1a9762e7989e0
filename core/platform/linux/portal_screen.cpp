#include "platform/linux/portal_screen.hpp"

#include <mutex>
#include <opencv2/imgproc.hpp>

#include "platform/linux/pipewire_video.hpp"
#include "platform/linux/portal.hpp"
#if CV_VERSION_MAJOR >= 5
#include <opencv2/geometry.hpp>
#endif

namespace lens {
namespace {

void blank_own_window(cv::Mat& bgr) {
  constexpr int kFewestRimPixels = 400;
  const cv::Scalar tolerance = cv::Scalar::all(3);
  cv::Mat rim;
  cv::inRange(bgr, kOwnRim - tolerance, kOwnRim + tolerance, rim);
  if (cv::countNonZero(rim) >= kFewestRimPixels) bgr(cv::boundingRect(rim)) = cv::Scalar::all(0);
}

class PortalScreen : public ScreenCapture {
 public:
  PortalScreen(bool is_as_before, const std::stop_token& stop) {
    static std::mutex mutex;  // guards the token, since a source that was left behind may still be at it
    static std::string last_token;
    std::unique_lock lock(mutex);
    const std::string token = is_as_before ? last_token : "";
    lock.unlock();

    GError* error = nullptr;
    auto result = portal_.await(
        [&](GCancellable* cancel, GAsyncReadyCallback done, gpointer target) {
          // Sway's portal refuses a request that names windows too.
          const auto outputs =
              static_cast<XdpOutputType>(XDP_OUTPUT_MONITOR | (portal_.source_types() & XDP_OUTPUT_WINDOW));
          xdp_portal_create_screencast_session(portal_.get(), outputs, XDP_SCREENCAST_FLAG_NONE,
                                               XDP_CURSOR_MODE_HIDDEN, XDP_PERSIST_MODE_TRANSIENT,
                                               token.empty() ? nullptr : token.c_str(), cancel, done, target);
        },
        stop);
    XdpSession* session =
        result ? xdp_portal_create_screencast_session_finish(portal_.get(), result.get(), &error) : nullptr;
    if (!portal_.accepts(error) || session == nullptr) throw std::runtime_error(kNotShared);
    session_ = {session, [](XdpSession* open) {
                  xdp_session_close(open);
                  g_object_unref(open);
                }};

    result =
        portal_.await([&](GCancellable* cancel, GAsyncReadyCallback done,
                          gpointer target) { xdp_session_start(session, nullptr, cancel, done, target); },
                      stop);
    if (result) xdp_session_start_finish(session, result.get(), &error);
    GVariant* streams = result && portal_.accepts(error) ? xdp_session_get_streams(session) : nullptr;
    if (streams == nullptr || g_variant_n_children(streams) == 0) throw std::runtime_error(kNotShared);
    const std::shared_ptr<char> granted(xdp_session_get_restore_token(session), g_free);
    lock.lock();
    last_token = granted ? granted.get() : "";
    lock.unlock();

    std::uint32_t node = 0;
    g_variant_get_child(streams, 0, "(u@a{sv})", &node, nullptr);
    video_ = std::make_unique<PipeWireVideo>(xdp_session_open_pipewire_remote(session), node);
  }

  cv::Mat next_picture() override {
    if (cv::Mat picture = video_->take_picture(); !picture.empty()) {
      blank_own_window(picture);
      last_ = picture;
    }
    return last_;  // a screen that does not change sends nothing
  }

 private:
  static constexpr const char* kNotShared = "it was not shared; choose it again";

  Portal portal_{"the desktop does not share its screen; install xdg-desktop-portal for it"};
  std::shared_ptr<XdpSession> session_;
  std::unique_ptr<PipeWireVideo> video_;
  cv::Mat last_;
};

}  // namespace

std::unique_ptr<ScreenCapture> open_portal_screen(bool is_as_before, const std::stop_token& stop) {
  return std::make_unique<PortalScreen>(is_as_before, stop);
}

}  // namespace lens
