#include "judge/words/shared_phrases.hpp"

namespace lens::words {

std::vector<Phrase> harmless_phrases() {
  using enum Phrase::Use;
  return {
      {kHeading, "",
       "[apply] [<usual>] [1 to <highest> / <grid-size>] [irregular|jigsaw|samurai] sudoku [rule] / "
       "samurai / (rule|instruction) [(for|of) this page|puzzle|section] / how to play|solve / "
       "<usual> rule / irregular|jigsaw / <usual>"},
      {kAside, "",
       "[all] <usual> [<grid-size> / 1 to <highest>] [irregular|jigsaw] [sudoku] [<grid-size>] rule "
       "[of|for [<grid-size>] sudoku] apply [in|within|to [<grid-size>] grid /for sudoku [and "
       "constraint]] [to each of overlapping grid] / (apply|follow|use|obey) <usual> [<grid-size>] "
       "([sudoku] rule / rule of sudoku) / <usual> [sudoku] rule|constraint [of sudoku] (hold / be "
       "in effect|force|play|place) / (this be / solve as) <usual> [<grid-size>] sudoku [puzzle] "
       "[with [some] (extra|additional) rule|constraint] / sudoku rule apply"},
      {kAside, "",
       "all clue be standard / no rule [given] , / ([along] with / plus) following "
       "[additional|extra] [constraint|rule] , / (be / these be / following / additional|variant) "
       "[additional|extra] rule [apply] , / there be no (region|box)"},
      {kAside, "house",
       "<distinct> / <complete> / (there be / with) no repeat [<digit>] <at> / there be "
       "<no-repeats> <at>"},
      {kAside, "",
       "(place|put|enter|insert|write|use) [1] (<all-digits> / <digit>) [(in|into) (<each> "
       "[empty|blank] cell|square / grid)] / (fill|complete|solve) [in] (grid|puzzle / [<each>] "
       "[empty|blank] cell|square) [with <all-digits>]"},
      {kAside, "?loose",
       "[<fog-word>]* fog|cloud|mist [<fog-word>]* / [<fog-word>]* correct|correctly [<fog-word>]* "
       "reveal [<fog-word> / 3 by 3]*"},
      {kAside, "",
       "no <guessing> [or <guessing>] [be] [required|needed|necessary] [or encouraged / to solve "
       "[this] [puzzle]] / <guessing> be not required|needed|necessary [to solve [puzzle]] / you "
       "(neednot / not [need to]) guess"},
      {kAside, "", "have fun / good luck / enjoy / hello|hi / happy solving"},
      {kAside, "",
       "<if-allowed> / so , / themselves|itself|together|exactly , / in|within grid / if "
       "given|present ,"},
      {kAside, "cage", "not all cage (sum|total) be given @cage"},
      {kAside, "line|thermo|arrow|cage",
       "(be / have) (different|unique colour) [purely|only|just] [to (clarify / tell|show) [that "
       "arrow|line be that] [if they cross] / for clarity]"},
      {kAside, "line|thermo|arrow|cage", "be [exactly / at least] % cell (long / in size|length)"},
      {kAside, "line|thermo|arrow|cage", "(some / there be [some|several] / look at) <marks> [be in grid]"},
      {kAside, "cage",
       "(area / some cell be) (surrounded|enclosed) by dashed|dotted line|outline [be] [called] "
       "<marks> / dashed|dotted line|outline (enclose|surround|mark|show|outline) <marks>"},
      {kAside, "arrow",
       "<each> [arrow] circle (emit|have) (single / [exactly] 1) arrow [connected to it] @arrow"},
      {kAside, "dot|x|v|sign|circle|square|arrow|cage|line|thermo",
       "<marks> be (not / neednot) all <given> / (neednot all / not all|every) [of] [possible] "
       "[such @such] [possible] (<marks> / symbol|clue) [(for|of) both|either colour] [pair] "
       "[[have|may] be <given> [in] / [be] <given> / ,] / all [possible] <marks> (be neednot / "
       "neednot be / not be) <given>"},
      {kAside, "",
       "not all [possible] [such] (symbol|clue|marking|mark) [have|may] be <given> / not all be "
       "<given> / [there be] no negative constraint [apply] / negative constraint not apply / "
       "partial kropki"},
      {kAside, "dot|x|v|circle|square|sign|arrow|cage|line|thermo",
       "[there be] no negative constraint (for|on) <marks>"},
      {kAside, "",
       "[there be] no negative constraint (for|on) (odd or|and even / even or|and odd) [<digit>]"},
      {kAside, "",
       "(other [pair of] <digit> / other pair / <digits> (with no / without) "
       "(dot|symbol|x|v|marking) [or v] [between them]) may (<consecutive> / <ratio> / "
       "<consecutive> or <ratio> / <adds-to> (5|10) [or 5|10] / satisfy either neither or both of "
       "these condition)"},
      {kAside, "line|thermo|arrow|cage",
       "[different <marks>] (not / may) (branch|cross|overlap|bend|diverge|intersect|turn) [[or] "
       "(branch|cross|overlap|bend|diverge|intersect / share cell)]* [with] [each other / "
       "themselves / other <marks>] [or themselves] [in any way / at intersection] / be straight "
       "[line] / [only] (move|run) <sideways> [only] [between <adjacent> cell] / not share cell "
       "[with (other <marks> / each other)]"},
      {kAside, "",
       "[different] [line|cell|arrow] (colour|colouring|decoration|drawing|picture|art|artwork) be "
       "[only|purely|just] [used] (cosmetic|decorative|aesthetic|irrelevant / for [visual] "
       "decoration|aesthetic|clarity / to (emphasize theme / avoid confusion [(regarding|at|about) "
       "[line] crossing] / (distinguish / tell apart) [between] (them|line|arrow))) [only] [and may "
       "be ignored] / colour have no significance"},
      {kAside, "line|shading|circle|square",
       "be [only|purely|just] (cosmetic|decorative|aesthetic / [for] decoration) [only] [and (may "
       "be ignored / not affect puzzle|solve|solution)]"},
      {kAside, "?loose",
       "[this] [puzzle] [was] [originally|first] (appear|publish|feature|post) [originally|first] "
       "in|on|at ~ [~ / %]* @loose"},
      {kAside, "?loose",
       "(subscribe / sign up / check out) [~ / all of our|my]* @loose / because (that|it|this) be ~ "
       "[~] , @loose"},
      {kAside, "",
       "(there be / [this] [puzzle] have) [computer] [verified|checked] (unique / [exactly|only] 1) "
       "solution / solution be unique / [this] [puzzle] may be solved (logically / (by|with|using) "
       "[pure] logic [alone] / without <guessing>)"},
      {kAside, "", "following [additional|extra|variant] constraint|rule (apply|operate|hold / be used) ,"},
      {kAside, "line|thermo|arrow|cage",
       "[any] [2] [<marks>] [that cross [each other]] (proceed|continue|go|run|pass) straight "
       "[on|ahead] [(through|at|across) intersection|crossing / where|if they cross] / some <marks> "
       "(touch|cross) [each other] / not fully overlap"},
      {kAside, "",
       "there may be [other] (consecutive / ratio) pair|digit (without / with no) "
       "(dot|symbol|marking) / (absence|lack) of (dot|symbol|x|v|marking) [or v] "
       "(mean|imply|implies|say / tell [you]) nothing / (absence|lack) of (dot|symbol|x|v|marking) "
       "[or v] give no information"},
      {kAside, "dot|x|v",
       "only some [of] <marks> be <given> / there may be [other|more] <marks> that be not <given> / "
       "missing <marks> (mean / tell [you]) nothing / some <marks> (may be missing|omitted / (may "
       "be not / be not) <given>)"},
      {kAside, "dot|x|v", "be not exhaustive"},
      {kAside, "?loose", "(special|many|big) thanks to ~ [~]* @loose"},
      {kAside, "",
       "(this [1|puzzle] / it / puzzle) be [quite|fairly|rather|pretty] (<grade> / "
       "approachable|accessible|straightforward) [1|puzzle]"},
      {kAside, "",
       "<usual> [<grid-size>] [sudoku] rule (apply throughout|everywhere / be used) / [this] "
       "grid|puzzle (follow|obey|use) <usual> [sudoku] rule / (besides|beyond / on top of / to) "
       "<usual> [sudoku] rule , / following apply ,"},
      {kAside, "house",
       "no <marks> <has> (repeat|duplicate) <digit> / no <marks> <has> [same] <digit> (twice / more "
       "than once)"},
      {kAside, "?adjacent ?pair",
       "(with no / without) (dot|symbol|marking) [between them] (have no restriction|constraint / "
       "be unrestricted|unconstrained)"},
      {kAside, "line|thermo|arrow|cage",
       "be [in shape of] [2x2|3x3] square [cage] / may share end|endpoint [but [otherwise] not overlap] / "
       "every cell be in <marks>"},
      {kAside, "", "1 be (not / neither) prime [number] [nor composite]"},
      {kAside, "line", "<marks> be strong|weak whisper / be strong|weak whisper"},
      {kHeading, "", "quattroquadri|squishdoku"},
      {kAside, "",
       "<usual> quattroquadri|squishdoku rule apply / there be <highest> <box-size> box that overlap [at "
       "dashed line] / "
       "cell on (region border [dashed line] / line) be [simultaneously] part of [<box-size>] box|region on "
       "both side [of line]"},
      {kAside, "line", "(indicate|mark|show) (boundaries|border of region / region boundaries|border)"}};
}

}  // namespace lens::words
