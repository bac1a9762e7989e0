#pragma once

#include <list>
#include <optional>

#include "pipeline/page_coach.hpp"
#include "pipeline/page_reading.hpp"

namespace lens {

struct RememberedPage {
  // Of a verdict that was reached before the confirmed sentences changed.
  enum class Renewal { kNone, kDue, kUnderWay };

  int id = 0;
  SharedReading reading;    // null until the first job is back
  Corrections corrections;  // the latest copy from its Document
  PageCoach coach;
  std::optional<std::stop_source> read_job;  // while one is out
  bool is_being_checked = false;             // that job is of a grid that only looks like this page
  Renewal renewal = Renewal::kNone;
  long read_at_step = 0;
  float read_at_cell_px = 0;
  int failures = 0;           // of its jobs, in a row
  long rests_until_step = 0;  // after the last of them, unless it is corrected

  void take(SharedReading latest) {
    reading = std::move(latest);
    coach.follow(*reading);
  }
  void stop_jobs() {
    if (read_job) read_job->request_stop();
    coach.stop_job();
  }
};

struct RecallOptions {
  // The share of a page's givens that must be seen in place. It is stricter than the test of a grid that is
  // being followed, which is known to have been that page a frame ago.
  float min_agreement = 0.6F;
  // How many cells may have changed on a corrected page. Reading it afresh costs only a frame or two, but
  // would lose the corrections.
  int max_changed_cells = 3;
};

// The pages seen lately, so that one that comes back keeps its id and its corrections.
class PageMemory {
 public:
  static constexpr std::size_t kCapacity = 48;  // about 200 kB each

  struct Recollection {
    int page_id = 0;
    Orientation turn;
  };

  // Forgets another page if it is full: an unsolved one if possible, and the one unused for longest.
  // It makes room for all that are `in_view`.
  RememberedPage& add(std::size_t in_view = 0);
  // For a page that has turned out to be another one.
  void renumber(RememberedPage& page) { page.id = next_id_++; }
  // Null if the page is forgotten.
  RememberedPage* find(int id);
  // Keeps a page from being the next to go.
  void touch(int id);

  // The solved or corrected page that looks just like `grid`, turned any way.
  [[nodiscard]] std::optional<Recollection> recall(Pyramid& pyramid, const FittedMesh& grid,
                                                   const RecallOptions& options) const;

  std::list<RememberedPage>& pages() { return pages_; }

 private:
  std::list<RememberedPage> pages_;  // the most recently used first
  int next_id_ = 1;
};

}  // namespace lens
