#include "judge/words/sentences.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "judge/words/split.hpp"

namespace lens::words {
namespace {

struct Letter {
  char32_t code = 0;
  std::size_t at = 0;  // in bytes
};

bool is_digit(char32_t code) {
  return code >= '0' && code <= '9';
}
bool is_lower(char32_t code) {
  return code >= 'a' && code <= 'z';
}
bool is_upper(char32_t code) {
  return code >= 'A' && code <= 'Z';
}
bool is_among(char32_t code, std::u32string_view codes) {
  return codes.find(code) != std::u32string_view::npos;
}

// Bullets, stars and emoji are ornaments. A sign of mathematics or a coloured swatch may bear meaning.
bool is_word_letter(char32_t code) {
  if (code < 0x80) return std::isalnum(static_cast<int>(code)) != 0;
  const bool is_swatch =
      (code >= 0x1F7E0 && code <= 0x1F7EB) || is_among(code, U"\U0001F534\U0001F535\u26AA\u26AB");
  const bool is_mathematical =
      (code >= 0x2200 && code < 0x2300) || is_among(code, U"\u00B1\u00B2\u00B3\u00BD");
  const bool is_ornament = code < 0xC0 || (code >= 0x2000 && code < 0x3040) ||
                           (code >= 0xFE00 && code < 0xFF00) || (code >= 0x1F000 && code < 0x20000);
  return is_swatch || is_mathematical || !is_ornament;
}

// Setters write bold and italic headings in Unicode's alphabets for mathematics.
char32_t plain_form_of(char32_t code) {
  if (code >= 0x1D400 && code < 0x1D6A4) {
    const char32_t index = (code - 0x1D400) % 52;
    return index < 26 ? 'A' + index : 'a' + index - 26;
  }
  if (code >= 0x1D7CE && code <= 0x1D7FF) return '0' + (code - 0x1D7CE) % 10;
  if (code >= 0x2010 && code <= 0x2015) return '-';
  if (is_among(code, U"\u2018\u2019\u00B4`")) return '\'';
  if (is_among(code, U"\u00A0\t\r")) return ' ';
  return code == 0xD7 ? 'x' : code;
}

std::vector<Letter> letters_of(std::string_view text) {
  std::vector<Letter> letters;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const auto lead = static_cast<unsigned char>(text[at++]);
    int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0 ? 1 : 0;
    char32_t code = more == 0 ? lead : lead & (0x3FU >> more);
    for (; more > 0 && at < text.size() && (text[at] & 0xC0) == 0x80; --more)
      code = code << 6 | (text[at++] & 0x3F);
    // Some links hold their line breaks escaped twice.
    if (code == '\\' && at < text.size() && (text[at] == 'n' || text[at] == 't'))
      code = text[at++] == 'n' ? '\n' : ' ';
    letters.push_back({plain_form_of(code), start});
  }
  return letters;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n)"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

class Splitter {
 public:
  explicit Splitter(std::string_view text) : text_(text), letters_(letters_of(text)) {}

  std::vector<Sentence> sentences() && {
    while (index_ < std::ssize(letters_)) {
      if (is_word_letter(code(0))) {
        read_word();
      } else {
        read_sign();
        ++index_;
      }
    }
    finish_sentence();
    return std::move(sentences_);
  }

 private:
  [[nodiscard]] char32_t code(int ahead) const {
    return index_ + ahead >= 0 && index_ + ahead < std::ssize(letters_) ? letters_[index_ + ahead].code : ' ';
  }
  [[nodiscard]] std::size_t byte(int ahead) const {
    return index_ + ahead < std::ssize(letters_) ? letters_[index_ + ahead].at : text_.size();
  }
  // The nearest letter in that direction that is not a space.
  [[nodiscard]] char32_t neighbour(int step) const {
    constexpr int kFarthest = 4;
    int ahead = step;
    while (code(ahead) == ' ' && std::abs(ahead) < kFarthest) ahead += step;
    return code(ahead);
  }
  [[nodiscard]] bool last_word_is_among(std::string_view list) const {
    return !words_.empty() && std::ranges::count(parts_of(list), words_.back().text) > 0;
  }

  void add(std::string text, bool is_capitalised = false) {
    if (words_.empty()) pause_ = Word::Pause::kNone;
    words_.push_back({std::move(text), std::exchange(pause_, Word::Pause::kNone), brackets_, is_capitalised});
  }
  void pause(Word::Pause pause) { pause_ = std::max(pause_, pause); }

  void finish_sentence() {
    if (!words_.empty())
      sentences_.push_back({trimmed(text_.substr(start_, byte(0) - start_)), std::exchange(words_, {}),
                            pause_ == Word::Pause::kColon});
    start_ = byte(code(0) == '\n' && text_[byte(0)] != '\\' ? 0 : 1);
    pause_ = Word::Pause::kNone;
  }

