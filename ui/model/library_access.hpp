#pragma once

#include <cmath>

#include "library/library.hpp"
#include "ui/model/notices.hpp"

namespace lens::ui {

// The library as the window uses it: opened when it is needed, with failures turned into notices. Main
// thread.
class LibraryAccess {
 public:
  LibraryAccess(std::filesystem::path file, Notices& notices) : file_(std::move(file)), notices_(notices) {}

  // False if `work` has failed. A damaged file is set aside, and the next call starts a new one.
  bool use(const std::function<void(Library&)>& work);

  // Why the last call failed; empty if it did not.
  [[nodiscard]] const std::string& problem() const { return problem_; }
  // Counts the files that were set aside. Ids do not carry over to the next one.
  [[nodiscard]] int generation() const { return generation_; }

 private:
  void set_aside();

  std::filesystem::path file_;
  Notices& notices_;
  std::optional<Library> library_;
  std::string problem_;
  double told_at_ = -INFINITY;  // by now_seconds()
  int generation_ = 0;
};

}  // namespace lens::ui
