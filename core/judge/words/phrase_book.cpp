#include "judge/words/phrase_book.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>
#include <mutex>

#include "judge/words/colour_names.hpp"
#include "judge/words/shared_phrases.hpp"
#include "judge/words/split.hpp"
#include "puzzle/rules/list.hpp"

namespace lens::words {
namespace {

using enum Phrase::Use;

// The tags that a subject needs, for each way to choose among its "a|b".
std::vector<Tags> needs_of(const std::string& subject, Grammar& grammar) {
  std::vector<Tags> ways(1);
  for (const std::string& part : parts_of(subject)) {
    if (part[0] == '?') continue;
    std::vector<Tags> longer;
    for (const std::string& choice : parts_of(part, '|')) {
      for (const Tags& way : ways) longer.push_back(way | grammar.tag(choice));
    }
    ways = std::move(longer);
  }
  return ways;
}

Tags options_of(const std::string& subject, Grammar& grammar) {
  Tags options;
  for (const std::string& part : parts_of(subject)) {
    if (part[0] == '?') options |= grammar.tag(part.substr(1));
  }
  return options;
}

// Such as "@x @v". They are those of the subject's first choice.
std::string tags_for(const std::string& subject) {
  std::string tags;
  for (const std::string& part : parts_of(subject)) {
    if (part[0] != '?') tags += " @" + part.substr(0, part.find('|'));
  }
  return tags;
}

}  // namespace

const PhraseBook& PhraseBook::for_digits(int size, int lowest_digit) {
  static std::mutex mutex;
  static std::map<std::pair<int, int>, std::unique_ptr<const PhraseBook>> books;
  const std::scoped_lock lock(mutex);
  std::unique_ptr<const PhraseBook>& book = books[{size, lowest_digit}];
  if (!book) book.reset(new PhraseBook(size, lowest_digit));
  return *book;
}

PhraseBook::PhraseBook(int size, int lowest_digit)
    : digit_count(size),
      first_digit(lowest_digit),
      list(grammar.tag("list")),
      such(grammar.tag("such")),
      they(grammar.tag("they")),
      also(grammar.tag("also")),
      bare(grammar.tag("bare")),
      of_digits(grammar.tag("of-digits")),
      of_values(grammar.tag("of-values")),
      of_repeats(grammar.tag("of-repeats")),
      by_colour(grammar.tag("by-colour")),
      by_region(grammar.tag("by-region")),
      loose(grammar.tag("loose")),
      applied(grammar.tag("applied")),
      all(grammar.tag("all")),
      valued(grammar.tag("valued")),
      run(grammar.tag("run")) {
  for (const std::string& name : parts_of(kMarkTags)) marks |= mark_tags[name] = grammar.tag(name);
  for (const char* name : {"line", "dot", "x", "v"}) take_values |= grammar.tag(name);
  define_basics(size, lowest_digit);
  for (const auto& [name, text] : shared_definitions()) grammar.define(name, text);
  subject = grammar.add("[<subject>]");
  joint = grammar.add("[<joint>]");
  mark = grammar.add("<mark>");
  clue_name = grammar.add("<name>");
  heading = grammar.add("<before-name> <marks> <after-name>");
  caption = grammar.add("<caption>");
  nickname = grammar.add("<nickname>");
  for (const Phrase& phrase : harmless_phrases()) add(nullptr, phrase);
  for (const RuleKind* kind : rule_kinds()) {
    for (const Phrase& phrase : kind->phrases(size)) add(kind, phrase);
  }
}

void PhraseBook::define_basics(int size, int lowest_digit) {
  grammar.define("lowest", std::to_string(lowest_digit));
  grammar.define("highest", std::to_string(size));
  grammar.define("last-digit", std::to_string(lowest_digit + size - 1));
  grammar.define("grid-size", fmt::format("{0}x{0} / {0} x|by {0}", size));
  std::vector<std::string> choices;
  for (int rows = 1; rows <= size; ++rows) {
    if (size % rows == 0) choices.push_back(fmt::format("{0}x{1} / {0} x|by {1}", rows, size / rows));
  }
  grammar.define("box-size", fmt::format("{}", fmt::join(choices, " / ")));
  choices.clear();
  for (const std::string_view name : colour_names()) {
    colours |= colour_tags[name] = grammar.tag(name);
    choices.push_back(fmt::format("{0} @{0}", name));
  }
  grammar.define("colour", fmt::format("{}", fmt::join(choices, " / ")));
  choices.clear();
  for (const RuleKind* kind : rule_kinds()) {
    names |= name_tags[kind] = grammar.tag(fmt::format("={}", kind->info.name));
    for (const Phrase& phrase : kind->phrases(size)) {
      if (phrase.use == kName)
        choices.push_back(
            fmt::format("({}) @={}{}", phrase.words, kind->info.name, tags_for(phrase.subject)));
    }
  }
  grammar.define("name", fmt::format("{}", fmt::join(choices, " / ")));
}

void PhraseBook::add(const RuleKind* kind, const Phrase& phrase) {
  const std::string text =
      phrase.use == kName ? fmt::format("<is-called> ({}) <after-being-called>", phrase.words)
      : phrase.use == kHeading
          ? fmt::format("<before-name> ({}){} <after-name>", phrase.words, tags_for(phrase.subject))
          : phrase.words;
  const auto [known, is_new] = templates_.try_emplace(text);
  if (is_new) known->second = grammar.add(text);
  const bool is_claim = phrase.use == kName || phrase.use == kComposed;
  for (const Tags& needed : needs_of(phrase.subject, grammar)) {
    Tags allowed = needed | options_of(phrase.subject, grammar) | list | such | they | also | bare |
                   of_digits | of_values | of_repeats | by_colour | by_region | applied;
    // A phrase that speaks of colours admits only those.
    if ((allowed & colours).none()) allowed |= colours;
    allowed |= kind != nullptr && !kind->info.adds_to_others && kind->info.hides == Hides::kNothing
                   ? name_tags[kind]
                   : names;
    entries.push_back({kind, is_claim ? kClaim : phrase.use, phrase.form, phrase.number, needed, allowed,
                       known->second, phrase.use == kComposed});
  }
}

}  // namespace lens::words
