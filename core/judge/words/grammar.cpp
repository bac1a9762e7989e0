#include "judge/words/grammar.hpp"

#include <algorithm>
#include <stdexcept>

#include "judge/words/prose.hpp"
#include "judge/words/spelling.hpp"

namespace lens::words {
namespace {

int index_in(std::map<std::string, int, std::less<>>& indices, std::string_view name) {
  return indices.try_emplace(std::string(name), static_cast<int>(indices.size())).first->second;
}

void add_new(std::vector<Match>& matches, const Match& match) {
  if (std::ranges::count(matches, match) == 0) matches.push_back(match);
}

}  // namespace

std::optional<Match> Match::then(const Match& next) const {
  if (number && next.number && number != next.number) return std::nullopt;
  return Match{next.end, tags | next.tags, number ? number : next.number};
}

class Grammar::Compiler {
 public:
  Compiler(Grammar& grammar, std::string_view text) : grammar_(grammar), whole_(text), rest_(text) {}

  int compile() {
    const int node = choice();
    if (!rest_.empty()) fail("an unopened bracket");
    return node;
  }

 private:
  using NodeType = Node::Type;

  [[noreturn]] void fail(const std::string& fault) const {
    throw std::logic_error("the template \"" + std::string(whole_) + "\" has " + fault);
  }

  bool is_at_end_of_sequence() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    return rest_.empty() || rest_[0] == '/' || rest_[0] == ')' || rest_[0] == ']';
  }

  bool take(char sign) {
    const bool is_next = rest_.starts_with(sign);
    if (is_next) rest_.remove_prefix(1);
    return is_next;
  }

  std::string_view take_name() {
    const std::string_view name = rest_.substr(0, rest_.find_first_of(" /|()[]>"));
    if (name.empty()) fail("a missing word");
    rest_.remove_prefix(name.size());
    return name;
  }

  int joined(NodeType type, std::vector<int> parts) {
    return parts.size() == 1 ? parts[0] : grammar_.add_node({type, 0, std::move(parts)});
  }

  int choice() {
    std::vector<int> sequences;
    do {
      std::vector<int> parts;
      while (!is_at_end_of_sequence()) {
        std::vector<int> atoms = {atom()};
        while (take('|')) atoms.push_back(atom());
        parts.push_back(joined(NodeType::kChoice, std::move(atoms)));
      }
      sequences.push_back(joined(NodeType::kSequence, std::move(parts)));
    } while (take('/'));
    return joined(NodeType::kChoice, std::move(sequences));
  }

  int choice_up_to(char bracket) {
    const int node = choice();
    if (!take(bracket)) fail("an unclosed bracket");
    return node;
  }

  int atom() {
    if (take('(')) return choice_up_to(')');
    if (take('[')) {
      const int node = choice_up_to(']');
      return take('*') ? grammar_.add_node({NodeType::kRepeat, 0, {node}})
                       : joined(NodeType::kChoice, {node, grammar_.add_node({})});
    }
    if (take('<')) {
      const std::string name(take_name());
      if (!take('>') || !grammar_.defined_.contains(name)) fail("the undefined <" + name + '>');
      return grammar_.defined_[name];
    }
    if (take('@')) return grammar_.add_node({NodeType::kTag, index_in(grammar_.tags_, take_name())});
    if (take('#')) return grammar_.add_node({NodeType::kNumber});
    if (take('%')) return grammar_.add_node({NodeType::kAnyNumeral});
    if (take('~')) return grammar_.add_node({NodeType::kAnyName});
    if (take(',')) return grammar_.add_node({NodeType::kPause});
    const std::string word(take_name());
    if (const std::vector<Word> plain = in_plain_words({{word}}); plain.size() != 1 || plain[0].text != word)
      fail("\"" + word + "\", which is respelled before it is matched");
    return grammar_.add_node({NodeType::kWord, index_in(grammar_.words_, word)});
  }

  Grammar& grammar_;
  std::string_view whole_;
  std::string_view rest_;
};

int Grammar::add(std::string_view text) {
  return Compiler(*this, text).compile();
}

