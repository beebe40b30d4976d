#include "data/markdown/secret_marks.hpp"

#include <algorithm>
#include <optional>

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
        constexpr std::string_view fillers = "only note notes for to eyes info information tip tips background section";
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
            else if (word != "the")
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

/// The words before a colon that a paragraph starts with in bold or italics, or "".
std::string label_of(const Block& block) {
    if (block.kind != Kind::paragraph || block.text.empty() || !(block.text.front().bold || block.text.front().italic))
        return "";
    const auto colon = block.plain_text().find(':');
    return colon <= block.text.front().text.size() ? block.plain_text().substr(0, colon) : "";
}

/// In an example of play, "GM:" is only the first of those who speak.
bool is_dialogue(const Blocks& quoted) {
    int speakers = 0;
    for (const auto& block : quoted) {
        speakers += std::count_if(block.text.begin(), block.text.end(),
                                  [](const MarkedText& run) { return run.bold && trim(run.text).ends_with(':'); });
    }
    return speakers > 1 && is_among(fold(label_of(quoted.front())), "gm dm");
}

bool starts_secret(const Block& quoted) {
    const auto text = quoted.plain_text();
    const bool is_stressed = !quoted.text.empty() && (quoted.text.front().bold || quoted.text.front().italic);
    return ((quoted.kind == Kind::heading || text.find(':') != npos) && is_secret_title(text)) ||
           (is_stressed && is_secret_title(quoted.text.front().text));
}

/// Puts the blocks of that run in a secret box.
void make_secret(Blocks& blocks, std::ptrdiff_t from, std::ptrdiff_t to) {
    Block box{.kind = Kind::box, .where = blocks.begin()[from].where, .name = "secret"};
    box.children.assign(std::make_move_iterator(blocks.begin() + from), std::make_move_iterator(blocks.begin() + to));
    find_inserts(box.children);
    blocks.insert(blocks.erase(blocks.begin() + from, blocks.begin() + to), std::move(box));
}

void take_callout(Block& quote, Diagnostics& diagnostics) {
    auto& quoted = quote.children;
    const auto text = quoted.front().plain_text();
    const auto callout = callout_in(text);
    if (callout && (is_secret_sort(callout->first) || is_secret_title(callout->second))) {
        if (!callout->second.empty()) quote.text = {{std::string(callout->second)}};
        quoted.erase(quoted.begin());
    } else {
        const auto first =
            is_dialogue(quoted) ? quoted.end() : std::find_if(quoted.begin(), quoted.end(), starts_secret);
        if (first == quoted.end()) return;
        if (first != quoted.begin() + (callout ? 1 : 0))
            return make_secret(quoted, first - quoted.begin(), std::ssize(quoted));
        quoted.erase(quoted.begin(), first);
    }
    quote.kind = Kind::box;
    quote.name = "secret";
    find_inserts(quoted);
    if (quoted.empty() && quote.text.empty())
        diagnostics.error(quote.where, "this secret is empty",
                          "each of its lines starts with >, with no blank line between them");
}

/// A paragraph that is labelled "GM note:", or a section that is headed "GM only".
void take_labelled(Blocks& blocks, std::ptrdiff_t at, Diagnostics& diagnostics) {
    const auto& block = blocks.begin()[at];
    if (const auto label = label_of(block); !label.empty() && is_secret_title(label) && !is_among(fold(label), "gm dm"))
        return make_secret(blocks, at, at + 1);
    if (block.kind != Kind::heading || !is_secret_title(block.plain_text())) return;
    if (const auto words = slug(block.plain_text()); !words.ends_with("-only") && !words.ends_with("-players"))
        return diagnostics.warn(block.where, "this section is printed for the players too",
                                "if it is secret, add \"(GM only)\" to its heading, or put it in a \"::: secret\" box");
    const auto end = std::find_if(blocks.begin() + at + 1, blocks.end(), [&](const Block& next) {
        return next.kind == Kind::heading && next.level <= block.level;
    });
    make_secret(blocks, at, end - blocks.begin());
}

void refuse_stray_marks(const Block& block, Diagnostics& diagnostics) {
    const auto text = block.kind == Kind::code ? "" : block.plain_text();
    for (auto at = text.find_first_of("[{"); at != npos; at = text.find_first_of("[{", at + 1)) {
        constexpr std::size_t longest = 60;
        const auto rest = std::string_view(text).substr(at, longest);
        const auto mark = rest.substr(0, rest.find_first_of("]}:"));
        const bool is_sort = mark.starts_with("[!") || mark.starts_with("{.");
        if (mark.size() < rest.size() &&
            (is_sort ? is_secret_sort(mark) : mark.starts_with('[') && is_secret_title(mark)))
            diagnostics.error(
                block.where, "this looks like the mark of a secret, but is not one",
                "a secret is a quotation of its own that starts \"> [!secret]\", or a \"::: secret\" box");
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
    if (line.starts_with("title:")) return is_secret_title(line.substr(6));
    // A comment hides only itself, but one that says no more than this was meant to hide what follows.
    if (line.starts_with("<!--")) {
        const auto words = slug(line);
        const auto last = std::string_view(words).substr(words.rfind('-') + 1),
                   first = std::string_view(words).substr(0, words.find('-'));
        const Wording wording(words);
        return wording.sure > 0 && (wording.other == 0 ? words.starts_with("secret")
                                                       : wording.other == 1 && (is_among(last, "begin start end") ||
                                                                                is_among(first, "begin start end")));
    }
    if (line.empty() || line.size() > longest || std::string_view(":;.[<{!@%").find(line.front()) == npos ||
        line.starts_with("!["))
        return false;
    const Wording wording(line);
    return wording.sure > 0 && wording.other == 0;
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
    for (std::ptrdiff_t at = 0; at < std::ssize(blocks); ++at) {
        if (auto& block = blocks.begin()[at]; block.kind == Kind::quote && !block.children.empty())
            take_callout(block, diagnostics);
        take_labelled(blocks, at, diagnostics);
        if (auto& block = blocks.begin()[at]; !block.is_secret()) {
            refuse_stray_marks(block, diagnostics);
            find_secret_callouts(block.children, diagnostics);
        }
    }
}

}  // namespace muster
