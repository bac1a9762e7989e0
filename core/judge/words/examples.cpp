#include "judge/words/examples.hpp"

#include <numeric>
#include <span>
#include <utility>

#include "judge/words/colour_names.hpp"
#include "judge/words/spelling.hpp"
#include "judge/words/word_list.hpp"
#include "puzzle/puzzle.hpp"

namespace lens::words {
namespace {

using Digits = std::vector<int>;

constexpr std::string_view kWordsOfExamples =
    "eg ie so like etc if that and or but not neither nor no because since as be have may of in on at to by "
    "for "
    "with from along within it its they their them there this these those whose any all both each every "
    "other only "
    "exactly anywhere digit number value cell clue row column box region line cage arrow circle dot diamond "
    "square thermo thermometer bulb x v sum total plus = contain hold read appear go start begin give given "
    "form set "
    "string sequence arrangement order length long pair valid invalid fine ok okay legal possible "
    "permissible allowed "
    "work make add up same different equal less greater than adjacent next neighbour contiguous consecutive "
    "difference separate connect join attach between middle centre end top bottom left right corner north "
    "south east "
    "west cause repeat tell you place fill use renban whisper german palindrome killer kropki sandwich "
    "zipper nabner first second third fourth fifth sixth seventh eighth ninth another indicate lie position "
    "surround represent broken into was boxes odd even located";

bool has_figure(const Word& word) {
  return word.text.find_first_of("0123456789") != std::string::npos;
}

// Such as "r1c2".
bool names_cell(const Word& word) {
  return word.text.size() > 3 && word.text[0] == 'r' && is_numeral(word.text.substr(1, 1));
}

bool has_word(std::span<const Word> words, std::string_view text) {
  return std::ranges::count(words, text, &Word::text) > 0;
}

// How many words the example that `words` start with has. It shows particular digits or cells, and runs to
// the end of its brackets or of the sentence.
std::size_t example_length(std::span<const Word> words) {
  const std::span<const Word> example(words.begin(), std::ranges::find_if(words, [&](const Word& word) {
                                        return word.brackets < words[0].brackets;
                                      }));
  if (example.empty()) return 0;
  const bool is_about_cells = (words[0].text == "ie" || words[0].text == "so") &&
                              std::ranges::any_of(example, names_cell) &&
                              (has_word(example, "plus") || has_word(example, "if"));
  const bool opens =
      words[0].text == "eg" || (words[0].text == "like" && words[0].pause != Word::Pause::kNone);
  const bool shows_pattern = example.size() == 2 || (words[0].text == "eg" && example.back().text == "etc");
  return is_about_cells || (opens && (shows_pattern || std::ranges::any_of(example, has_figure)))
             ? example.size()
             : 0;
}

// Such as "The line 12354 is not valid" or "A 3 in r2c5 puts a 5 in r2c3".
bool is_all_example(const std::vector<Word>& words) {
  constexpr std::size_t kShortestSample = 3;
  if (words.size() < 4) return false;
  if (is_numeral(words[0].text) && words[1].text == "in" && names_cell(words[2]) &&
      words[3].text.starts_with("tell"))
    return true;
  const std::size_t at = is_numeral(words[0].text) ? 0 : 1;
  return is_numeral(words[at].text) && words[at].text.size() >= kShortestSample &&
         words[at + 1].text == "be" && has_word(words, "valid");
}

bool is_word_of_examples(const Word& word) {
  static const WordList list(kWordsOfExamples);
  static const std::vector<std::string_view> colours = colour_names();
  const bool is_pattern = word.text.find_first_not_of("lmh") == std::string::npos;  // low, middle and high
  return list.has(word.text) || has_figure(word) || is_pattern || std::ranges::count(colours, word.text) > 0;
}

// A part of an example that says that some digits are, or are not, allowed.
struct Showing {
  std::vector<Digits> samples;
  Digits lone_numbers;
  bool is_denied = false;
  bool is_conditional = false;
};

// `longest_number` is in figures. A longer numeral is a row of digits.
Showing showing_of(std::span<const Word> words, std::size_t longest_number) {
  static const WordList units("cell digit");
  static const WordList places("box row column length");
  Showing showing{
      .is_denied = has_word(words, "not") || has_word(words, "neither") || has_word(words, "invalid"),
      .is_conditional = has_word(words, "if")};
  Digits run;
  const auto end_run = [&] {
    if (run.size() == 1) showing.lone_numbers.push_back(run[0]);
    if (run.size() > 1) showing.samples.push_back(run);
    run.clear();
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at].text;
    const bool is_count =
        at + 1 < words.size() && (units.has(words[at + 1].text) || words[at + 1].text == "contiguous");
    const bool is_place = at > 0 && places.has(words[at - 1].text) && word.size() == 1;
    // In "1-2-3, 2-4-6" a comma parts the samples, and in "1, 2, 3" their digits.
    if (words[at].pause != Word::Pause::kNone && at > 1 && words[at - 2].text == "to") end_run();
    if (!is_numeral(word) || is_count || is_place) {
      if (word != "and" && word != "to" && word != "plus") end_run();
    } else if (word.size() <= longest_number) {
      run.push_back(std::stoi(word));
    } else {
      end_run();
      for (const char figure : word) run.push_back(figure - '0');
      end_run();
    }
  }
  end_run();
  return showing;
}

std::vector<Showing> showings_in(const Example& example, std::size_t longest_number) {
  static const WordList turns("but while because since");
  std::vector<Showing> showings;
  for (auto start = example.begin(); start != example.end();) {
    const auto end =
        std::find_if(start + 1, example.end(), [](const Word& word) { return turns.has(word.text); });
    // A reason only works out the sample before it.
    if (longest_number > 1 || showings.empty() || showings.back().samples.empty() ||
        (start->text != "because" && start->text != "since"))
      showings.push_back(showing_of({start, end}, longest_number));
    start = end;
  }
  return showings;
}

// For a clue whose cells hold those digits in that order.
bool allows(const Statement& rule, const Digits& digits, int size) {
  const Layout layout{
      Shape::with_regions(size, std::vector<int>(static_cast<std::size_t>(size) * size, Shape::kNoRegion))};
  if (std::ssize(digits) > layout.cell_count() ||
      std::ranges::any_of(digits, [&](int digit) { return digit < 1 || digit > size; }))
    return false;
  const int count = static_cast<int>(digits.size());
  const int length = std::min(rule.run_length.value_or(count), count);
  for (int first = 0; first + length <= count; ++first) {
    Rule clue{rule.kind, rule.form.value_or(0)};
    if (rule.number) clue.numbers = {*rule.number};
    Board board(layout.cell_count());
    for (int cell = 0; cell < length; ++cell) {
      clue.cells.push_back(cell);
      board[cell] = static_cast<std::uint8_t>(digits[first + cell]);
    }
    if (!rule.kind->holds(clue, layout, board)) return false;
  }
  return true;
}

// What a clue of that kind would show for those digits. Nothing if they break its rule.
std::optional<int> total_of(std::string_view kind, Digits digits, int size) {
  if (kind == "killer" && std::set(digits.begin(), digits.end()).size() < digits.size()) return std::nullopt;
  if (kind == "xsum") {
    if (digits[0] > std::ssize(digits)) return std::nullopt;
    digits.resize(digits[0]);
  } else if (kind == "sandwich") {
    const auto low = std::ranges::find(digits, 1);
    const auto high = std::ranges::find(digits, size);
    if (low != digits.end() && high != digits.end())
      digits = Digits(std::min(low, high) + 1, std::max(low, high));
  } else if (kind == "skyscraper") {
    std::partial_sum(digits.begin(), digits.end(), digits.begin(),
                     [](int a, int b) { return std::max(a, b); });
    return static_cast<int>(std::set(digits.begin(), digits.end()).size());
  }
  return std::accumulate(digits.begin(), digits.end(), 0);
}

bool shows_totals(const Example& example, const Statement& rule, int size) {
  constexpr std::size_t kLongestTotal = 2;
  Digits totals;
  if (rule.number) totals = {*rule.number};
  return std::ranges::all_of(showings_in(example, kLongestTotal), [&](const Showing& showing) {
    if (!showing.lone_numbers.empty()) totals = showing.lone_numbers;
    const auto is_right = [&](const Digits& sample) {
      const std::optional<int> total = total_of(rule.kind->info.name, sample, size);
      return (total && (totals.empty() || std::ranges::count(totals, *total) > 0)) != showing.is_denied;
    };
    return showing.samples.empty() ? showing.lone_numbers.empty()
                                   : std::ranges::all_of(showing.samples, is_right);
  });
}

// Such as "with 2 and 7 at the ends, the line may hold 3, 4 and 6".
bool shows_ends(const Example& example, const Statement& rule, int size) {
  const std::vector<Showing> showings = showings_in(example, 1);
  const std::vector<Digits>& samples = showings[0].samples;
  if (showings.size() > 1 || samples.size() != 2 || samples[0].size() != 2) return false;
  Digits line = samples[1];
  line.insert(line.begin(), samples[0][0]);
  line.push_back(samples[0][1]);
  return allows(rule, line, size) != showings[0].is_denied;
}

bool shows_clues(const Example& example, Statement rule, bool is_valued, int size) {
  const std::string_view kind = rule.kind->info.name;
  const bool is_pair = kind == "kropki" || kind == "xv";
  return std::ranges::all_of(showings_in(example, 1), [&](Showing showing) {
    if (is_valued && !showing.lone_numbers.empty()) rule.number = showing.lone_numbers[0];
    // "If it has a 3, then 2 and 4 cannot be on it" shows no whole clue, and only forbids.
    if (showing.is_denied && showing.is_conditional) return true;
    // "If the first is a 3, the third is a 1" names places, and no run of the line.
    if (kind == "index-line" && showing.is_conditional && showing.samples.empty()) return true;
    if (showing.samples.empty() && !showing.lone_numbers.empty()) showing.samples = {showing.lone_numbers};
    if (kind == "oddeven") {
      const auto is_right = [&](int digit) { return allows(rule, {digit}, size) != showing.is_denied; };
      return std::ranges::all_of(showing.samples,
                                 [&](const Digits& sample) { return std::ranges::all_of(sample, is_right); });
    }
    return std::ranges::all_of(showing.samples, [&](const Digits& sample) {
      return sample.size() > 1 && (!is_pair || sample.size() == 2) &&
             allows(rule, sample, size) != showing.is_denied;
    });
  });
}

// Without the drawing, what is said of particular cells cannot be checked. It may only forbid or require.
bool only_points(const Example& example) {
  const auto is_number = [](const Word& word) { return is_numeral(word.text); };
  const bool forbids = has_word(example, "not") || has_word(example, "no");
  return (!has_word(example, "may") || has_word(example, "no")) &&
         (forbids || !has_word(example, "repeat")) &&
         (forbids || has_word(example, "if") || std::ranges::any_of(example, names_cell) ||
          std::ranges::none_of(example, is_number));
}

}  // namespace

