#pragma once

#include <cmath>

#include "library/library.hpp"
#include "runtime/clerk.hpp"
#include "ui/model/notices.hpp"

namespace lens::ui {

// The library as the window uses it: on a thread of its own, rebuilt when it is damaged, and with failures
// turned into notices. Its methods are for the main thread.
class LibraryAccess {
 public:
  LibraryAccess(
      std::filesystem::path file, Notices& notices, std::function<void()> wake = [] {})
      : file_(std::move(file)), notices_(notices), clerk_(notices.failure_handler(), std::move(wake)) {}

  // `work` is given the Library, and is run again if that had to be rebuilt. A later collect() gives `reply`
  // its result, or nothing if it has failed.
  template <typename Work, typename Reply>
  void ask(Work work, Reply reply) {
    const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Library&>>>();
    use([result, work = std::move(work)](Library& library) { *result = work(library); },
        [result, reply = std::move(reply)] { reply(std::move(*result)); });
  }
  void collect() { clerk_.collect(); }
  // Waits for all that was asked.
  void finish() { clerk_.finish(); }

  // Why the last work failed; empty if it did not.
  [[nodiscard]] const std::string& problem() const { return problem_; }
  // How often this window has rebuilt it, which may have lost rows.
  [[nodiscard]] int repairs() const { return repairs_; }

 private:
  void use(std::function<void(Library&)> work, std::function<void()> reply);

  std::filesystem::path file_;
  Notices& notices_;
  std::string problem_;
  double told_at_ = -INFINITY;  // by now_seconds()
  int repairs_ = 0;
  Clerk clerk_;
};

}  // namespace lens::ui
