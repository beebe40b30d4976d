#include "data/markdown/typography.hpp"

#include <array>
#include <charconv>
#include <cstdint>

#include "base/strings.hpp"

namespace muster {
namespace {

class Curler {
public:
    void curl(MarkedText& run) {
        const std::string_view text = run.text;
        if (text.empty()) return;
        const bool plain = text.find('"') == npos && text.find('\'') == npos && text.find("--") == npos;
        if (run.code || plain) {
            opens_ = opens_after(text);
            return;
        }
        std::string set;
        for (std::size_t at = 0; at < text.size();) {
            at += take(text.substr(at), set);
            opens_ = opens_after(set);
        }
        run.text = std::move(set);
    }

private:
    static bool opens_after(std::string_view text) {
        return std::string_view(" \n([").find(text.back()) != npos || text.ends_with("—") || text.ends_with("“");
    }

    /// Sets the start of `rest`, and returns how much that was.
    std::size_t take(std::string_view rest, std::string& set) {
        if (rest.starts_with("$(") || depth_ > 0) {
            const auto size = depth_ == 0 ? 2U : 1U;
            depth_ += rest[size - 1] == '(' ? 1 : rest.front() == ')' ? -1 : 0;
            set += rest.substr(0, size);
            return size;
        }
        const auto dashes = std::min(rest.find_first_not_of('-'), rest.size());
        if (dashes > 0) {
            set += dashes == 2 ? "–" : dashes == 3 ? "—" : rest.substr(0, dashes);
            return dashes;
        }
        if (rest.front() == '\'') {
            set += opens_ ? "‘" : "’";
        } else if (rest.front() == '"' && (quoting_ || set.empty() || !is_digit(set.back()))) {
            quoting_ = opens_;
            set += opens_ ? "“" : "”";
        } else {
            set += rest.front();
        }
        return 1;
    }

    bool opens_ = true, quoting_ = false;
    int depth_ = 0;
};

}  // namespace

void curl_quotes(std::vector<MarkedText>& runs) {
    Curler curler;
    for (auto& run : runs) curler.curl(run);
}

std::string entity_text(std::string_view entity) {
    static constexpr auto named = std::to_array<std::pair<std::string_view, std::string_view>>({{"amp", "&"},
                                                                                                {"lt", "<"},
                                                                                                {"gt", ">"},
                                                                                                {"quot", "\""},
                                                                                                {"apos", "'"},
                                                                                                {"nbsp", "\u00A0"},
                                                                                                {"ndash", "–"},
                                                                                                {"mdash", "—"},
                                                                                                {"hellip", "…"},
                                                                                                {"times", "×"},
                                                                                                {"minus", "−"},
                                                                                                {"deg", "°"},
                                                                                                {"copy", "©"},
                                                                                                {"dagger", "†"},
                                                                                                {"frac12", "½"},
                                                                                                {"lsquo", "‘"},
                                                                                                {"rsquo", "’"},
                                                                                                {"ldquo", "“"},
                                                                                                {"rdquo", "”"}});
    const auto name = entity.substr(1, entity.size() - 2);
    for (const auto& [known, text] : named) {
        if (name == known) return std::string(text);
    }
    std::uint32_t code = 0;
    const bool hexadecimal = name.starts_with("#x") || name.starts_with("#X");
    if (name.starts_with('#'))
        std::from_chars(name.data() + (hexadecimal ? 2 : 1), name.data() + name.size(), code, hexadecimal ? 16 : 10);
    const bool is_character = code >= ' ' && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return is_character ? utf8(code) : std::string(entity);
}

}  // namespace muster