  bool read_address() {
    constexpr int kLongest = 300;
    int length = 0;
    while (length < kLongest && code(length) > ' ' && code(length) < 0x80) ++length;
    const std::string_view run = text_.substr(byte(0), byte(length) - byte(0));
    const auto is_in_run = [&](const std::string& part) {
      const std::size_t at = run.find(part);
      return at != std::string_view::npos &&
             (at + part.size() == run.size() || !is_lower(run[at + part.size()]));
    };
    static const std::vector<std::string> kDomains = parts_of(".com .net .org .app .de .io .uk .be");
    if (!run.starts_with("http") && !run.starts_with("www.") && std::ranges::none_of(kDomains, is_in_run))
      return false;
    add(std::string(kAddress));
    index_ += code(length - 1) == '.' ? length - 1 : length;
    return true;
  }

  void read_word() {
    if (read_address()) return;
    const bool follows_apostrophe = code(-1) == '\'' && is_word_letter(code(-2)) && !words_.empty();
    const bool is_capitalised = is_upper(code(0));
    std::string word = code(-1) == '#' ? "#" : "";
    for (; is_word_letter(code(0)); ++index_) {
      if (code(0) < 0x80) {
        word += static_cast<char>(std::tolower(static_cast<int>(code(0))));
      } else {
        word += text_.substr(byte(0), byte(1) - byte(0));
      }
    }
    if (follows_apostrophe && word == "t") {
      std::string& verb = words_.back().text;
      verb = verb == "can"   ? verb
             : verb == "won" ? "will"
                             : verb.substr(0, std::max<std::size_t>(verb.size(), 2) - 1);
      add("not");
    } else if (!follows_apostrophe || word.size() > 2) {
      add(std::move(word), is_capitalised);
    }
  }

  void read_sign() {
    constexpr std::pair<char32_t, std::string_view> kSpoken[] = {
        {'+', "plus"},     {'=', "="},        {'/', "or"},      {'&', "and"},
        {'<', "lessthan"}, {'>', "morethan"}, {'%', "percent"}, {'^', "^"}};
    const char32_t sign = code(0);
    const bool is_between_numbers = is_digit(neighbour(-1)) && is_digit(neighbour(1));
    if (const auto* spoken = std::ranges::find(kSpoken, sign, [](const auto& each) { return each.first; });
        spoken != std::end(kSpoken)) {
      add(std::string(spoken->second));
    } else if (is_between_numbers &&
               (sign == '-' || (sign == ':' && code(-1) == code(1)) || (sign == ':' && is_digit(code(1))))) {
      add("to");
    } else if (sign == '*' && is_digit(neighbour(1)) && !words_.empty()) {
      add("times");
    } else if (sign == '~' && !words_.empty() && (is_lower(neighbour(1)) || is_digit(neighbour(1)))) {
      add("approximately");
    } else if (sign == '-' && is_digit(code(1)) && !is_word_letter(code(-1)) && !words_.empty()) {
      add("minus");
    } else if (sign == ':' || (sign == '-' && (code(-1) == ' ' || code(1) == ' '))) {
      pause(Word::Pause::kColon);
    } else if (is_among(sign, U"([{")) {
      ++brackets_;
      pause(Word::Pause::kComma);
    } else if (is_among(sign, U")]}")) {
      brackets_ = std::max(brackets_ - 1, 0);
      pause(Word::Pause::kComma);
    } else if (ends_sentence()) {
      finish_sentence();
      if (sign == '\n') brackets_ = 0;
    } else if (is_among(sign, U",;\n\u2022|")) {
      pause(Word::Pause::kComma);
    }
  }

  [[nodiscard]] bool ends_sentence() const {
    constexpr std::string_view kAbbreviations = "e g i p ps eg ie no nr vol mr mrs dr";
    constexpr std::string_view kUnfinished = "a an the of to by in on at and or is are least than from with";
    // A line that goes on in lower case, or that breaks off after such a word, has only been wrapped.
    if (code(0) == '\n') return !is_lower(code(1)) && !last_word_is_among(kUnfinished);
    if (code(0) != '.') return is_among(code(0), U"!?\u3002");
    return !last_word_is_among(kAbbreviations) && !is_lower(code(1)) && !is_digit(code(1));
  }

  std::string_view text_;
  std::vector<Letter> letters_;
  long index_ = 0;
  std::size_t start_ = 0;  // of the sentence, in bytes
  std::vector<Word> words_;
  Word::Pause pause_ = Word::Pause::kNone;
  int brackets_ = 0;
  std::vector<Sentence> sentences_;
};

}  // namespace

std::vector<Sentence> sentences_in(std::string_view text) {
  return Splitter(text).sentences();
}

bool is_numeral(std::string_view word) {
  return !word.empty() && std::ranges::all_of(word, is_digit);
}

}  // namespace lens::words
