#pragma once

#include <functional>
#include <memory>

#include "media/frame_source.hpp"

namespace lens {

// A live source that is opened, read and closed on a thread of its own. A camera's driver or the lookup of a
// host name can block for many seconds and cannot be interrupted; such a thread is left behind, so that
// stopping never takes more than a moment. Its methods are for one thread, and pass the source's errors on.
class DetachedSource : public FrameSource {
 public:
  // `open` may outlive this object, so it must own all that it uses.
  DetachedSource(std::function<std::unique_ptr<FrameSource>()> open, std::stop_token stop);
  ~DetachedSource() override;

  std::optional<Frame> read() override;
  [[nodiscard]] bool is_live() const override { return is_live_; }
  [[nodiscard]] SourceControls controls() const override;
  void set_control(int id, int value) override;

 private:
  struct Shared;

  // False if it was stopped first, and `order` may still be running.
  bool carry_out(std::function<void(Shared&)> order) const;

  std::shared_ptr<Shared> shared_;
  std::stop_token stop_;
  bool is_live_ = true;  // as the source said with its last frame
};

}  // namespace lens
