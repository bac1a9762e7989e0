#include "ui/model/library_access.hpp"

#include <fmt/format.h>

#include "media/files.hpp"

namespace lens::ui {

bool LibraryAccess::use(const std::function<void(Library&)>& work) {
  constexpr double kRemindAfterSeconds = 60;
  try {
    try {
      if (!library_) {
        create_folder(file_.parent_path());
        library_.emplace(file_);
      }
      work(*library_);
      problem_.clear();
      return true;
    } catch (const DamagedDatabase&) {
      set_aside();
    }
  } catch (const std::runtime_error& error) {
    problem_ =
        fmt::format("The library cannot be used, as {}. Ctrl+S saves a puzzle elsewhere", error.what());
    if (now_seconds() < told_at_ + kRemindAfterSeconds) return false;
    told_at_ = now_seconds();
    notices_.show(problem_, true);
  }
  return false;
}

void LibraryAccess::set_aside() {
  library_.reset();
  const std::filesystem::path aside = unused_path(file_.parent_path() / "library-damaged.sqlite");
  set_library_aside(file_, aside);
  ++generation_;
  notices_.show(
      fmt::format("The library was damaged, and is set aside as {}. A new one is started", aside.string()),
      true);
}

}  // namespace lens::ui
