#include "judge/words/clauses.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <tuple>

namespace lens::words {
namespace {

using Entry = PhraseBook::Entry;
using Type = Clause::Type;
using Use = Phrase::Use;

bool is_within(const Tags& some, const Tags& all) {
  return (some & ~all).none();
}

// A clause that may start at some word.
struct Step {
  Clause clause;
  int end = 0;
  bool has_subject = false;
  bool has_own_mark = false;
  int start = 0;  // after its joint
};

// The best way to read a sentence from some word on.
struct Parse {
  int words_in_gaps = 0;
  int cost = 0;
  std::vector<Clause> clauses;
  Topic topic;  // after the last
};

// What stands before a clause.
struct Before {
  Topic topic;
  std::optional<Type> type;  // none at the start of the sentence
};

// A longer clause is better than two, and a heading that names a rule better than a label. A composed rule is
// worse than a particular one with its asides.
int cost_of(const Clause& clause) {
  if (clause.phrases.empty()) return 3;
  return clause.phrases[0][0]->is_composed ? 7 : 2;
}

class ClauseParser {
 public:
  ClauseParser(const std::vector<Word>& words, const PhraseBook& book, long& work_left)
      : words_(words), book_(book), work_left_(work_left), matcher_(book.grammar, words, work_left) {}

  const Parse& best_from(int start, const Before& before) {
    const auto key = std::tuple(start, before.topic.tags.to_string(), before.topic.headings, before.type);
    if (const auto known = parses_.find(key); known != parses_.end()) return known->second;
    if (start == std::ssize(words_)) return parses_[key] = {.topic = before.topic};
    std::optional<Parse> best;
    const auto consider = [&](Step step) {
      constexpr long kWorkOfAStep = 100;  // in calls of the matcher
      work_left_ -= kWorkOfAStep;
      const Parse& rest = best_from(step.end, {topic_after(step.clause, before.topic), step.clause.type});
      const int in_gaps = rest.words_in_gaps + (step.clause.type == Type::kGap ? step.end - start : 0);
      const int cost = rest.cost + cost_of(step.clause);
      // A clause that runs straight into unknown words has been cut short.
      if (step.clause.type != Type::kGap && !is_boundary(step.end) && rest.clauses[0].type == Type::kGap)
        return;
      if (best && std::pair(best->words_in_gaps, best->cost) <= std::pair(in_gaps, cost)) return;
      best = {in_gaps, cost, rest.clauses, rest.topic};
      best->clauses.insert(best->clauses.begin(), std::move(step.clause));
    };
    for (const Match& joint : matcher_.matches(book_.joint, start)) {
      const bool is_parted = joint.end > start || !before.type || pause_at(start) != Word::Pause::kNone;
      for (Step& step : steps_from(joint.end, before.topic)) {
        step.start = joint.end;
        step.clause.says_digits = says_digits(step);
        if (may_follow(step, start, is_parted, before)) consider(std::move(step));
      }
    }
    int end = start + 1;
    while (!is_boundary(end)) ++end;
    consider({.end = end});
    return parses_[key] = std::move(*best);
  }

 private:
  [[nodiscard]] Word::Pause pause_at(int index) const {
    return index < std::ssize(words_) ? words_[index].pause : Word::Pause::kNone;
  }

  [[nodiscard]] bool is_boundary(int index) const {
    return index == std::ssize(words_) || pause_at(index) != Word::Pause::kNone ||
           words_[index].text == "and";
  }

  [[nodiscard]] bool says_digits(const Step& step) const {
    const auto is_at = [&](int index, std::string_view stem) {
      return index >= step.start && index < step.end && words_[index].text.starts_with(stem);
    };
    for (int index = step.start; index < step.end; ++index) {
      const bool is_of_value = is_at(index + 1, "value") || is_at(index - 2, "value") ||
                               (is_at(index - 3, "value") && is_at(index - 2, "of"));
      if (is_at(index, "digit") && !is_of_value) return true;
    }
    return false;
  }

