// The fences of boxes. They are found before any other Markdown, so that an unclosed code block cannot hide one.
#include "data/markdown/markdown.hpp"

#include <algorithm>
#include <functional>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "data/markdown/secret_marks.hpp"

namespace muster {
namespace {

constexpr std::string_view secret_word = "secret", fence = ":::";

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

std::string_view without(std::string_view text, std::string_view edges) {
    text.remove_prefix(std::min(text.find_first_not_of(edges), text.size()));
    return trim(text.substr(0, text.find_last_not_of(edges) + 1));
}

class FenceReader {
public:
    FenceReader(std::string_view text, const Location& where, Diagnostics& diagnostics)
        : text_(text), where_(where), diagnostics_(diagnostics) {}

    Blocks read() {
        std::size_t stretch = 0;
        for (std::size_t at = 0; at < text_.size();) {
            const auto whole = first_line(text_.substr(at));
            const auto line = trim(whole);
            const auto next = std::min(at + whole.size() + 1, text_.size());
            if (imitates_secret(line) && !line.starts_with(fence)) {
                diagnostics_.error(place(line), "this looks like the mark of a secret, but is not one",
                                   R"(a secret starts with the line "::: secret", and ends with the line ":::")");
            } else if (line.starts_with("::")) {
                add_stretch(stretch, at);
                read_marker(line);
                stretch = next;
            } else if (const auto found = line.find(fence); found != npos) {
                refuse_stray(line.substr(found));
            }
            at = next;
        }
        add_stretch(stretch, text_.size());
        for (; open_.size() > 1; close())
            diagnostics_.error(open_.back().where, fmt::format("this \"{}\" box is never closed", open_.back().name),
                               "end it with a line that has only \":::\"");
        find_secret_callouts(open_.front().children, diagnostics_);
        return std::move(open_.front().children);
    }

private:
    Location place(std::string_view part) const {
        return where_.narrowed(text_, static_cast<std::size_t>(part.data() - text_.data()), part.size());
    }

    void add_stretch(std::size_t from, std::size_t to) {
        parse_commonmark(text_.substr(from, to - from), text_, where_, open_.back().children, diagnostics_);
    }

    void refuse_stray(std::string_view part) {
        diagnostics_.error(place(part), "a \":::\" must start a line of its own",
                           "a box holds whole paragraphs, lists or tables");
    }

    void read_marker(std::string_view line) {
        const bool is_fence = line.starts_with(fence);
        const auto rest = without(line, ": \t");
        if (rest.find(fence) != npos) return refuse_stray(rest.substr(rest.find(fence)));
        if (rest.empty()) {
            if (is_fence && open_.size() > 1) return close();
            return diagnostics_.error(place(line), is_fence ? "this closes no box" : "a fence needs three colons",
                                      R"(a box starts with a line such as "::: secret", and ends with ":::")");
        }
        const auto name = rest.substr(0, rest.find_first_of(" \t"));
        Block block{is_fence ? Block::Kind::box : Block::Kind::insert, place(rest)};
        block.name = without(name, "{.}:");
        if (const auto more = trim(rest.substr(name.size())); !more.empty()) block.text = parse_markup(more);
        if (is_fence) return open(std::move(block));
        open_.back().children.push_back(std::move(block));
    }

    void open(Block box) {
        if (open_.size() > limits::nesting)
            fail(box.where, fmt::format("boxes are nested more than {} deep here", limits::nesting));
        // "::: sidebar secret" would otherwise print for all, under the title "secret".
        if (fold(box.name) != secret_word && fold(without(box.plain_text(), "{.}()[] ")) == secret_word)
            diagnostics_.error(box.where, fmt::format("this makes a \"{}\" box, which is not secret", box.name),
                               "put it inside a \"::: secret\" box, or give it another title");
        const auto is_plain_secret = [](const Block& block) { return fold(block.name) == secret_word; };
        const auto outer = std::find_if(open_.begin(), open_.end(), is_plain_secret);
        if (is_plain_secret(box) && outer != open_.end())
            diagnostics_.add({box.where,
                              "this secret starts inside another",
                              "end the first with a line that has only \":::\"",
                              {{outer->where, "the first starts here"}}});
        open_.push_back(std::move(box));
    }

    void close() {
        auto box = std::move(open_.back());
        open_.pop_back();
        if (box.is_secret() && box.children.empty())
            diagnostics_.error(box.where, "this secret is empty",
                               "its text goes on the lines before the closing \":::\"");
        open_.back().children.push_back(std::move(box));
    }

    std::string_view text_;
    const Location& where_;
    Diagnostics& diagnostics_;
    /// The whole text, and then each box that is open.
    Blocks open_{1};
};

}  // namespace

std::string Block::plain_text() const {
    std::string plain;
    for (const auto& run : text) plain += run.text;
    return plain;
}

bool Block::is_secret() const { return kind == Kind::box && (is_secret_title(name) || is_secret_title(plain_text())); }

Blocks parse_markdown(std::string_view text, const Location& where, Diagnostics& diagnostics) {
    return FenceReader(text, where, diagnostics).read();
}

std::size_t front_matter_length(std::string_view text) {
    const auto opening = first_line(text);
    if (trim(opening) != "---" || opening.size() == text.size()) return 0;
    // A rule with prose under it has no key on its next line.
    const auto second = first_line(text.substr(opening.size() + 1));
    if (second.find(':') == npos || second.starts_with(':')) return 0;
    for (auto at = opening.size() + 1; at < text.size();) {
        const auto line = first_line(text.substr(at));
        at += line.size() + 1;
        if (trim(line) == "---") return std::min(at, text.size());
    }
    return 0;
}

}  // namespace muster
