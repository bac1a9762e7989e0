#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the readers of puzzle text have in common.
namespace lens {

inline constexpr std::string_view kBlanks = ".0_*xX?";
inline constexpr std::string_view kDecoration = " \t|!+,;\"'[]";
// What may stand between a one-line puzzle and its name or rating.
inline constexpr std::string_view kWordSeparators = " \t,;:|=\"";

// From UTF-8, or UTF-16 with a mark, to ASCII with '\n' between its lines.
std::string to_ascii(std::string_view bytes);

std::string lower_case(std::string_view text);
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
// The same without the empty parts.
std::vector<std::string_view> words_of(std::string_view text, std::string_view separators);

std::string without_percent_escapes(std::string_view text);
// The path in a file:// address, as file managers copy it. Any other text is left as it is.
std::string without_file_scheme(const std::string& text);

// Nothing unless all of `word` is one.
std::optional<int> whole_number(std::string_view word);

// A '#' starts one, unless it is a number's sign as in "#12".
bool starts_comment(std::string_view text);
bool has_comment(std::string_view text);

// Whether it is a line drawn between rows.
bool is_rule(std::string_view line);

}  // namespace lens