  // As the "0-8" of "Sudoku 0-8" is.
  [[nodiscard]] bool may_be_other_digits(const Step& step) const {
    if (step.end - step.start != 3 || words_[step.start + 1].text != "to") return false;
    const auto number_at = [&](int index) {
      const std::string& text = words_[index].text;
      std::uint16_t number = 0;
      std::from_chars(text.data(), text.data() + text.size(), number);
      return int{number};
    };
    const int lowest = number_at(step.start);
    const int count = number_at(step.start + 2) - lowest + 1;
    return lowest <= book_.digit_count && count >= book_.digit_count &&
           (lowest != book_.first_digit || count != book_.digit_count);
  }

  [[nodiscard]] bool may_follow(const Step& step, int start, bool is_parted, const Before& before) const {
    const Clause& clause = step.clause;
    const bool follows_title = before.type == Type::kHeading || before.type == Type::kCaption;
    const bool follows_applied = (before.topic.tags & book_.applied).any();
    const bool opens_saying = pause_at(step.end) == Word::Pause::kColon && step.end < std::ssize(words_);
    if (before.type == Type::kNickname)
      return (clause.has_claim() || (clause.explains_a_rule() && (clause.tags & book_.names).any())) &&
             step.has_own_mark && fits_nickname(clause, before.topic);
    switch (clause.type) {
      case Type::kNickname:
        return opens_saying && is_parted;
      case Type::kCaption:
        if (may_be_other_digits(step)) return false;
        return !before.type || (follows_title && !may_be_a_value(start, before.topic));
      case Type::kHeading:
        if (before.type == Type::kHeading && renames_mark(clause, before.topic)) return false;
        // "Thermo + Renban" names two rules, but "Plus Sudoku" is another, and "Renban or Whispers" a riddle.
        if (const std::string& word = words_[step.start].text; word == "plus" || word == "or") {
          const bool names_rule = clause.phrases.empty() || clause.phrases[0][0]->kind != nullptr;
          return follows_title && before.topic.headings > 0 && names_rule &&
                 (word == "plus" || has_byline(start));
        }
        // After a saying, a noun more likely goes on with it, as in "sum to the clue and the arrow".
        if (before.type && !follows_title && repeats_topic(clause, before.topic)) return is_parted;
        if (before.type && !follows_title)
          return is_parted && (opens_saying || (clause.tags & book_.applied).any());
        // In "Odd Thermos" one name changes the other, and in "Odd Thermo Sudoku" it does not.
        return is_parted || before.topic.headings == 0 || words_[start].text == "with" ||
               (has_byline(start) && !is_adjective(start - 1)) ||
               std::ranges::count(std::span(words_).subspan(start), "sudoku", &Word::text) > 0;
      default:
        break;
    }
    if (is_parted) return true;
    if (follows_title)
      return step.has_own_mark && (follows_applied || clause.defines_heading) && !is_adjective(start - 1);
    const std::string& first = words_[start].text;
    if (step.has_subject) return step.has_own_mark || first == "that";
    return !clause.has_claim() || first == "with" || first == "without" || (clause.tags & book_.also).any();
  }

  // As in the legend "circle: Even", which gives one mark the rule of another.
  [[nodiscard]] bool renames_mark(const Clause& heading, const Topic& label) const {
    const Tags marks = label.tags & book_.marks;
    return marks.any() && (label.tags & book_.names).none() && (heading.tags & marks).none();
  }

  // A title lists its rules, as in "Palindrome Killer by Ada".
  [[nodiscard]] bool has_byline(int from) const {
    return std::ranges::count(std::span(words_).subspan(from), "by", &Word::text) > 0;
  }

  // What the nickname says of marks, colours and rules must be said again.
  [[nodiscard]] bool fits_nickname(const Clause& clause, const Topic& nickname) const {
    return is_within(nickname.tags, topic_after(clause, {}).tags);
  }

  // As in "differ by at least 5 (German whispers)".
  [[nodiscard]] bool repeats_topic(const Clause& heading, const Topic& topic) const {
    return (heading.tags & book_.names).any() && is_within(heading.tags, topic.tags);
  }

  // As the number of "Whispers 4" or "Cages: 10" is, and that of "Killer Sudoku 12" is not.
  [[nodiscard]] bool may_be_a_value(int index, const Topic& topic) const {
    if (topic.headings == 0 || !is_numeral(words_[index].text) || words_[index - 1].text == "sudoku")
      return false;
    return pause_at(index) != Word::Pause::kNone || (topic.tags & book_.take_values).any();
  }

