#include "sheet/path_sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "coach/position.hpp"
#include "sheet/pdf.hpp"
#include "sheet/step_picture.hpp"

namespace lens {
namespace {

// Lengths are in points.
constexpr double kLeftMargin = 42;
constexpr double kBottom = 772;
constexpr double kGap = 10;
constexpr double kCell = 26;
constexpr double kLargestPicture = 340;
constexpr int kMostLines = 56;  // of a paragraph, so that it fits on a page
constexpr std::size_t kMostSinglesToAPicture = 6;

struct Paragraph {
  std::string text;
  bool is_heading = false;
};

// A picture with words beside it.
class PathPrinter {
 public:
  PathPrinter(cairo_t* cairo, const ExplainedPuzzle& item)
      : cairo_(cairo),
        item_(item),
        margin_(margin_needed(item.marks, item.puzzle.layout.shape)),
        extent_(item.puzzle.layout.shape.extent() + 2 * margin_),
        side_(std::clamp(kCell * item.puzzle.layout.shape.extent(), 6 * kCell, kLargestPicture)) {}

  void print_row(const Workings& before, std::span<const Step> steps, const std::vector<Paragraph>& words) {
    double height = 0;
    for (const Paragraph& each : words)
      height += paragraph_height(cairo_, each.text, style_of(each)) + space_after(each);
    if (top_ + std::max(height, side_) > kBottom && top_ > kTopMargin) turn_page();
    cairo_save(cairo_);
    cairo_translate(cairo_, kLeftMargin, top_);
    cairo_scale(cairo_, side_ / extent_, side_ / extent_);
    cairo_translate(cairo_, margin_, margin_);
    print_step_picture(cairo_, item_.puzzle, item_.marks, before, steps);
    cairo_restore(cairo_);
    double below_picture = top_ + side_;
    for (const Paragraph& each : words) {
      if (top_ + paragraph_height(cairo_, each.text, style_of(each)) > kBottom) {
        turn_page();
        below_picture = 0;
      }
      cairo_save(cairo_);
      cairo_translate(cairo_, kLeftMargin + side_ + kGap, top_);
      top_ += print_paragraph(cairo_, each.text, style_of(each)) + space_after(each);
      cairo_restore(cairo_);
    }
    top_ = std::max(top_, below_picture) + kGap;
  }

  void turn_page() {
    cairo_show_page(cairo_);
    top_ = kTopMargin;
  }

 private:
  [[nodiscard]] ParagraphStyle style_of(const Paragraph& paragraph) const {
    return {8.5, kPageWidth - 2 * kLeftMargin - side_ - kGap, kMostLines, paragraph.is_heading};
  }
  static double space_after(const Paragraph& paragraph) { return paragraph.is_heading ? 1 : 5; }

  cairo_t* cairo_;
  const ExplainedPuzzle& item_;
  double margin_;  // around the grid, in cells
  double extent_;  // with it
  double side_;    // of a picture
  double top_ = kTopMargin;
};

std::vector<Paragraph> opening_words(const ExplainedPuzzle& item) {
  const Heading& heading = item.heading;
  std::vector<Paragraph> words = {{fmt::format("{}{}{}", heading.title.empty() ? "Sudoku" : heading.title,
                                               heading.author.empty() ? "" : ", by ", heading.author),
                                   true}};
  for (const std::string& sentence : rule_sentences(item.puzzle.layout))
    words.push_back({in_setters_words(sentence, item.clue_words)});
  const Explanation& explanation = item.explanation;
  words.push_back({!explanation.is_complete
                       ? "The steps that were found do not fill the grid."
                       : fmt::format("Difficulty: {} ({:.1f}).", difficulty_word(explanation.rating),
                                     explanation.rating)});
  words.push_back(
      {"Yellow is where to look, blue and orange are what the step is about, red is ruled out, and green is "
       "placed. Purple is supposed. Small grey digits are what earlier steps have left. r2c5 is row 2, "
       "column 5."});
  return words;
}

// A long text is parted between sentences, so that each part fits on a page.
void add_paragraphs(std::string_view text, std::vector<Paragraph>& words) {
  constexpr std::size_t kLongEnough = 600;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(". ", kLongEnough), text.size() - 1) + 1;
    words.push_back({std::string(text.substr(0, end))});
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

void print_path(cairo_t* cairo, const ExplainedPuzzle& item) {
  const auto& [layout, givens] = item.puzzle;
  coach::Position position(layout, givens, givens);
  const auto workings = [&] {
    Workings now{position.board(), std::vector<ValueSet>(givens.size())};
    for (const coach::Cells& struck : position.struck())
      struck.for_each([&](Cell cell) { now.notes[cell] = position.candidates(cell); });
    return now;
  };
  const auto is_single = [](const Step& step) { return step.eliminations.empty() && step.shares.empty(); };
  PathPrinter printer(cairo, item);
  printer.print_row(workings(), {}, opening_words(item));
  int number = 0;
  for (std::span<const Step> left = item.explanation.steps; !left.empty();) {
    const auto singles = static_cast<std::size_t>(std::ranges::find_if_not(left, is_single) - left.begin());
    const std::span<const Step> steps =
        left.first(std::clamp<std::size_t>(singles, 1, kMostSinglesToAPicture));
    std::vector<Paragraph> words;
    for (const Step& step : steps) {
      words.push_back(
          {fmt::format("{}. {}{}", ++number, step.technique, step.is_trial ? " (a trial)" : ""), true});
      add_paragraphs(step.text(), words);
    }
    printer.print_row(workings(), steps, words);
    for (const Step& step : steps) position.apply(step);
    left = left.subspan(steps.size());
  }
  printer.turn_page();
}

}  // namespace

std::string path_pdf(const std::vector<ExplainedPuzzle>& puzzles) {
  return pdf_of([&](cairo_t* cairo) {
    for (const ExplainedPuzzle& item : puzzles) print_path(cairo, item);
  });
}

}  // namespace lens
