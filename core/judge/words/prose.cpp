#include "judge/words/prose.hpp"

#include <algorithm>

#include "judge/words/colour_names.hpp"
#include "judge/words/word_list.hpp"

namespace lens::words {
namespace {

// Marks, relations, places and the names of variants.
constexpr std::string_view kWordsOfSudoku =
    "digit number numeral integer value cell clue row column box region diagonal diagonally orthogonal "
    "orthogonally cage line arrow dot circle square diamond pill bulb tip thermo thermometer shade unshaded "
    "colour "
    "color gray golden symbol mark marking segment border corner outline domino loop snake path nonet "
    "sum total add plus minus subtract product multiply multiplied multiplies multiplication multiple divide "
    "addition subtraction division exponent divisible divisor quotient factor remainder modulo modular "
    "average difference differ ratio double "
    "doubler "
    "twice half halve halver triple negative negate negator odd even parity prime consecutive nonconsecutive "
    "adjacent neighbour neighbor touch repeat duplicate equal unequal identical distinct increase decrease "
    "ascend "
    "descend greater smaller larger higher lower bigger highest lowest largest smallest maximum minimum "
    "inequality "
    "reverse backward backwards opposite swap invert mirror rotate cipher liar wrogn rule ruleset constraint "
    "restriction killer kropki renban whisper palindrome sandwich skyscraper knight king queen bishop anti "
    "antiknight antiking nabner zipper entropic entropy lockout quadruple clone windoku disjoint index "
    "fortress "
    "xv x v kenken calcudoku kakuro futoshiki toroidal torus schrodinger fillomino yin yang chaos magic = "
    "lessthan morethan ^";

// What a rule about anything at all is likely to have.
constexpr std::string_view kWordsOfCommands =
    "must cannot not no never none nor neither only each every all any both either exactly except exception "
    "exclude unless instead otherwise ignore allow permit forbid forbidden require apply applies count "
    "contain "
    "represent indicate mean act behave treat become same different less fewer most least between outside "
    "inside "
    "wrong false true lie lying lies fake broken incorrect invalid kidding twist catch trick hidden missing "
    "unknown "
    "secret invisible ambiguous special extra they them these those their rise fall drop grow high low off "
    "untrue sometimes maybe perhaps formerly optional roughly approximately modified change shift replace "
    "draw connect grid letter shape size zero one two "
    "three "
    "four five six seven eight nine ten eleven twelve times percent everything nothing upside way direction "
    "order";

// How a setter owns up to a twist without a word of sudoku.
constexpr std::string_view kWordsOfTwists =
    "upside flip sideways turn spin spun twist topsy inverse reflect reflection transpose scramble shuffle "
    "jumble switch "
    "exchange mix muddle wrap wrong wrongly false fake lie lying fib cheat trust bluff decoy herring mistake "
    "error "
    "typo misprint mislead forgot forget omit erase smudge inflate exaggerate overstate understate encode "
    "encrypt "
    "disguise hex hexadecimal octal binary base roman cubed halved tail nought worth unreliable unusual "
    "unusually "
    "table differently contrary disregard pretend joking jk";

// With another word of commands, each of these makes a rule even of unknown things.
constexpr std::string_view kVerbsOfRules =
    "must cannot count mean represent indicate treat ignore except forbid forbidden allow behave replace "
    "contain";

// Two of these can turn a rule round, as in "start at the end".
constexpr std::string_view kWordsOfWays =
    "start begin end back front down up other around round read take away leave out first last big little "
    "head top "
    "bottom left right";

// What setters say that they did, when they did nothing to the rules.
constexpr std::string_view kDeedsOfSetters =
    "am was were made make set create built build wrote write design construct compose hope wish love like "
    "enjoy thank "
    "think thought want found find came went got learn learnt dedicate present publish know appreciate "
    "promise "
    "welcome start finish try tried spent saw met celebrate owe recommend suggest miss feel felt be been "
    "test help inspire solve check request commission share play reach visit";

constexpr std::string_view kCommonEnglish =
    "fog clear correct cover place reveal about after again ahead ago also always am an and another anyone "
    "are around as ask at away back be "
    "because "
    "been before begin being best better big birthday book break but buy by call came can celebrate channel "
    "cheers "
    "christmas city come comment congratulations could create day dear dedicate did do does down during easy "
    "end "
    "enjoy ever everyone export family favourite favorite feature feedback feel few find first for found "
    "friend from "
    "fun get gift give glad go good got great greetings had happy has have he hello help her here hi him his "
    "holiday home hope house how i idea if in inspire into is it its just keep kind know last learn leave "
    "let life "
    "like link little live long look lost lot love luck made make man many may me merry might minute more "
    "morning "
    "much my name need new news next nice night now of old on or original originally other our out over own "
    "page "
    "part people play please present publish puzzle read really regards said say see series set setter she "
    "should since so solution solve solver some soon start still story such sudoku support take tell test "
    "than "
    "thank that the then there thing think this through time title to today together tomorrow too try under "
    "until "
    "up us use very video visit want was watch we weather week welcome well went were what when where which "
    "while "
    "who why will wish with without work world would write year yes yesterday yet you your www";

constexpr std::string_view kWordsOfChatter =
    "i my me we our was were had did went came made wrote thank thanks happy merry birthday anniversary "
    "wedding "
    "dedicate inspire congratulations welcome hello hi dear love cheers regards enjoy fun luck hope wish "
    "publish "
    "originally export feature feedback comment tribute honour honor celebrate copyright www";

// Short words of other languages, which share others with English.
constexpr std::string_view kForeign =
    "der die das und ist sind ein eine nicht mit von den dem im zu auf le la les des du et est une dans sont "
    "el los "
    "las y en una que del il di che sono della het een van zijn niet os uma em ett och det som ja ei nie "
    "jest";

bool is_of_sudoku(const std::string& word) {
  static const WordList list(kWordsOfSudoku);
  static const std::vector<std::string_view> colours = colour_names();
  const bool names_cell =
      word.size() > 1 && (word[0] == 'r' || word[0] == 'c') && is_numeral(word.substr(1, 1));
  return list.has(word) || names_cell || std::ranges::count(colours, word) > 0;
}

// A year or "#12" says nothing of digits, but "7" and "7s" may.
bool is_of_commands(const std::string& word) {
  static const WordList list(kWordsOfCommands);
  static const WordList twists(kWordsOfTwists);
  const bool is_year = word.size() == 4 && (word.starts_with("19") || word.starts_with("20"));
  const bool is_ordinal = word.size() > 3 && word.find_first_not_of("0123456789") == word.size() - 2;
  return list.has(word) || twists.has(word) || (is_numeral(word.substr(0, 1)) && !is_year && !is_ordinal);
}

bool is_common(const std::string& word) {
  static const WordList common(kCommonEnglish);
  return common.has(word) || word.size() == 1 || word[0] <= '9';
}

// What a text recogniser makes of a rule, a smudge or a picture.
bool is_noise(const std::vector<Word>& words) {
  constexpr std::size_t kLongestScrap = 3;
  const auto is_scrap = [](const Word& word) {
    return word.text.size() <= kLongestScrap && (word.text[0] & 0x80) == 0 &&
           (word.text.size() == 1 || !is_of_sudoku(word.text));
  };
  const bool has_number = std::ranges::any_of(words, is_numeral, &Word::text);
  return std::ranges::all_of(words, is_scrap) && !lists_one_parity(words) &&
         !(has_number && std::ranges::any_of(words, is_of_sudoku, &Word::text));
}

// As in "I moved them" or "my cat nudged the blobs".
bool tells_of_unknown_deed(const std::vector<Word>& words) {
  static const WordList helpers(
      "have had ve d ll will would do did also just really first originally finally never always still");
  static const WordList deeds(kDeedsOfSetters);
  static const WordList objects("it them everything the");
  for (auto word = words.begin(); word != words.end(); ++word) {
    const bool is_past_deed =
        word->text.ends_with("ed") && word + 1 != words.end() && objects.has(word[1].text);
    if (is_past_deed && !deeds.has(word->text)) return true;
    if (word->text != "i" && word->text != "we") continue;
    const auto verb =
        std::find_if(word + 1, words.end(), [](const Word& each) { return !helpers.has(each.text); });
    const bool is_main_verb = verb != words.end() && verb != word + 1 && (verb - 1)->text.starts_with("ha") &&
                              is_common(verb->text);
    if (verb != words.end() && !deeds.has(verb->text) && !is_main_verb) return true;
  }
  return false;
}

// News has such words too, but seldom says them of "it" or of the grid.
bool may_tell_of_twist(const std::vector<Word>& words) {
  constexpr std::size_t kLongestHeadline = 6;
  static const WordList twists(kWordsOfTwists);
  static const WordList verbs(kVerbsOfRules);
  static const WordList puzzle("it them they everything these this i we puzzle picture drawing");
  static const WordList objects("it them everything puzzle i my");
  static const WordList grid("grid");
  const bool has_rule_verb =
      verbs.is_in(words) && std::ranges::count_if(words, is_of_commands, &Word::text) > 1;
  const bool is_order =
      words.size() > 2 && (words[1].text == "it" || words[1].text == "them");  // "Hold it up"
  const auto is_other_way = [](const Word& a, const Word& b) { return a.text == "other" && b.text == "way"; };
  return grid.is_in(words) || std::ranges::adjacent_find(words, is_other_way) != words.end() || is_order ||
         has_rule_verb || (tells_of_unknown_deed(words) && objects.is_in(words)) ||
         (twists.is_in(words) && (puzzle.is_in(words) || words.size() <= kLongestHeadline));
}

// In "this one", "one" is the puzzle and no number.
bool has_command(const std::vector<Word>& words) {
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_this_one = at > 0 && words[at].text == "one" && words[at - 1].text == "this";
    if (is_of_commands(words[at].text) && !is_this_one) return true;
  }
  return false;
}

// An unknown word could name a mark or a twist, unless the sentence greets, thanks or tells of the past.
bool is_chatter(const std::vector<Word>& words) {
  static const WordList cues(kWordsOfChatter);
  static const WordList ways(kWordsOfWays);
  return !has_command(words) && ways.count_in(words) < 2 && !tells_of_unknown_deed(words) &&
         (std::ranges::all_of(words, is_common, &Word::text) ||
          std::ranges::any_of(words, [](const Word& word) { return cues.has(word.text); }));
}

}  // namespace

