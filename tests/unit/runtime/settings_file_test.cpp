#include "runtime/settings_file.hpp"

#include <doctest/doctest.h>

#include "media/files.hpp"
#include "support/scratch_folder.hpp"
#include "support/strict_clerk.hpp"

namespace lens::test {
namespace {

void save(SettingsFile& file) {
  StrictClerk clerk;
  file.save_changes(clerk);
  clerk.finish();
}

}  // namespace

TEST_CASE("settings are written only once they change and come back as they were") {
  const ScratchFolder folder;
  const std::string path = folder / "new/settings.json";
  SettingsFile first(path);
  first.load();
  save(first);
  CHECK_FALSE(std::filesystem::exists(path));
  first.values = {
      Mode::kHint, true, "/dev/video2", "Desk camera", {640, 480}, LayerSet::from_names({"mesh", "stats"}),
      true,        true, false,         true,          {900, 700}};
  save(first);
  SettingsFile second(path);
  second.load();
  CHECK(second.values == first.values);
}

TEST_CASE("settings in format 1 open whole, also without the camera's name") {
  const ScratchFolder folder;
  write_file(folder / "settings.json",
             R"({"version": 1, "mode": "hint", "candidates": true, "camera": "/dev/video2",
    "resolution": [640, 480], "overlays": ["mesh"], "mirror": true, "chime": true, "board": false,
    "fullscreen": true, "window": [900, 700]})");
  SettingsFile file(folder / "settings.json");
  file.load();
  CHECK(file.values == Settings{Mode::kHint,
                                true,
                                "/dev/video2",
                                "",
                                {640, 480},
                                LayerSet::from_names({"mesh"}),
                                true,
                                true,
                                false,
                                true,
                                {900, 700}});
}

TEST_CASE("damaged settings are set aside and new ones take their place") {
  for (const std::string text : {"{\"version\": 1, \"mo", "[]", "{\"version\": 1, \"mode\": \"cheat\"}",
                                 "{\"version\": 1, \"mirror\": true, \"window\": [-1, 5]}",
                                 "{\"version\": 1, \"window\": [4294968096, 600]}"}) {
    const ScratchFolder folder;
    write_file(folder / "settings.json", text);
    SettingsFile file(folder / "settings.json");
    CHECK_THROWS_WITH(file.load(), doctest::Contains("set aside"));
    CHECK(file.values == Settings{});
    file.values.chime = true;
    save(file);
    CHECK(read_file(folder / "settings-damaged.json") == text);
    CHECK_NOTHROW(SettingsFile(folder / "settings.json").load());
  }
}

TEST_CASE("the settings of a newer release are left alone") {
  for (const std::string text : {R"({"version": 2, "mode": {"name": "hint"}})", R"({"version": 2e63})"}) {
    const ScratchFolder folder;
    write_file(folder / "settings.json", text);
    SettingsFile file(folder / "settings.json");
    CHECK_THROWS_WITH(file.load(), doctest::Contains("newer"));
    file.values.mode = Mode::kCheck;
    save(file);
    CHECK(read_file(folder / "settings.json") == text);
  }
}

}  // namespace lens::test
