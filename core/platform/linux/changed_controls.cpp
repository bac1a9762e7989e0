#include "platform/linux/changed_controls.hpp"

#include <linux/videodev2.h>
#include <sys/ioctl.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>

#include "platform/interrupt.hpp"

namespace lens {
namespace {

constexpr int kNoDescriptor = -1;

// Plain data, since a signal handler reads it.
struct ChangedControl {
  std::atomic<int> descriptor = kNoDescriptor;
  v4l2_control before{};
};

std::array<ChangedControl, 16> changed_controls;  // four to a camera

void put_back(int only_descriptor) {
  // Twice, since a manual value is refused while its automatic mode is on, which either state may have.
  for (const bool is_last : {false, true}) {
    for (auto control = changed_controls.rbegin(); control != changed_controls.rend(); ++control) {
      const int descriptor = control->descriptor;
      if (descriptor == kNoDescriptor || (only_descriptor != kNoDescriptor && descriptor != only_descriptor))
        continue;
      v4l2_control before = control->before;
      ioctl(descriptor, VIDIOC_S_CTRL, &before);
      if (is_last) control->descriptor = kNoDescriptor;
    }
  }
}

void put_all_back() {
  put_back(kNoDescriptor);
}

}  // namespace

void remember_control(int descriptor, std::uint32_t id, int value) {
  static std::once_flag once;
  std::call_once(once, [] {
    std::atexit(put_all_back);  // for a camera whose thread is stuck in its driver
    call_before_sudden_end(put_all_back);
  });
  static std::mutex writers;
  const std::scoped_lock lock(writers);
  for (const ChangedControl& control : changed_controls) {
    if (control.descriptor == descriptor && control.before.id == id) return;
  }
  for (ChangedControl& control : changed_controls) {
    if (control.descriptor != kNoDescriptor) continue;
    control.before = {id, value};
    control.descriptor = descriptor;
    return;
  }
}

void restore_controls(int descriptor) {
  put_back(descriptor);
}

}  // namespace lens
