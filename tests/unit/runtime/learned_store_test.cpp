#include "runtime/learned_store.hpp"

#include <doctest/doctest.h>

#include "media/files.hpp"
#include "support/scratch_folder.hpp"

namespace lens::test {

TEST_CASE("learned digits in format 1 open whole and are saved in it") {
  const ScratchFolder folder;
  std::string pixels = "0";
  for (int i = 1; i < 1024; ++i) pixels.append(",").append(std::to_string(i % 256));
  const std::string format_1 =
      std::string(R"({"version":1,"cells":[{"given":7,"pixels":[)").append(pixels).append("]}]}");
  write_file(folder / "old.json", format_1);
  const LearnedCells cells = load_learned_digits(folder / "old.json");
  REQUIRE(cells.size() == 1);
  CHECK(cells[0].given == 7);
  CHECK(cells[0].crop.at<uchar>(2, 5) == 69);
  save_learned_digits(cells, folder / "new/new.json");
  CHECK(read_file(folder / "new/new.json") == format_1);
  write_file(folder / "wrapped.json", std::string(format_1).replace(format_1.find('7'), 1, "4294967303"));
  CHECK_THROWS_WITH(load_learned_digits(folder / "wrapped.json"), doctest::Contains("damaged"));
  save_learned_digits({}, folder / "old.json");
  CHECK(load_learned_digits(folder / "old.json").empty());
}

TEST_CASE("damaged and newer files of learned digits are refused") {
  const ScratchFolder folder;
  write_file(folder / "a", R"({"version":1,"cells":[{"given":7,"pixels":[1,2]}]})");
  write_file(folder / "b", R"({"version":1,"ce)");
  write_file(folder / "c", R"({"version":2})");
  CHECK_THROWS_WITH(load_learned_digits(folder / "a"), doctest::Contains("damaged"));
  CHECK_THROWS_WITH(load_learned_digits(folder / "b"), doctest::Contains("damaged"));
  CHECK_THROWS_WITH(load_learned_digits(folder / "c"), doctest::Contains("newer"));
}

}  // namespace lens::test