int Grammar::define(std::string_view name, std::string_view text) {
  const int node = add_node({Node::Type::kDefined, 0, {add(text)}});
  if (!defined_.emplace(name, node).second) throw std::logic_error(std::string(name) + " is defined twice");
  return node;
}

Tags Grammar::tag(std::string_view name) {
  return Tags().set(index_in(tags_, name));
}

int Grammar::add_node(Node node) {
  nodes_.push_back(std::move(node));
  return static_cast<int>(nodes_.size()) - 1;
}

Matcher::Matcher(const Grammar& grammar, const std::vector<Word>& words, long& work_left)
    : grammar_(grammar), words_(words), work_left_(work_left) {
  for (const Word& word : words) {
    is_padding_.push_back(is_padding(words, forms_.size()));
    std::vector<int>& forms = forms_.emplace_back();
    const std::vector<std::string> stems = stems_of(word.text);
    for (const std::string& stem : stems) {
      if (const auto known = grammar.words_.find(stem); known != grammar.words_.end())
        forms.push_back(known->second);
    }
    if (!forms.empty() || is_weighty(word.text)) continue;
    for (const auto& [text, index] : grammar.words_) {
      if (std::ranges::any_of(stems,
                              [&known = text](const std::string& stem) { return is_slip_for(stem, known); }))
        forms.push_back(index);
    }
  }
}

std::vector<Match> Matcher::extended(const std::vector<Match>& heads, int node) {
  std::vector<Match> longer;
  for (const Match& head : heads) {
    for (const Match& tail : matches(node, head.end)) {
      work_left_ -= std::ssize(longer) / 8;  // for the search among them
      if (const std::optional<Match> both = head.then(tail)) add_new(longer, *both);
    }
  }
  return longer;
}

std::vector<Match> Matcher::matches(int node, int start) {
  constexpr std::size_t kLongestNumber = 3;
  if (--work_left_ < 0) return {};
  const auto& [type, value, parts] = grammar_.nodes_[node];
  const Word* word = start < std::ssize(words_) ? &words_[start] : nullptr;
  std::vector<Match> found;
  switch (type) {
    case Grammar::Node::Type::kWord:
      for (int at = start; at < std::ssize(words_); ++at) {
        if (std::ranges::count(forms_[at], value) > 0) found.push_back({at + 1});
        if (!is_padding_[at]) break;
      }
      break;
    case Grammar::Node::Type::kNumber:
      if (word && is_numeral(word->text) && word->text.size() <= kLongestNumber)
        found.push_back({start + 1, {}, std::stoi(word->text)});
      break;
    case Grammar::Node::Type::kAnyNumeral:
      if (word && (word->text[0] == '#' || is_numeral(word->text))) found.push_back({start + 1});
      break;
    case Grammar::Node::Type::kAnyName:
      if (word && !is_weighty(word->text)) found.push_back({start + 1});
      break;
    case Grammar::Node::Type::kPause:
      if (!word || word->pause != Word::Pause::kNone) found.push_back({start});
      break;
    case Grammar::Node::Type::kTag:
      found.push_back({start, Tags().set(value)});
      break;
    case Grammar::Node::Type::kSequence:
      if (parts.empty()) return {{start}};
      found = matches(parts[0], start);
      for (std::size_t i = 1; i < parts.size() && !found.empty(); ++i) found = extended(found, parts[i]);
      break;
    case Grammar::Node::Type::kChoice:
      for (const int part : parts) {
        for (const Match& match : matches(part, start)) add_new(found, match);
      }
      break;
    case Grammar::Node::Type::kRepeat:
      found.push_back({start});
      for (std::size_t i = 0; i < found.size(); ++i) {
        for (const Match& match : extended({found[i]}, parts[0])) add_new(found, match);
      }
      break;
    case Grammar::Node::Type::kDefined:
      if (const auto known = remembered_.find({node, start}); known != remembered_.end())
        return known->second;
      found = remembered_[{node, start}] = matches(parts[0], start);
      break;
  }
  return found;
}

}  // namespace lens::words
