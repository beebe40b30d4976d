// Small operations on UTF-8 text.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace muster {

using Strings = std::vector<std::string>;
inline constexpr auto npos = std::string_view::npos;

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_ascii(std::string_view text);
/// Drops white space, no-break spaces included, from both ends.
std::string_view trim(std::string_view text);
/// The trimmed, non-empty parts between any of `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(const Strings& parts, std::string_view separator);
/// "a, b and c", with `conjunction` for "and".
std::string join_sentence(const Strings& parts, std::string_view conjunction);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
std::string capitalised(std::string_view text);
/// The character in UTF-8.
std::string utf8(char32_t code);
/// The text with each byte that is not UTF-8 taken for Latin-1, which is how yaml-cpp gives some escapes.
std::string as_utf8(std::string_view text);
std::size_t count_characters(std::string_view text);
/// The number of terminal cells that the text takes.
std::size_t display_width(std::string_view text);

/// The form in which names are compared. It ignores letter case, how accents are composed, the shape of apostrophes,
/// and whether words are joined by spaces, hyphens or underscores.
std::string fold(std::string_view name);
/// "Miller's Ford" as "millers-ford": never empty, and safe in a file name or a step id.
/// Journals store slugs, so what this returns may never change.
std::string slug(std::string_view name);
/// The candidate that `word` is most likely a slip for, or "".
std::string nearest(std::string_view word, const Strings& candidates);
/// The text with anything that a terminal would obey made visible. Line ends are kept.
std::string printable(std::string_view text);

}  // namespace muster
