#include "ui/model/home.hpp"

#include <fmt/chrono.h>

#include "media/user_folders.hpp"
#include "platform/system.hpp"
#include "puzzle/rules/list.hpp"
#include "runtime/puzzle_orders.hpp"

namespace lens::ui {
namespace {

constexpr auto kOfferedRules = std::to_array<std::string_view>(
    {"classic", "killer", "thermo", "arrow", "kropki", "whispers", "renban", "regionsum", "xv", "sandwich",
     "littlekiller", "quadruple", "greaterthan", "diagonal", "antiknight", "antiking", "jigsaw"});
constexpr std::array kOfferedSizes = {4, 6, 8, 9, 12, 16};

// A value that is not among them counts as the first.
template <typename Values, typename Value, typename Key = std::identity>
const auto& turned(const Values& values, const Value& now, int step, Key key = {}) {
  const auto count = std::ssize(values);
  return values[((std::ranges::find(values, now, key) - values.begin()) % count + step + count) % count];
}

std::string capitalised(std::string word) {
  word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
  return word;
}

std::optional<LibraryRow> last_unfinished(Library& library) {
  constexpr std::size_t kMostTried = 20;
  const std::vector<PuzzleId> ids = library.ids();
  for (std::size_t index = 0; index < std::min(ids.size(), kMostTried); ++index) {
    try {
      const std::optional<LibraryEntry> entry = library.load(ids[index]);
      if (entry && !row_of(*entry).is_finished) return row_of(*entry);
    } catch (const DamagedRecord&) {
      continue;  // the library's own list tells of it
    }
  }
  return std::nullopt;
}

}  // namespace

DailyPuzzle daily_puzzle(const std::tm& date) {
  // By the day of the week, from Sunday.
  constexpr std::array kDifficulties = {"very hard", "easy", "medium", "medium", "hard", "hard", "hard"};
  constexpr int kDailyRules = 9;  // the first of those that are offered
  return {std::string(kOfferedRules[date.tm_yday % kDailyRules]), kDifficulties.at(date.tm_wday),
          static_cast<std::uint32_t>(((date.tm_year + 1900) * 100 + date.tm_mon + 1) * 100 + date.tm_mday),
          fmt::format("Daily puzzle of {:%Y-%m-%d}", date)};
}

std::string rules_title(const std::string& rules) {
  return kind_named(rules) != nullptr ? std::string(kind_named(rules)->info.title) : capitalised(rules);
}

void Home::enter(bool has_board) {
  has_board_ = has_board;
  focus_.reset();
  unfinished_.reset();
  if (std::error_code ignored; !settings_.library || !std::filesystem::exists(library_path(), ignored))
    return;
  library_.ask(last_unfinished, [this](const std::optional<std::optional<LibraryRow>>& row) {
    unfinished_ = row.value_or(std::nullopt);
  });
}

void Home::move_focus(int step) {
  const int first = static_cast<int>(can_continue() ? Item::kContinue : Item::kDaily);
  focus_ = static_cast<Item>(
      std::clamp(static_cast<int>(focus()) + step, first, static_cast<int>(Item::kLibrary)));
}

void Home::turn(Item item, int step) {
  if (item == Item::kRules) {
    settings_.new_rules = turned(kOfferedRules, settings_.new_rules, step);
  } else if (item == Item::kSize) {
    settings_.new_size = turned(kOfferedSizes, settings_.new_size, step);
  } else if (item == Item::kDifficulty) {
    settings_.new_difficulty = turned(kGrades, settings_.new_difficulty, step, &Grade::word).word;
  } else {
    return move_focus(step);
  }
  focus_ = item;
}

std::string Home::value_of(Item choice) const {
  if (choice == Item::kSize) return fmt::format("{0}x{0}", settings_.new_size);
  return choice == Item::kRules ? rules_title(settings_.new_rules) : capitalised(settings_.new_difficulty);
}

void Home::make_chosen() {
  make(settings_.new_rules, settings_.new_size, settings_.new_difficulty, std::random_device()(), "");
}

void Home::make_daily() {
  DailyPuzzle daily = daily_puzzle(local_time(std::time(nullptr)));
  make(daily.rules, Shape().size(), daily.difficulty, daily.seed, std::move(daily.title));
}

void Home::make(const std::string& rules, int size, const std::string& difficulty, std::uint32_t seed,
                std::string title) {
  PuzzleOrder order = order_of(size, {rules}, difficulty);
  making_.abandon();
  making_.start([order = std::move(order), seed, rules,
                 title = std::move(title)](const std::stop_token& stop) {
    const GradedPuzzle puzzle = set_puzzle(order, seed, stop);
    const std::string name =
        fmt::format("{} {}", capitalised(std::string(difficulty_word(puzzle.rating))), rules_title(rules));
    return std::pair(StatedPuzzle{puzzle, {title.empty() ? name : title}}, puzzle.rating);
  });
  wanted_difficulty_ = difficulty;
  is_making_ = true;
}

std::optional<StatedPuzzle> Home::take_made() {
  const bool was_making = std::exchange(is_making_, false);  // so that a failure ends it too
  const auto made = making_.take();
  is_making_ = was_making && !made;
  if (!made) return std::nullopt;
  if (const std::string_view word = difficulty_word(made->second); word != wanted_difficulty_)
    notices_.show(fmt::format("No {} puzzle of this size and kind was found, so this one is {}",
                              wanted_difficulty_, word));
  return made->first;
}

}  // namespace lens::ui
