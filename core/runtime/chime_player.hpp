#pragma once

#include <future>

#include "media/chime.hpp"

namespace lens {

// Plays the chime on a thread of its own. Its methods are for the main thread.
class ChimePlayer {
 public:
  // Does nothing while it is still sounding.
  void play() {
    if (!playing_.valid()) playing_ = std::async(std::launch::async, play_chime);
  }

  // True, once, after a chime that could not be played. Call it regularly.
  bool take_failure() {
    return playing_.valid() && playing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
           !playing_.get();
  }

 private:
  std::future<bool> playing_;
};

}  // namespace lens