bool is_foreign(const Word& word) {
  static const WordList foreign(kForeign);
  const bool is_ascii = std::ranges::none_of(word.text, [](char byte) { return (byte & 0x80) != 0; });
  return !word.is_capitalised && (foreign.has(word.text) || !is_ascii);
}

bool names_a_variant(const std::vector<Word>& words) {
  static const WordList pointers(
      "a the this that my our your first more for of in and to by is was on at with");
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].text.ends_with("doku") && words[i].text != "sudoku") return true;
    if (words[i].text != "sudoku") continue;
    if (i > 0 ? !pointers.has(words[i - 1].text) : words.size() > 1 && !pointers.has(words[1].text))
      return true;
  }
  return false;
}

// Capitalised words may be names, so they count neither way.
bool is_english(const std::vector<Word>& words) {
  constexpr int kMostUnknownPerKnown = 3;  // a headline has few of the commonest words
  int known = 0;
  int unknown = 0;
  for (const Word& word : words) {
    if (is_foreign(word)) return false;
    if (word.text.size() == 1 || word.text[0] <= '9') continue;
    // Other languages have these too.
    if (word.text == "sudoku" || word.text == "in" || word.text == "on" || word.text == "no") continue;
    if (is_common(word.text) || is_of_commands(word.text)) {
      ++known;
    } else if (!word.is_capitalised || &word == words.data()) {
      ++unknown;
    }
  }
  return known > 0 && unknown <= kMostUnknownPerKnown * known;
}