  // Such a heading would run on into its subject, as in "Odd digits in circles".
  [[nodiscard]] bool is_adjective(int index) const {
    return words_[index].text == "odd" || words_[index].text == "even" || words_[index].text == "consecutive";
  }

  [[nodiscard]] Topic topic_after(const Clause& clause, const Topic& topic) const {
    if (clause.type == Type::kGap) return {};
    if (clause.type == Type::kNickname) return {clause.tags & (book_.marks | book_.colours | book_.names)};
    if (clause.type == Type::kCaption || (clause.tags & book_.marks).none()) return topic;
    Topic next{clause.tags & ~(book_.such | book_.they | book_.also | book_.of_digits | book_.of_repeats |
                               book_.all | book_.valued | book_.by_colour | book_.by_region)};
    for (const std::vector<const Entry*>& choice : clause.phrases) {
      // What is said next of these clues has to be true of this rule.
      if (clause.phrases.size() == 1 && choice.size() == 1 && choice[0]->kind != nullptr &&
          !choice[0]->kind->info.adds_to_others &&
          (choice[0]->use == Use::kClaim || choice[0]->use == Use::kHeading))
        next.tags = (next.tags & ~book_.names) | book_.name_tags.at(choice[0]->kind);
    }
    const bool is_plain = !clause.phrases.empty() && clause.phrases[0][0]->kind == nullptr;
    if (clause.type == Type::kHeading) next.headings = topic.headings + (is_plain ? 0 : 1);
    return next;
  }

  // The phrases that match from that word on, whatever their subject.
  const std::vector<std::pair<const Entry*, Match>>& phrases_from(int start) {
    const auto [known, is_new] = phrases_.try_emplace(start);
    std::map<int, std::vector<Match>> by_template;
    for (std::size_t i = 0; is_new && i < book_.entries.size(); ++i) {
      const Entry& entry = book_.entries[i];
      const auto [matches, is_first] = by_template.try_emplace(entry.words);
      if (is_first) matches->second = matcher_.matches(entry.words, start);
      for (const Match& match : matches->second) known->second.emplace_back(&entry, match);
    }
    return known->second;
  }

  std::vector<Step> steps_from(int start, const Topic& topic) {
    std::vector<Step> steps;
    for (const Match& subject : matcher_.matches(book_.subject, start))
      add_sayings(start, subject, topic, steps);
    for (const auto& [entry, match] : phrases_from(start)) {
      if (entry->use == Use::kHeading && is_within(match.tags, entry->allowed))
        steps.push_back({{Type::kHeading, match.tags, {}, {{entry}}}, match.end});
    }
    for (const Match& match : matcher_.matches(book_.heading, start)) {
      // Marks without a name only say what the next clause is about.
      const bool is_label = match.end == std::ssize(words_) || pause_at(match.end) == Word::Pause::kColon;
      const bool is_one_thing =
          (match.tags & book_.marks).count() == 1 && (match.tags & book_.names).count() <= 1;
      if (is_one_thing && (is_label || (match.tags & book_.names).any()))
        steps.push_back({{Type::kHeading, match.tags}, match.end});
    }
    for (const Match& match : matcher_.matches(book_.caption, start))
      steps.push_back({{Type::kCaption}, match.end});
    for (const Match& match : matcher_.matches(book_.nickname, start))
      steps.push_back({{Type::kNickname, match.tags}, match.end});
    return steps;
  }

  void add_sayings(int start, const Match& subject, const Topic& topic, std::vector<Step>& steps) {
    std::vector<std::pair<Match, std::vector<const Entry*>>> groups;  // of phrases that match alike
    for (const auto& [entry, match] : phrases_from(subject.end)) {
      const std::optional<Match> whole = subject.then(match);
      if (!whole || entry->use == Use::kHeading || match.end == subject.end) continue;
      auto group = std::ranges::find(groups, *whole, [](const auto& each) { return each.first; });
      if (group == groups.end()) group = groups.insert(group, {*whole, {}});
      group->second.push_back(entry);
    }
    // A phrase that spells its number or its words out is more exact than one that takes any.
    std::ranges::stable_sort(groups, {}, [&](const auto& group) {
      return group.first.number.has_value() || (group.first.tags & book_.loose).any();
    });
    for (const auto& [match, entries] : groups) {
      Step step{{Type::kSaying, match.tags, match.number},
                match.end,
                subject.end > start,
                (match.tags & book_.marks).any()};
      // After "Red lines:", even a saying that could stand alone is about those lines.
      if (step.has_own_mark || topic.headings > 0 || !fit(entries, step.clause)) {
        take_from(topic, step);
        // In "are both renban and zipper lines" the second name is added to the first.
        if ((match.tags & book_.also).any()) step.clause.tags &= ~book_.names;
        if (!fit(entries, step.clause)) continue;
      }
      steps.push_back(std::move(step));
    }
  }