std::vector<Example> take_examples(std::vector<Word>& words) {
  if (is_all_example(words)) return {std::exchange(words, {})};
  std::vector<Example> examples;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const auto start = words.begin() + static_cast<long>(at);
    const auto end = start + static_cast<long>(example_length(std::span(words).subspan(at)));
    if (end != start) examples.emplace_back(start, end);
    words.erase(start, end);
  }
  return examples;
}

bool has_only_known_words(const Example& example, const std::vector<Word>& words_of_rules) {
  return std::ranges::all_of(example, [&](const Word& word) {
    const std::vector<std::string> stems = stems_of(word.text);
    return is_word_of_examples(word) || std::ranges::any_of(words_of_rules, [&](const Word& known) {
             return std::ranges::find_first_of(stems, stems_of(known.text)) != stems.end();
           });
  });
}

bool illustrates(const Example& example, const Statement& rule, bool is_valued, int size) {
  static const WordList with_totals("killer arrow littlekiller sandwich xsum skyscraper");
  static const WordList with_ends("between lockout doublearrow");
  static const WordList with_digits_alone(
      "thermo slowthermo whispers dutch-whispers renban nabner palindrome zipper entropic modular kropki xv "
      "oddeven parity-line same-difference sum-lines index-line line-pairs line-property");
  const std::string kind(rule.kind != nullptr ? rule.kind->info.name : "");
  const bool has_numbers = std::ranges::any_of(example, is_numeral, &Word::text);
  if (has_numbers && with_totals.has(kind)) return shows_totals(example, rule, size);
  if (has_numbers && with_ends.has(kind)) return shows_ends(example, rule, size);
  if (has_numbers && with_digits_alone.has(kind)) return shows_clues(example, rule, is_valued, size);
  return only_points(example);
}

}  // namespace lens::words
