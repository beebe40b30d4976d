#include "base/strings.hpp"

#include <glib.h>

#include <algorithm>
#include <numeric>

#include "base/format.hpp"
#include "base/random.hpp"

namespace muster {
namespace {

std::string take(gchar* owned) {
    std::string text = owned ? owned : "";
    g_free(owned);
    return text;
}

gssize size_of(std::string_view text) { return static_cast<gssize>(text.size()); }

/// Calls `visit(character, bytes)`. Arguments and file names may not be UTF-8, so stray bytes become U+FFFD.
template <class Visit>
void each_character(std::string_view text, Visit visit) {
    for (std::size_t at = 0; at < text.size();) {
        const auto first = static_cast<unsigned char>(text[at]);
        const gunichar c = first < 0x80 ? first : g_utf8_get_char_validated(&text[at], size_of(text.substr(at)));
        const bool valid = c <= 0x10FFFF;
        const std::size_t length = valid ? static_cast<std::size_t>(g_utf8_skip[first]) : 1;
        visit(valid ? c : 0xFFFD, valid ? text.substr(at, length) : "\uFFFD");
        at += length;
    }
}

std::string without_case(std::string_view text) {
    if (is_ascii(text)) return lower_case(text);
    const auto valid = take(g_utf8_make_valid(text.data(), size_of(text)));
    return take(g_utf8_normalize(take(g_utf8_casefold(valid.c_str(), -1)).c_str(), -1, G_NORMALIZE_NFC));
}

bool is_apostrophe(gunichar c) { return c == '\'' || c == U'’' || c == U'‘' || c == U'ʼ'; }

/// Edits needed to turn one text into the other, counting a swap of neighbours as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
    std::iota(old.begin(), old.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        older.swap(old);
        old.swap(row);
    }
    return old.back();
}

}  // namespace

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view no_break = "\u00A0";
    while (!text.empty() && (g_ascii_isspace(text.front()) || text.starts_with(no_break)))
        text.remove_prefix(text.starts_with(no_break) ? no_break.size() : 1);
    while (!text.empty() && (g_ascii_isspace(text.back()) || text.ends_with(no_break)))
        text.remove_suffix(text.ends_with(no_break) ? no_break.size() : 1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of(separators), text.size());
        if (const auto part = trim(text.substr(0, end)); !part.empty()) parts.push_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string text;
    for (const auto& part : parts) {
        if (&part != parts.data()) text += separator;
        text += part;
    }
    return text;
}

std::string join_sentence(const Strings& parts, std::string_view conjunction) {
    if (parts.size() < 2) return join(parts, "");
    return fmt::format("{} {} {}", join({parts.begin(), parts.end() - 1}, ", "), conjunction, parts.back());
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string lower_case(std::string_view text) {
    if (!is_ascii(text)) return take(g_utf8_strdown(text.data(), size_of(text)));
    std::string lower(text);
    for (char& c : lower) c = g_ascii_tolower(c);
    return lower;
}

std::string upper_case(std::string_view text) {
    return text.empty() ? "" : take(g_utf8_strup(text.data(), size_of(text)));
}

std::string capitalised(std::string_view text) {
    if (text.empty()) return "";
    const auto first = std::min<std::size_t>(g_utf8_skip[static_cast<unsigned char>(text[0])], text.size());
    return upper_case(text.substr(0, first)).append(text.substr(first));
}

std::string utf8(char32_t code) {
    std::string bytes(6, '\0');
    return bytes.erase(static_cast<std::size_t>(g_unichar_to_utf8(code, bytes.data())));
}

std::string as_utf8(std::string_view text) {
    std::string valid;
    for (const char* end = nullptr; !text.empty() && !g_utf8_validate(text.data(), size_of(text), &end);) {
        const auto good = static_cast<std::size_t>(end - text.data());
        valid.append(text.substr(0, good)).append(utf8(*end == 0 ? 0xFFFD : static_cast<unsigned char>(*end)));
        text.remove_prefix(good + 1);
    }
    return valid.append(text);
}

std::size_t count_characters(std::string_view text) {
    return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; }));
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    each_character(text, [&](gunichar c, std::string_view) {
        if (!g_unichar_iszerowidth(c)) width += g_unichar_iswide(c) ? 2 : 1;
    });
    return width;
}

std::string fold(std::string_view name) {
    std::string folded;
    bool gap = false;
    const auto lower = without_case(trim(name));
    each_character(lower, [&](gunichar c, std::string_view bytes) {
        // A hyphen at either end is a sign or a mark, not a joint between words.
        const bool joint = (c == '-' || c == '_') && !folded.empty() && bytes.data() != &lower.back();
        if (joint || g_unichar_isspace(c)) {
            gap = true;
            return;
        }
        if (gap) folded += ' ';
        gap = false;
        folded += is_apostrophe(c) ? "'" : bytes;
    });
    return folded;
}

std::string slug(std::string_view name) {
    std::string result;
    bool gap = false;
    const auto lower = without_case(trim(name));
    each_character(lower, [&](gunichar c, std::string_view bytes) {
        if (is_apostrophe(c)) return;
        const bool kept = g_unichar_isalnum(c) || g_unichar_ismark(c);
        if (kept) result.append(gap && !result.empty() ? "-" : "").append(bytes);
        gap = !kept;
    });
    return result.empty() ? fmt::format("x{:08x}", stable_hash(lower) >> 32) : result;
}

std::string nearest(std::string_view word, const Strings& candidates) {
    constexpr std::size_t longest_compared = 100;
    const auto typed = fold(word).substr(0, longest_compared);
    std::string best;
    std::size_t best_distance = std::max<std::size_t>(typed.size() / 3, 1) + 1;
    for (const auto& candidate : candidates) {
        const auto known = fold(candidate).substr(0, longest_compared);
        auto distance = edit_distance(typed, known);
        if (std::min(typed.size(), known.size()) > 2 && (known.starts_with(typed) || typed.starts_with(known)))
            distance = std::min(distance, std::max<std::size_t>(typed.size() / 3, 1));
        if (distance < best_distance) {
            best = candidate;
            best_distance = distance;
        }
    }
    return best;
}

std::string printable(std::string_view text) {
    std::string shown;
    each_character(text, [&](gunichar c, std::string_view bytes) {
        const bool reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        if (c == '\t')
            shown += ' ';
        else if (c != '\n' && (g_unichar_iscntrl(c) || reorders))
            shown += fmt::format("<U+{:04X}>", c);
        else
            shown += bytes;
    });
    return shown;
}

}  // namespace muster