  void take_from(const Topic& topic, Step& step) const {
    Tags& tags = step.clause.tags;
    const Tags identity = book_.marks | book_.colours | book_.names | book_.list;
    const bool has_same_mark = is_within(tags & book_.marks, topic.tags);
    step.clause.defines_heading = topic.headings == 1 && has_same_mark;
    if (!step.has_own_mark) {
      tags |= !step.has_subject || (tags & book_.they).any() ? topic.tags : topic.tags & identity;
    } else if (has_same_mark && (step.clause.defines_heading || (tags & book_.such).any())) {
      if ((tags & book_.colours).none()) tags |= topic.tags & (book_.colours | book_.list);
      if (step.clause.defines_heading) tags |= topic.tags & book_.names;
    }
  }

  // Finds a phrase for every mark of the clause, among those that match its words.
  [[nodiscard]] bool fit(const std::vector<const Entry*>& entries, Clause& clause) const {
    const Tags marks = clause.tags & book_.marks;
    const bool is_list = (clause.tags & book_.list).any();
    if ((clause.tags & book_.bare).any() && (clause.tags & book_.of_digits).any()) return false;
    if (!is_list && (clause.tags & book_.colours).count() > 1) return false;
    const auto fitting = [&](const Tags& some_marks) {
      const Tags tags = (clause.tags & ~marks) | some_marks;
      std::vector<const Entry*> found;
      std::ranges::copy_if(entries, std::back_inserter(found), [&](const Entry* entry) {
        return is_within(entry->needed, tags) && is_within(tags, entry->allowed);
      });
      if (!std::ranges::all_of(found, &Entry::is_composed))
        std::erase_if(found, std::mem_fn(&Entry::is_composed));
      return found;
    };
    clause.phrases = {fitting(marks)};
    if (!clause.phrases[0].empty()) return true;
    clause.phrases.clear();
    for (std::size_t mark = 0; mark < marks.size() && is_list; ++mark) {
      if (marks[mark] && clause.phrases.emplace_back(fitting(Tags().set(mark))).empty()) return false;
    }
    return !clause.phrases.empty();
  }

  const std::vector<Word>& words_;
  const PhraseBook& book_;
  long& work_left_;
  Matcher matcher_;
  std::map<int, std::vector<std::pair<const Entry*, Match>>> phrases_;
  std::map<std::tuple<int, std::string, int, std::optional<Type>>, Parse> parses_;
};

}  // namespace

bool Clause::has_claim() const {
  return std::ranges::any_of(phrases, [](const std::vector<const Entry*>& choice) {
    return std::ranges::count(choice, Use::kClaim, &Entry::use) > 0;
  });
}

std::vector<Clause> clauses_in(const std::vector<Word>& words, const PhraseBook& book, Topic& topic,
                               long& work_left) {
  ClauseParser parser(words, book, work_left);
  const Parse& parse = parser.best_from(0, {topic});
  topic = parse.topic;
  return parse.clauses;
}

Tags marks_mentioned_in(const std::vector<Word>& words, const PhraseBook& book, long& work_left) {
  Matcher matcher(book.grammar, words, work_left);
  Tags tags;
  for (int start = 0; start < std::ssize(words); ++start) {
    for (const Match& match : matcher.matches(book.mark, start)) tags |= match.tags;
    for (const Entry& entry : book.entries) {
      if (entry.use != Use::kHeading) continue;
      for (const Match& match : matcher.matches(entry.words, start)) tags |= match.tags;
    }
  }
  return tags & (book.marks | book.names);
}

}  // namespace lens::words
