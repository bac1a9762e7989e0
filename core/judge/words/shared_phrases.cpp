#include "judge/words/shared_phrases.hpp"

namespace lens::words {
namespace {

constexpr Definition kDefinitions[] = {
    // Small words.
    {"digit",
     "digit|number|cell|entry|numeral|integer|figure / [cell|digit] value @of-values / value of [2] "
     "digit|cell @of-values"},
    {"each", "(each|every|all|any) [of]"},
    {"this", "this|that|these|those|its|their"},
    {"in", "in|on|along|within|inside|into|onto / throughout / inside of / anywhere in|on|along"},
    {"has",
     "[each|all] [[may] only] (contain|have|hold|include|comprise|form|make|feature|be / be made [up] "
     "of / be composed of / be occupied by / consist of / make up / be filled with)"},
    {"appears",
     "appear|occur|lie|go|goes|be / be "
     "present|placed|found|included|contained|used|entered|put|given|seen"},
    {"equals", "equal [to] / be [exactly] [equal to / same as] / match"},
    {"shows",
     "show|give|indicate|denote|represent|provide|display|mark|signify|specify|state|say|reveal / tell "
     "[you] / <equals>"},
    {"adds-to",
     "[all|each|together] (sum|total|add) [up|together] to [exactly / total|sum of / give|make] / "
     "total|make|totalling / (have|give|make) sum|total (of / equal to / that equal) / "
     "[whose|their|its] sum|total (be [equal to] / equal)"},
    {"joins", "join|connect|link|separate / (be|sit|lie|appear|stand) [placed] between"},
    {"adjacent",
     "adjacent|neighbouring|adjoining|successive|sequential|contiguous|connected / (adjacent or "
     "neighbouring / neighbouring or adjacent) / directly|immediately adjacent|connected"},
    {"sideways", "orthogonally / horizontally or|and vertically / vertically or|and horizontally"},
    {"same", "same|equal|identical|matching"},
    {"lower", "lower|smaller|less|lesser"},
    {"higher", "higher|larger|greater|bigger"},
    {"other-rules", "[other|normal|standard] [sudoku] rule|constraint"},
    {"if-allowed",
     "(if|where) [otherwise] [it be] allowed|permitted [by <other-rules>] / subject to <other-rules> / "
     "(if|given|where) <other-rules> (allow|permit [it] / be not broken) / if [otherwise] possible / "
     "unless (forbidden|prevented|prohibited|disallowed) by <other-rules> / if no <other-rules> be "
     "broken / if (they|it) (follow|obey|satisfy) <other-rules> / (if / as long as) <other-rules> not "
     "(contradict|forbid|prevent) it|that / within <other-rules> [of sudoku]"},

    // Marks. Words for their looks tell no rule from another.
    {"plain-look",
     ""
     "small|large|big|thick|thin|thicker|thinner|bold|mint|lime|sky|round|coloured|marked|indicated|given|"
     "drawn|individual|highlighted|larger|smaller|tiny"},
    {"look",
     "<plain-look> / "
     "light|dark|darker|lighter|pale|bright|solid|filled|opaque|translucent|transparent|deep|hollow"},
    {"looks", "[<look>]* [<colour> [(and|or) [<look>] <colour> @list]*] [<look>]"},

    // Without a colour, how a dot is filled tells which of the two it is.
    {"dot-looks",
     "[<look>]* <colour> [(and|or) [<look>] <colour> @list]* [<look>] / [<plain-look>]* "
     "[filled|solid|dark|darker|opaque|shade @black / "
     "hollow|open|empty|unfilled|light|lighter|pale|transparent @white] [<plain-look>]"},
    {"house",
     "[<each>] [same|given|single] "
     "[marked|bold|outlined|indicated|irregular|jigsaw|bordered|heavily|boldly|thick|sudoku|irregularly|"
     "shaped|standard|normal]* "
     "[<box-size> / <highest> cell] (row|column|box|region|block|subgrid|nonet / <box-size> area|square "
     "/ marked|outlined shape|area) [(indicated|marked|outlined) (by|with) thick|bold border|line]"},
    {"houses", "<house> [[and|or] [in] <house>]* [(in|of) grid] @house"},
    {"diagonals",
     "[both|either] [of] [2] [<highest> cell] <looks> [main|long|major|principal / corner to corner] "
     "<looks> [(positive|negative) [and|or positive|negative]] diagonal [line] [of grid] [[marked] "
     "(in|with|by) <looks> [line] / , marked|given ,] @diagonal"},
    {"outside",
     "[arrowed] <looks> (clue|number|value|digit|total|sum) [with arrow] [that be] [given] (outside "
     "[of] [grid] / around|beside [edge|outside|border of] grid / around edge|outside / outside|beside "
     "row or column) @outside / (outside|outer|external|exterior) clue|number @outside / clue|number "
     "(at|on|along) edge|side of grid @outside / <colour> [circled] clue @outside"},
    {"shading",
     "[2|3|4|5 / <highest>] [<look>] (<colour> [and <colour> @list] [shade] / shade [<colour>] / "
     "coloured|highlighted) [<box-size> / <highest> cell] [highlighted] [extra] "
     "(area|region|box|shape|cell / cell group / window @window) @shading / cell "
     "(shade|coloured|highlighted) [[in] <colour>] @shading"},
    {"mark",
     "<dot-looks> ([kropki] dot|spot / kropki) @dot / [<look>]* <colour> ~ [~] line @line / <looks> "
     "([dashed|dotted] line|stripe [or branching line] [(without / "
     "with no) bulb|circle] @line / dashed|dotted (region|area|shape|outline) @cage / [dashed|dotted "
     "[line]] cage @cage / thermo|thermometer [line|shape] @thermo / arrow [line|shape] @arrow / "
     "[shade|bordered] circle|disc [without [attached] line|arrow [attached]] @circle / "
     "[shade|bordered] square @square / [letter] (x @x / v @v / xv @x @v @list) "
     "[sign|symbol|clue|mark|marking] / (inequality [sign|symbol] [lessthan|morethan] / (greater|less) "
     "than sign|symbol / lessthan|morethan [[or|and] lessthan|morethan] [sign|symbol] / chevron) @sign "
     "/ <name> [, gw|dw|rb|rs|rsl] [line @line] [, <colour> [line @line]]) / <diagonals> / <outside> / "
     "<shading> / <houses>"},
    {"one-mark",
     "[<each> / each of % / either [of] / [<each>] such @such / [1 of] <this> @such / same|single] <mark> "
     "[, <colour> "
     "[line @line] ,] [indicated|marked by|with dashed|dotted line|outline] [of either|any "
     "type|kind|colour] [in grid|puzzle]"},
    {"marks", "<one-mark> [([,] and|or [<in>] / ,) <one-mark> @list]*"},
    {"at", "<in> [(path|body|shaft|length) of] <marks>"},
    {"piece", "[chess] (knight @knight / king @king)"},
    {"move",
     "[exactly|either] [1|single] (<piece> [move] [(or|and) <piece> @list] move / move of <piece>) "
     "[[as] in chess]"},
    {"move-apart",
     "(<move> (apart|away [from each other / from itself] / from each other) / separate by <move> / "
     "within <move> [of each other]) [[as] in chess]"},
    {"between-cells", "between [2] [adjacent] <digit>"},

    // Subjects.
    {"digits",
     "[<each> / <this> / both @pair] [2 @pair] [pair of @pair] [[<sideways>] <adjacent> @adjacent] "
     "[pair of @pair] (<digit> / [<sideways>] neighbour|domino @adjacent / pair @pair / those) [in|of "
     "[2] [[<sideways>] <adjacent> @adjacent] cell] [([that] (share [common] / have common) "
     "edge|side|border / [that be] [directly|<sideways>] (adjacent [to each other] / next to each other "
     "/ side by side)) @adjacent]"},
    {"neighbours",
     "domino / [2 / pair of] [<sideways>] (<adjacent> <digit> / neighbour) / [2] <digit> [that] (share "
     "edge|side / [be] side by side / [be] next to each other)"},
    {"where",
     "[that] [<appears>] [placed|located|given|contained|marked|indicated] <at> / [that be] "
     "([marked|filled] with / marked by / contain|have) <marks> / [that be] [directly] "
     "(joined|connected|linked|attached) by|with <marks> @joined / [that be] (separate|divided|parted "
     "by / beside / next to / on either|both|opposite|each side of / either side of) <marks> @beside / "
     "[that] (share / with|have) <marks> between them @beside / [that] share <marks> @beside / [that "
     "be] around|touch <dot-looks> dot @dot @beside / with <marks> in them|it / [that be] "
     "(joined|connected|separate) by|with <dot-looks> circle @dot / [that be] <move-apart>"},
    {"subject",
     "[<each>] <looks> circled <digit> @circle / <digit> in caged cell @cage / [4] <digit> [in [4] cell] "
     "(around|surrounding|touching / "
     "covered by) (<marks> / it) @around / 2 @pair <where> / (sequence|string|set) of <digit> <at> / "
     "on|along given <mark> / (their|its) "
     "<digit> / <marks> have <digits> [<at>] / [in|within grid ,] [<at>] <digits> [<where>] / <at> "
     "[<at>] / for <marks> [<digits> [<where>] / it] / <marks> [<between-cells> @beside] @bare / "
     "<marks> <digit> / <digits> of <marks> / <digits> [that] <marks> (pass|run|go through / "
     "cover|cross|visit) / <digits> (belonging to / covered by / that (form / make up)) <marks> / "
     "<digits> <in> <marks> shaft|line|path / (they|it|these|that|this / [in] (that|these) [<digit>] / "
     "such <digit>) @they / if|where (there be <marks> / <marks> be|appear|lie) [<between-cells>] "
     "(<digits> [in <this> cell] / they) @beside / if <marks> <joins> <digits> (they / their <digit> / "
     "<digits> [in <this> cell]) @beside / (if|where) <digits> [be] <where> [they / their <digit> / "
     "<digits> in <this> cell / <digits> [they contain]] / in cell <where> / [pair of] consecutive <digit> "
     "<in> <marks> @adjacent / <marks> (indicate|mark|show) (place|spot|position|border|edge) where @beside "
     "/ <marks> (indicate|mean|show|signify) [that] (<digits> [in <this> cell / <where> / it <joins>]) "
     "/ <marks> <between-cells> (indicate|mean|show|signify / ie) [that] (<digits> [in|of <this> cell] "
     "/ they) / <marks> [<between-cells>] (<joins> / indicate|mark|show) <digits> "
     "[that|where|whose|with / of that] [<digit>] @beside"},
    {"joint",
     "and|but|while|ie|so|though|although|where|yet / and and [and]* / re , / and ie|so / so|such that / for "
     "(clarity / avoidance of doubt) / to clarify"},
    {"sum-of", "[total] (sum|total) of [value of] <subject>"},

    // What is said of several kinds of rule.
    {"no-repeats",
     "with no <digit> (repeated / used|appearing (twice / more than once)) / (without [any] / with no / "
     "no) (repeat|repetition|duplicate|duplication) [<digit>] / without repeating [any] <digit>"},
    {"distinct",
     "(not (repeat|recur|reappear) [<digit>] / (not be / be not) repeated|duplicated|<same> / not <has> "
     "[any] (<same> <digit> (twice / more than once / @of-digits) / repeat|duplicate <digit> [twice / "
     "more than once]) / not <has> [any] (repeat|duplicate) / not <has> <digit> (twice / more than "
     "once) / not (appear|occur / be used|placed|entered) (twice / more than once) / [all] be [all] "
     "(different|distinct|unique / non repeating) [from each other] @of-digits / not <has> same <digit> "
     "as each other @of-digits / <has> no <digit> (twice / more than once) / appear|occur (at most / no "
     "more than) once / <has> [all|only] (different|distinct|unique / non repeating) <digit> / <has> no "
     "(repeat|duplicate) [<digit>] / all differ / differ , / [<in> <marks>] <no-repeats> / there be "
     "<no-repeats> / no [2] <digit> [<at>] [may] <has> same <digit> / no <digit> [<at>] [may] (repeat / "
     "be repeated|duplicated / (appear|occur / be used|placed|entered) (twice / more than once)) / no 2 "
     "<digit> <at> [may] be <same> / (repeat|duplicate) [<digit>] be not allowed|permitted / no "
     "(repeat|duplicate) [<digit>] be allowed|permitted / not share <digit> @of-digits / same <digit> "
     "not appear|occur twice) [<at> / in 1|them|it] @of-repeats"},
    {"may-repeat",
     "(may [sometimes] (repeat / be repeated / <has> (repeat|duplicate) [<digit>]) / (repeat|duplicate) "
     "[<digit>] be allowed|permitted|possible|fine / neednot be different|distinct|unique) [<at> "
     "[and|or (its|their) circle|end|bulb] / there] [<if-allowed>]"},
    {"all-digits",
     "[<each> / set of / complete|full set of] [<digit>] [from] <lowest> (to|through|thru) [to] <last-digit> "
     "/ "
     "(each|every) (digit|number) [[from] <lowest> to <last-digit>] / all [<highest>] digit|number / "
     "<highest> "
     "different|distinct digit|number"},
    {"once", "[exactly|only] once [each|only] / [each] exactly 1 time / each [exactly] once / at most once"},
    {"complete",
     "<all-digits> <at> / <has> [exactly] [1 of] <all-digits> [<once>] [<no-repeats> / in any order] / "
     "[you] (place|put|enter|insert|write|fill) [in] [1 of] <all-digits> [<once>] [(in|into) (each "
     "[empty] cell / grid)] <at> [<once>] [<no-repeats>] / fill [in] <marks> with <all-digits> [<once>] "
     "[<no-repeats>] / <all-digits> [each] <appears> [<once>] (<at> / among|per <marks>) [<once>] / "
     "<all-digits> <appears> <once>"},
    {"given", "given|marked|drawn|indicated|present|included|clued|placed|visible|revealed"},
    {"all-given",
     "((all|every) [of] [possible] [such @such] [possible] <marks> [pair] [have] be <given> / all [of "
     "them] be <given> / be all <given> / (negative constraint (apply / be in effect|force|play) / "
     "there be negative constraint) [to|for|on <marks>]) @all"},
    {"consecutive",
     "[<has> [2] <digit> [that]] (<has> [2 / pair of] consecutive [<digit> / pair] [with|to each other] "
     "/ <joins> [2] <digit> that be consecutive / differ [in value] by [exactly] 1 / (have|with / "
     "mark|indicate|show|denote|mean) [value] difference of [exactly] 1 / be 1 apart)"},
    {"double",
     "([<digit> in] 1 [<digit> / of [2] <digit> / of them|2] [be|have] [exactly] (double|twice|half / 2 "
     "times) [as large|big as] [of] [value of] [<digit> in] other [<digit> / 1])"},
    {"ratio",
     "([be] in / have|with / mark|indicate|show|denote) ([ratio [of]] (1 to 2 / 2 to 1) [ratio] / "
     "ratio|quotient of 2 / 1 to 2 relationship)"},
    {"or-more", "or (more|greater|higher|larger)"},
    {"differ-by",
     "differ [in value] [from (each other / (its|their neighbour / [its|their] <adjacent> <digit>) "
     "[<at>])] by / [contain <digit> that] differ by / [contain <digit>] have|with [absolute] "
     "difference [in value] of / have <digit> that differ by / be separate by / (contain|have|hold) "
     "<digit> whose difference be"},
    {"neighbour", "(its|their neighbour / [its|their] <adjacent> <digit> / next <digit>) [<at>]"},
    {"in-corner",
     "(in|at) [<this>] [cage] [(top|upper) (left [hand] / leftmost) / left top|upper] (corner|cell) [of "
     "[<this>|respective|each] cage] / in leftmost cell of|in [<this>] top|highest|topmost|uppermost "
     "row [of [<this>] cage / [that] cage occupy|occupies] / (in|at) [<this>] [cage] (top|upper) left "
     "[of [<this>] cage]"},
    {"ends",
     "[2|both] [attached|connected|corresponding|associated|adjoining] <looks> [<this> [line]] "
     "(circle|circled [end|endpoint|cell|digit] / end circle / endpoint|end) [(at|on) "
     "[<this>|each|both|either] [line] end [of [<this>] line] / (on|of) [<this>] line / "
     "connected|attached to|by [<this>] line|it]"},
    {"linking",
     "[that] (between / join|connect|link) [2] <looks> circle|circled [cell] / (with / that have) [2] "
     "circle (as|at) (its|their|both) end|endpoint"},
    {"end-digits",
     "[<digit> of] [2] [<digit> / those] [placed|filled|given] [in|on|at|of] [both|<this>] [line] <ends>"},
    {"three-cells",
     "[in|among] [any|every|each] [[<adjacent>|consecutive] "
     "(set|group|run|sequence|string|stretch|segment) of] 3 [<adjacent>|consecutive] <digit> "
     "[sequence|segment|stretch|run|section] [in row] [<at> / of <marks>] [there]"},
    {"from-side",
     "[(in|of|along) [<this>] [corresponding|respective|indicated|same|clue|relevant|given] (row "
     "[or|and column] / column [or row]) / in it]"},
    {"looking",
     "[counting|starting|reading|seen|viewed / [if] looking [(across|along|into) (row or column / "
     "grid)]] (from|in) ([<this>] [vantage] (direction|side|point|clue|end|edge) [of clue] / there) "
     "[<from-side>]"},
    {"neither-dot",
     "(with no / without / not joined|separate|connected by) dot [between them] (be neither consecutive "
     "nor <ratio> / not <consecutive> or <ratio>)"},
    {"from-bulb",
     "([starting|beginning|reading|going|moving / as they|you move|go] (from|at) / (starting|beginning) "
     "(in|with|on) / [as they|you move|go [<at>] / moving] away from / as they|you (get|move|go) "
     "further|farther [away] from) [<this>] ([round|rounded] (bulb|circle) [end] / "
     "round|rounded|circular end) [of <marks>] [outward|onward] [(to|toward) [<this>|each] [flat|other] "
     "(tip|end) [s] [of <marks>]]"},
    {"rises",
     "[be] [steadily|continually] (increase|rise|ascend|grow|climb / go up / get|become <higher>) "
     "[steadily] [in value]"},
    {"above-last", "be <higher> than ((previous|preceding|last) [<digit> / 1] / (1 / <digit>) before [it])"},
    {"never-falls",
     "[either] (<rises> [<from-bulb>] or [they] stay|remain same / (stay|remain) same or [they] <rises> "
     "/ <rises> or repeat / not (decrease|fall|drop) / be non decreasing)"},
    {"unlike", "distinct|different|unique / non repeating"},
    {"any-order",
     "[<this> <digit>] [may] [<appears> / [be] arranged|given|placed|appearing] (in "
     "(any|some|indeterminate|arbitrary) order / in no particular order / not in any particular order / "
     "neednot [be] in [that|numerical|ascending] order) [<at>]"},
    {"borders", "[<box-size>] (box|region) (border|boundary|boundaries|edge|line)"},
    {"segment", "segment|part|section|piece"},
    {"one-sum",
     "[all|each] (<adds-to> / have|with) <same> (sum|total|value|number|amount) [n|x] [to be determined "
     "[by solver]]"},
    {"with-one-sum",
     "[that / whose <digit> / (with|where) [<digit> (in|on|within)] each <segment>] [each / each|all of "
     "that] <one-sum> / of <same> (sum|total|value) / that (be|have) <same> in sum|total"},
    {"in-each-box",
     "(in|within|for) [<each> / particular] [<box-size>] (box|region) [[that] (it|they / [<this>] line) "
     "(pass through / visit|enter|cross|occupy|occupies / go|goes through) / through that it pass]"},
    {"middle",
     "[circled|exact] [line] (centre|middle|midpoint / central cell|spot|dot) [cell] [of <marks>] "
     "[[that be] marked|indicated (with|by) <looks> dot|circle|spot]"},
    {"middle-digit",
     "(central|middle|centre) <digit> [of <marks> / <at>] / <digit> (in|at|on) ([that] <middle> / that "
     "spot|dot|cell) [of <marks>]"},
    {"low", "low [<digit>] [1 2 3 / 123 / 1 to 3] [<digit>] / 1 2 3 / 123 / 1 to 3"},
    {"mid", "middle|medium|mid [<digit>] [4 5 6 / 456 / 4 to 6] [<digit>] / 4 5 6 / 456 / 4 to 6"},
    {"high", "high [<digit>] [7 8 9 / 789 / 7 to 9] [<digit>] / 7 8 9 / 789 / 7 to 9"},
    {"one-of-each",
     "[<has>] [1] [<digit>] ((from|of) each / each) [of] [3] [following] [entropy|entropic|residue / "
     "modulo|mod 3] "
     "[set|group|class] [of / modulo|mod 3]"},
    {"classes",
     "[<has>] [1] [<digit>] [from|of [set]] (1 4 7 / 147) [and] [1] [<digit>] [from|of [set]] (2 5 8 / "
     "258) [and] [1] [<digit>] [from|of [set]] (3 6 9 / 369) [<digit>] / <has> 1 <digit> from set|group "
     "(1 4 7 / 147) (2 5 8 / 258) and (3 6 9 / 369) / <one-of-each> (1 4 7 / 147) (2 5 8 / 258) [and] "
     "(3 6 9 / 369)"},
    {"same-place",
     "(in|at|within|with|occupy) (same|corresponding [relative] (position|place|location) "
     "(in|within|inside|of / relative to) [2] [different] [their|each] [respective] [<box-size>] box|region "
     "[region] [1 "
     "through <highest>] / corresponding box position)"},
    {"anywhere", "regardless of [their] position|order [<at>]"},
    {"diamonds",
     "[2] [connected] (diamond [end|endpoint|value] / endpoint [diamond|value]) [at end of <marks>]"},
    {"compared",
     "[[<each>] <digit> in] [<each>] [<this>] [4] ([<sideways>] <adjacent> [unshaded / non fortress] "
     "<digit> / <sideways> surrounding <digit> / [<sideways>] [<adjacent>] [unshaded / non fortress] "
     "neighbour / unshaded <digit> next to it|them / <digit> [that be] <sideways> (adjacent|next) to "
     "it|them)"},
    {"head",
     "[<this>] [given] (<digit> / total|sum) [given] (<in> / of) [<this>] [arrow] "
     "[attached|connect|corresponding|adjoining|associated] <looks> (circle|bulb [cell] / circle or "
     "pill|oval / pill or circle) [(of / attached to) [<this>] arrow / at (its|their) (base|start) / at "
     "base|start of [<this>] arrow / from that it (emerge|start|come|extend|originate) / [that] it "
     "(emerge|start|come|extend|originate) from|at] / [<this>] [arrow] [attached|connected|corresponding] "
     "circle [or pill|oval] [<digit> / total] / number formed by <digit> in (circled cell / pill|oval)"},
    {"reading",
     "[be] read|given ([from] left to right [or|and [from] (top to bottom / downward|down)] / [from] "
     "top (to bottom / down) / rightward or downward)"},
    {"pointed",
     "direction of [corresponding] arrow / (indicated|marked|pointed|corresponding / [<this>] "
     "respective) diagonal / diagonal [that] (it|they / [<this>] arrow) point [along|to|at|toward] / "
     "diagonal indicated [by [<this>] arrow [outside [of] grid]]"},
    {"x-digit",
     "[value of] (first [seen|such] (<digit> / 1) [seen] / first of (them / <this> <digit>) / <digit> "
     "[placed] in first (cell / of <this> cell) / <digit> [in cell] (nearest|closest|next|adjacent) "
     "[to] clue) <from-side> [<looking>]"},
    {"counts", "(<shows> / count|contain|hold) (how many / [total] number of / count of) / count"},
    {"arrow-head", "(<digit> <in> [arrow] <looks> circle|bulb / circled <digit> / circle|bulb) [of <marks>]"},
    {"arrow-digits", "(<digit> <in> [circle] <looks> arrow / <looks> arrow that leave circle) @arrow"},

    // What composed rules measure: each quantity as a verb and as a noun, and the number that it is held to.
    {"own-clue",
     "[<this>] [cage] [small|little|given|indicated|corner]* [top|upper left] (clue|number|total|value) "
     "[given] [<in-corner> [of <marks>] / (in|on|inside|within) (<marks> / it)] / circled clue|number [in "
     "grid] @circle"},
    {"amount", "# / <own-clue> [(if|where) [1 be / it be] given|present]"},
    {"of-them", "of [value of] (<subject> / (its|their) <digit>)"},
    {"sum-is", "[<has> <digit> that] <adds-to> / have (sum|total) that be"},
    {"sum-noun", "[its|their] (sum|total) [<of-them>]"},
    {"product-is",
     "[<has> <digit> that] (multiply|multiplies [together] to [give|make] / have product (of / equal to))"},
    {"product-noun", "[its|their] product [<of-them>]"},
    {"difference-is", "<differ-by>"},
    {"difference-noun", "[its|their] difference [between <subject> / <of-them>]"},
    {"ratio-is", "(have / be in) ratio [of] [1 to]"},
    {"ratio-noun", "[its|their] ratio|quotient [<of-them>]"},
    {"highest-is", "have (highest|largest|maximum) <digit> of"},
    {"highest-noun",
     "(highest|largest|maximum) <digit> [<at>] / <higher> (<of-them> / of 2 <digit> [that] it touch)"},
    {"lowest-is", "have (lowest|smallest|minimum) <digit> of"},
    {"lowest-noun",
     "(lowest|smallest|minimum) <digit> [<at>] / <lower> (<of-them> / of 2 <digit> [that] it touch)"},
    {"variety-is", "have number of different|distinct <digit> that be"},
    {"variety-noun", "number of different|distinct <digit> [<at>]"},

    {"one-parity",
     "[all] (have / be [of]) same parity / [<has>] [either] (all|only) (odd [<digit>] or|nor [be] (all|only) "
     "even / even [<digit>] or|nor [be] (all|only) odd) [<digit>] / be [either] (odd or all [be] even / even "
     "or all [be] odd)"},
    {"three-in-a-row",
     "[line|string|run of] 3 [<adjacent>|consecutive] <digit> in [single] row or column / in row and|or "
     "column (string|run|line) of 3 <digit>"},

    // For what the player has to find.
    {"three-houses", "[each] row [and|or] column [and|or] [<box-size>] box|region"},
    {"one-per-house", "1 (in|per) <three-houses>"},
    {"its-digit", "(its|their / that of its / [value of] contained) (digit [value] / value) / digit value"},
    {"purpose", "(for [purpose of] / toward) (<marks> [sum|total] / [other] rule|clue|constraint) / <at>"},
    {"wholly", "[entirely|completely|fully|wholly]"},

    // Headings and captions.
    {"usual", "normal|standard|classic|regular|usual|ordinary|traditional|basic|conventional|common|vanilla"},
    {"before-name", "[plus|or] [<usual>] [<grid-size>]"},
    {"after-name",
     "[sudoku|puzzle] [clue|pair] [rule|constraint] [(apply / be in effect|force|play) @applied] [, "
     "<colour> [line @line] ,]"},
    {"is-called",
     "= / be [both] [called|valid|standard|normal|regular|ordinary] / represent|denote / "
     "(act|work|function) as / , / and [valid] @also"},
    {"after-being-called", "[clue]"},
    {"nickname-word",
     "~ / <mark> / difference|ratio|sum|pair|rule|constraint|clue|cell|digit / negative constraint"},
    {"nickname", "<nickname-word> [<nickname-word> [<nickname-word>]]"},
    {"grade",
     "[very|super|extra] "
     "(easy|medium|moderate|hard|difficult|tough|expert|fiendish|diabolical|gentle|mild|tricky|beginner|"
     "intermediate|advanced|challenging|evil|extreme|deadly|simple|master|harder|easier|moderately|extremely|"
     "outrageous|insane|devilish|nightmare|impossible|casual|novice|relaxing|brutal|severe|genius "
     "/ mind bending)"},
    {"date",
     ""
     "monday|tuesday|wednesday|thursday|friday|saturday|sunday|january|february|march|april|may|june|july|"
     "august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec"},
    {"ordinal",
     ""
     "1st|2nd|3rd|4th|5th|6th|7th|8th|9th|10th|11th|12th|13th|14th|15th|16th|17th|18th|19th|20th|21st|22nd|"
     "23rd|24th|25th|26th|27th|28th|29th|30th|31st"},
    {"whole-date", "% to|or % to|or % / [%] <date> [% / <ordinal>] [%] / <ordinal> [of] <date> [%]"},
    {"caption",
     "% [of %] / b|c|d|e|f|g|h|i|ii|iii|iv , / % to|or % [to|or %] / "
     "(no|nr|number|page|p|puzzle|problem|level|grid|book|volume|vol|issue|part|chapter|day|week) "
     "[no|number] % / <grade> [level] / [estimated] (difficulty|level|rating|time / solve time) "
     "[<grade> / % (minute|min|hour) / % (or / out of) % [star]] / <date> / <grid-size> / "
     "(daily|weekly|monthly|weekend|today|bonus|prize|free|online|printable) [sudoku|puzzle] / "
     "puzzle|notes / (solution|answer) [on page % / tomorrow] / [(set|created|made|designed|compiled) ] "
     "by ~ [~ [~ [~]]] / (author|setter|copyright) ~ [~ [~]] / www / (for|of|on|from) [week "
     "[starting|beginning|commencing|ending|of]] <whole-date> / <whole-date> / of day|week|month / % "
     "min|minute / aka ~ [~]"},

    // Fog hides clues and changes none.
    {"guessing", "guessing|guesswork|guess|bifurcation|bifurcating|backtracking / trial and error"},
    {"fog-word",
     "~ @loose / "
     "they|each|every|outside|special|extra|unknown|grid|puzzle|be|partially|partly|mostly|initially|cover|"
     "hidden|obscured|shrouded|in|into|with|by|place|enter|put|fill|correct|correctly|digit|cell|clear|lift|"
     "remove|reveal|disperse|disappear|surround|adjacent|neighbouring|nearby|around|that|it|them|this|more|"
     "new|further|additional|clue|possibly|potentially|other|some|of|area|part|may|from|and|or|elsewhere|"
     "somewhere|dynamic|war|if|as|you|your|task|to|all|any|away|up|out|on|3x3|solve|progress|rule|apply|fog|"
     "information|there|square|only|land|sometimes|section|portion|most|much|dense|thick|local|locally|"
     "immediately|start|at|begin|rest|uncover|hide|cause|get|lit|light|surrounded|region|nearby|its|"
     "necessary|guess|entry|number|where|typed|for|about"},
};

}  // namespace

std::span<const Definition> shared_definitions() {
  return kDefinitions;
}

}  // namespace lens::words
