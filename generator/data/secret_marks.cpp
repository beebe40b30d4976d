#include "data/secret_marks.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

using Kind = Block::Kind;

bool is_among(std::string_view word, std::string_view words) {
    const auto listed = split(words, " ");
    return std::find(listed.begin(), listed.end(), word) != listed.end();
}

struct Wording {
    explicit Wording(std::string_view text) {
        constexpr std::string_view fillers =
            "only note notes for the to eyes info information tip tips background section";
        auto words = slug(text);
        for (const auto* phrase :
             {"game-master", "games-master", "dungeon-master", "not-for-players", "not-for-the-players"})
            words = replace_all(words, phrase, "gm");
        for (const auto word : split(words, "-")) {
            if (is_among(word, "secret secrets spoiler spoilers gm gms dm dms gamemaster gamemasters") ||
                ((word.starts_with("gm") || word.starts_with("dm")) && is_among(word.substr(2), fillers)))
                ++sure;
            else if (is_among(word, "hidden private keeper keepers referee referees umpire umpires judge"))
                ++likely;
            else
                ++(is_among(word, fillers) ? filling : other);
        }
    }
    int sure = 0, likely = 0, filling = 0, other = 0;
};

/// "[!sort]" and what follows it, if the text starts so.
std::optional<std::pair<std::string_view, std::string_view>> callout_in(std::string_view text) {
    const auto end = text.find(']');
    if (!(text.starts_with("[!") || text.starts_with("[ !")) || end == npos) return std::nullopt;
    const auto rest = text.substr(end + 1);
    return std::pair(text.substr(2, end - 2), trim(rest.substr(std::min(rest.find_first_not_of("+-"), rest.size()))));
}

/// Inside a quotation, a line that places something has been read as a paragraph.
void find_inserts(Blocks& blocks) {
    each_block(blocks, [](Block& block) {
        const auto line = block.kind == Kind::paragraph ? block.plain_text() : "";
        const auto words =
            line.starts_with("::") ? split(std::string_view(line).substr(2), " ") : std::vector<std::string_view>();
        if (words.empty()) return;
        block.kind = Kind::insert;
        block.name = words.front();
        block.text = parse_markup(join({words.begin() + 1, words.end()}, " "));
    });
}

void take_callout(Block& quote, Diagnostics& diagnostics) {
    const auto& first = quote.children.front();
    const auto text = first.plain_text();
    if (const auto callout = callout_in(text)) {
        const auto [sort, title] = *callout;
        if (!is_secret_sort(sort) && !is_secret_title(title)) return;
        if (!title.empty()) quote.text = {{std::string(title)}};
        quote.children.erase(quote.children.begin());
    } else {
        const bool is_label = first.kind == Kind::heading || text.find(':') != npos;
        const bool is_stressed = !first.text.empty() && (first.text.front().bold || first.text.front().italic);
        if (!(is_label && is_secret_title(text)) && !(is_stressed && is_secret_title(first.text.front().text))) return;
    }
    quote.kind = Kind::box;
    quote.name = "secret";
    find_inserts(quote.children);
    if (quote.children.empty() && quote.text.empty())
        diagnostics.error(quote.where, "this secret is empty",
                          "each of its lines starts with >, with no blank line between them");
}

void refuse_stray_marks(const Block& block, Diagnostics& diagnostics) {
    const auto text = block.kind == Kind::code ? "" : block.plain_text();
    for (const auto* opening : {"[!", "{."}) {
        for (auto at = text.find(opening); at != npos; at = text.find(opening, at + 1)) {
            const auto end = text.find_first_of("]}", at);
            if (end != npos && is_secret_sort(std::string_view(text).substr(at, end - at)))
                diagnostics.error(block.where, "this looks like the mark of a secret, but is not one",
                                  "a callout starts a quotation of its own, as in \"> [!secret]\" after a blank line");
        }
    }
}

}  // namespace

bool is_secret_sort(std::string_view sort) {
    const Wording wording(sort);
    return wording.sure + wording.likely > 0;
}

bool is_secret_title(std::string_view title) {
    constexpr std::size_t longest = 60;
    const auto start =
        title.substr(0, std::min({title.find_first_of(":(.!"), title.find("—"), title.find(" - "), title.find("–")}));
    if (const auto bracket = title.rfind('(');
        bracket != npos && title.ends_with(')') && is_secret_title(title.substr(bracket + 1)))
        return true;
    if (start.size() > longest) return false;
    const Wording wording(start);
    // "Keeper:" by itself could be someone who speaks.
    return wording.other == 0 && (wording.sure > 0 || (wording.likely > 0 && wording.filling > 0));
}

bool imitates_secret(std::string_view line) {
    constexpr std::size_t longest = 24;
    if (line.starts_with(";;;") || line.starts_with("：：") || (line.starts_with(">!") && line.find("![") != 1))
        return true;
    for (const std::string_view opening : {"!!!", "???", "```ad-", "````ad-", "~~~ad-", "{{", "{%", "{:"}) {
        if (!line.starts_with(opening)) continue;
        const auto words = split(line.substr(opening.size()), " +<\"");
        return !words.empty() &&
               (is_secret_sort(words.front()) || is_secret_title(join({words.begin() + 1, words.end()}, " ")));
    }
    if (line.empty() || line.size() > longest || std::string_view(":;.[<{!@%").find(line.front()) == npos ||
        line.starts_with("!["))
        return false;
    const Wording wording(line);
    // A comment hides only itself, but one that says no more than this was meant to hide what follows.
    return line.starts_with("<!--") ? slug(line).starts_with("secret") && wording.other == 0
                                    : wording.sure > 0 && wording.other == 0;
}

bool is_secret_html(std::string_view html) {
    const auto text = lower_case(html);
    for (auto at = text.find('<'); at != npos; at = text.find('<', at + 1)) {
        const auto tag = std::string_view(text).substr(at + 1, text.find('>', at) - at - 1);
        if (Wording(tag.substr(0, tag.find(' '))).sure > 0) return true;
        if (const auto classes = tag.find("class=");
            classes != npos && is_secret_sort(tag.substr(classes, tag.find('=', classes + 6) - classes)))
            return true;
        if (tag.starts_with("summary") &&
            is_secret_title(text.substr(at + tag.size() + 1, text.find("</", at) - at - tag.size() - 1)))
            return true;
    }
    return false;
}

void find_secret_callouts(Blocks& blocks, Diagnostics& diagnostics) {
    for (auto& block : blocks) {
        if (block.kind == Kind::quote && !block.children.empty()) take_callout(block, diagnostics);
        refuse_stray_marks(block, diagnostics);
        find_secret_callouts(block.children, diagnostics);
    }
}

}  // namespace muster
