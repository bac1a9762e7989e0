#include "media/files.hpp"

#include <doctest/doctest.h>

#include "media/user_folders.hpp"
#include "support/scratch_folder.hpp"

namespace lens::test {

TEST_CASE("a file that is replaced through a link stays linked and private") {
  const ScratchFolder folder;
  write_file(folder / "kept", "old");
  const auto owner_only = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(folder / "kept", owner_only);
  std::filesystem::create_symlink(folder / "kept", folder / "link");
  write_file(folder / "link", "new");
  CHECK(read_file(folder / "kept") == "new");
  CHECK(std::filesystem::is_symlink(folder / "link"));
  CHECK(std::filesystem::status(folder / "kept").permissions() == owner_only);
}

TEST_CASE("snapshots go to the Pictures folder in the user's language and never share a name") {
  const ScratchFolder home;
  setenv("HOME", home.path().c_str(), 1);
  setenv("XDG_CONFIG_HOME", home.path().c_str(), 1);
  write_file(home / "user-dirs.dirs", "# comment\nXDG_PICTURES_DIR=\"$HOME/Meine Bilder\"\n");
  const std::filesystem::path first = new_snapshot_path();
  CHECK(first.parent_path() == home / "Meine Bilder");
  write_file(first, "taken");
  CHECK(new_snapshot_path() != first);
  CHECK(new_recording_path().parent_path() == home / "Videos");
}

}  // namespace lens::test
