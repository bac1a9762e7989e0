#include "judge/words/clue_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "judge/words/colour_names.hpp"
#include "judge/words/phrase_book.hpp"
#include "judge/words/spelling.hpp"

namespace lens {
namespace words {
namespace {

// All that a text says of one kind of clue.
struct Mentions {
  std::vector<std::vector<Word>> sentences;  // in plain words
  std::set<std::string> colours;

  [[nodiscard]] bool has(const std::string& stem) const {
    return std::ranges::any_of(sentences, [&](const std::vector<Word>& words) {
      return std::ranges::any_of(
          words, [&](const Word& word) { return word.text == stem || word.text == stem + 's'; });
    });
  }
};

Mentions mentions_of(const RuleKind& kind, const std::vector<Remark>& remarks) {
  Mentions mentions;
  for (const Remark& remark : remarks) {
    if (std::ranges::count(remark.statements, &kind, &Statement::kind) == 0) continue;
    for (const Statement& statement : remark.statements) {
      if (statement.kind == &kind)
        mentions.colours.insert(statement.colours.begin(), statement.colours.end());
    }
    for (const Sentence& sentence : sentences_in(remark.sentence))
      mentions.sentences.push_back(in_plain_words(sentence.words));
  }
  return mentions;
}

// Such as "equal sum", without the "line". Empty if it is not named.
std::string name_in(const Mentions& mentions, const RuleKind& kind, const PhraseBook& book) {
  long work_left = 1'000'000;
  std::span<const Word> longest;
  for (const std::vector<Word>& words : mentions.sentences) {
    Matcher matcher(book.grammar, words, work_left);
    for (int start = 0; start < std::ssize(words); ++start) {
      if (is_padding(words, start)) continue;
      for (const Match& match : matcher.matches(book.clue_name, start)) {
        if ((match.tags & book.name_tags.at(&kind)).any() && match.end - start > std::ssize(longest))
          longest = std::span(words).subspan(start, match.end - start);
      }
    }
  }
  std::string name;
  for (const Word& word : longest) {
    if (!word.text.starts_with("line")) name += fmt::format("{}{}", name.empty() ? "" : " ", word.text);
  }
  if (name.ends_with('s')) name.pop_back();
  return name;
}

std::string word_for_lines(const RuleKind& kind, const Mentions& mentions, const Layout& layout,
                           const Marks& shown) {
  std::string usual(kind.info.noun);
  const std::string name =
      name_in(mentions, kind, PhraseBook::for_digits(layout.size(), layout.lowest_digit()));
  // "German whisper" is our "whisper line", but "equal sum" is not our "region sum line".
  const std::vector<Word> ours = in_plain_words(sentences_in(usual).at(0).words);
  if (name.find(ours[0].text) != std::string::npos) return usual;
  if (!name.empty()) return name.ends_with("line") ? name : name + " line";
  const auto is_shown = [&](const std::string& colour) {
    return std::ranges::any_of(shown, [&](const Mark& mark) {
      const auto* stroke = std::get_if<mark::Stroke>(&mark);
      return stroke != nullptr && goes_by(stroke->colour, colour);
    });
  };
  if (mentions.colours.size() == 1 && is_shown(*mentions.colours.begin()))
    return *mentions.colours.begin() + " line";
  const bool is_only_line = std::ranges::all_of(layout.rules, [&](const Rule& rule) {
    return rule.kind == &kind || !rule.kind->info.noun.ends_with("line");
  });
  return is_only_line && mentions.has("line") ? "line" : usual;
}

// Such as "thermo" or "quad".
std::string short_form_of(std::string noun, const Mentions& mentions) {
  constexpr std::size_t kFewestLetters = 4;
  const std::size_t last = noun.rfind(' ') + 1;
  for (std::size_t end = noun.size(); end >= last + kFewestLetters; --end) {
    if (mentions.has(noun.substr(last, end - last))) return noun.substr(0, end);
  }
  return noun;
}

// Such as "green whisper line" or "grey line", if the kind's own sentences give its lines a colour.
std::optional<std::string> coloured_noun_of(const RuleKind& kind) {
  for (const std::string_view colour : colour_names()) {
    for (const std::string_view noun : {kind.info.noun, std::string_view("line")}) {
      std::string phrase = fmt::format("{} {}", colour, noun);
      if (kind.info.meaning.find(phrase) != std::string_view::npos) return phrase;
    }
  }
  return std::nullopt;
}

}  // namespace
}  // namespace words

std::vector<ClueWord> clue_words_in(const std::vector<Remark>& remarks, const Layout& layout,
                                    const Marks& shown) {
  std::vector<ClueWord> nouns;
  for (auto rule = layout.rules.begin(); rule != layout.rules.end(); ++rule) {
    if (rule->cells.empty() || (rule != layout.rules.begin() && rule[-1].kind == rule->kind)) continue;
    const RuleKind& kind = *rule->kind;
    const std::string usual(kind.info.noun);
    const words::Mentions mentions = words::mentions_of(kind, remarks);
    const bool is_line = usual.ends_with(" line") && !mentions.sentences.empty();
    std::string own = is_line ? words::word_for_lines(kind, mentions, layout, shown)
                              : words::short_form_of(usual, mentions);
    // Two kinds need two words.
    if (std::ranges::count(nouns, own, &ClueWord::own) > 0) own = usual;
    if (const std::optional<std::string> phrase = is_line ? words::coloured_noun_of(kind) : std::nullopt)
      nouns.push_back({*phrase, own});
    nouns.push_back({usual, std::move(own)});
  }
  return nouns;
}

}  // namespace lens
