#include "runtime/handoff.hpp"

#include <doctest/doctest.h>

#include "runtime/ordered_work.hpp"

namespace lens::test {

TEST_CASE("an inbox counts the items that it skips and loses no message") {
  constexpr int kCount = 5000;
  Inbox<int, int> inbox;
  const std::jthread producer([&] {
    for (int i = 1; i <= kCount; ++i) {
      inbox.post(i);
      inbox.put(i);
    }
  });
  int newest = 0;
  int messages = 0;
  while (newest < kCount) {
    const auto delivery = inbox.take({}, kUntilWoken);
    for (const int message : delivery.messages) REQUIRE(message == ++messages);
    if (!delivery.item) continue;
    REQUIRE(*delivery.item == newest + delivery.skipped + 1);
    newest = *delivery.item;
  }
  CHECK(messages == kCount);
}

TEST_CASE("a full queue refuses and a stopped one drains") {
  BoundedQueue<int> queue(2);
  CHECK(queue.try_push(1));
  CHECK(queue.try_push(2));
  CHECK_FALSE(queue.try_push(3));
  std::vector<int> taken;
  std::jthread([&](const std::stop_token& stop) {
    while (const auto item = queue.pop(stop, kUntilWoken)) taken.push_back(*item);
  }).request_stop();
  CHECK(taken == std::vector{1, 2});
}

TEST_CASE("parallel work is consumed in order and stops when the consumer throws") {
  std::size_t consumed = 0;
  const auto square = [](std::size_t /*thread*/, std::size_t index) { return index * index; };
  work_in_order(500, 3, square, [&](std::size_t index, std::size_t result) {
    REQUIRE(index == consumed++);
    REQUIRE(result == index * index);
  });
  CHECK(consumed == 500);
  CHECK_THROWS(
      work_in_order(500, 3, square, [](std::size_t, std::size_t) { throw std::runtime_error("full"); }));
}

}  // namespace lens::test