Prose prose_of(const std::vector<Word>& words) {
  if (!is_english(words)) return is_noise(words) ? Prose::kUnrelated : Prose::kSuspect;
  if (std::ranges::any_of(words, is_of_sudoku, &Word::text) || names_a_variant(words)) return Prose::kSuspect;
  if (is_chatter(words)) return Prose::kChatter;
  if (may_tell_of_twist(words)) return Prose::kSuspect;
  // "Read them the other way" has no word that ties it to anything but the grid.
  const auto is_plain = [](const std::string& word) { return is_common(word) || is_of_commands(word); };
  return std::ranges::all_of(words, is_plain, &Word::text) ? Prose::kSuspect : Prose::kUnrelated;
}

bool lists_one_parity(const std::vector<Word>& words) {
  constexpr std::size_t kShortestList = 3;
  const auto breaks_step = [](const Word& a, const Word& b) {
    return a.text.size() != 1 || b.text.size() != 1 || b.text[0] != a.text[0] + 2;
  };
  return words.size() >= kShortestList && is_numeral(words[0].text) &&
         std::ranges::adjacent_find(words, breaks_step) == words.end();
}

bool says_more_than_fog(const std::vector<Word>& words) {
  static const WordList fog("fog cloud mist");
  static const WordList clues("digit number entry clue rule");
  static const WordList clearing(
      "correct correctly clear lift remove reveal disperse disappear uncover hide hidden obscure cover apply "
      "light");
  return fog.is_in(words) && clues.is_in(words) && !clearing.is_in(words);
}

bool names_a_twist(const std::vector<Word>& words) {
  static const WordList twists(
      "product multiplication multiplicative multiply reverse reversed wrogn liar lying repeating");
  return twists.is_in(words);
}

bool is_weighty(const std::string& word) {
  return is_of_sudoku(word) || is_of_commands(word);
}

}  // namespace lens::words
