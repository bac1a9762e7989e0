#include "ui/model/library_access.hpp"

#include <fmt/format.h>

#include "library/salvage.hpp"
#include "media/files.hpp"

namespace lens::ui {
namespace {

// Both are for the user, and may be empty.
struct LibraryNews {
  std::string repair;
  std::string problem;
};

std::string repair_library(const std::filesystem::path& file) {
  const std::filesystem::path aside = unused_path(file.parent_path() / "library-damaged.sqlite");
  const auto [carried_over, lost] = salvage_library(file, aside);
  const std::string count =
      carried_over + lost == 0
          ? "No puzzle in it could be read"
          : fmt::format("Puzzles carried over: {}. Not readable: {}", carried_over, lost);
  return fmt::format("The library was damaged, and is rebuilt. {}. The damaged file is kept as {}", count,
                     aside.string());
}

// The file is opened afresh each time, so that no window goes on with one that another has replaced.
LibraryNews work_on_library(const std::filesystem::path& file, const std::function<void(Library&)>& work) {
  LibraryNews news;
  try {
    create_folder(file.parent_path());
    const LibraryLock lock(file);
    const auto attempt = [&] {
      Library library(file);
      work(library);
    };
    try {
      attempt();
    } catch (const DamagedDatabase&) {
      news.repair = repair_library(file);
      attempt();
    }
  } catch (const std::exception& error) {
    news.problem =
        fmt::format("The library cannot be used, as {}. Ctrl+S saves a puzzle elsewhere", error.what());
  }
  return news;
}

}  // namespace

void LibraryAccess::use(std::function<void(Library&)> work, std::function<void()> reply) {
  constexpr double kRemindAfterSeconds = 60;
  clerk_.post([file = file_, work = std::move(work)] { return work_on_library(file, work); },
              [this, reply = std::move(reply)](const LibraryNews& news) {
                problem_ = news.problem;
                if (!news.repair.empty()) {
                  ++repairs_;
                  notices_.show(news.repair, true);
                }
                if (!problem_.empty() && now_seconds() > told_at_ + kRemindAfterSeconds) {
                  told_at_ = now_seconds();
                  notices_.show(problem_, true);
                }
                reply();
              });
}

}  // namespace lens::ui
