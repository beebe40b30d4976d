// md4c's events into blocks.
#include <md4c.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/format.hpp"
#include "base/limits.hpp"
#include "data/markdown/markdown.hpp"
#include "data/markdown/prepared_markdown.hpp"
#include "data/markdown/secret_marks.hpp"
#include "data/markdown/typography.hpp"

namespace muster {
namespace {

using Kind = Block::Kind;

std::size_t count_cells(std::string_view line) {
    line = trim(line.substr(std::min(line.find_first_not_of("> "), line.size())));
    std::size_t cells = 1;
    bool in_code = false;
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        if (line[i] == '`') in_code = !in_code;
        if (line[i] == '|' && line[i - 1] != '\\' && !in_code) ++cells;
    }
    return cells;
}

/// Markdown renumbers a list, but one that was typed 1, 3, 6 is a table for a die.
void keep_typed_numbers(Blocks& items) {
    std::vector<int> typed;
    for (const auto& item : items) {
        if (!item.name.ends_with('.') || !item.where.has_line()) return;
        auto line = item.where.line_text();
        line.remove_prefix(std::min(line.find_first_not_of("> \t"), line.size()));
        if (std::from_chars(line.data(), line.data() + line.size(), typed.emplace_back()).ec != std::errc()) return;
    }
    if (std::adjacent_find(typed.begin(), typed.end(), std::greater_equal<>()) != typed.end()) return;
    for (std::size_t i = 0; i < items.size(); ++i) items[i].name = fmt::format("{}.", typed[i]);
}

class Reader {
public:
    Reader(std::string_view stretch, std::string_view text, const Location& where, Blocks& blocks,
           Diagnostics& diagnostics)
        : stretch_(stretch), text_(text), where_(where), blocks_(blocks), diagnostics_(diagnostics), latest_(where) {}

    void read() {
        const auto stretch = stretch_.text();
        static constexpr MD_PARSER parser{0,
                                          MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_PERMISSIVEATXHEADERS,
                                          relay<&Reader::enter_block>,
                                          relay<&Reader::leave_block>,
                                          relay<&Reader::enter_span>,
                                          relay<&Reader::leave_span>,
                                          relay<&Reader::take_text>};
        const int status = md_parse(stretch.data(), static_cast<MD_SIZE>(stretch.size()), &parser, this);
        if (thrown_) std::rethrow_exception(thrown_);
        // Any text is Markdown, so md4c can fail only for want of memory.
        if (status != 0) throw std::bad_alloc();
    }

private:
    /// An exception may not pass through md4c, which is C.
    template <class... Arguments>
    int guarded(void (Reader::*handle)(Arguments...), Arguments... arguments) noexcept {
        try {
            if (!thrown_) (this->*handle)(arguments...);
        } catch (...) {
            thrown_ = std::current_exception();
        }
        return thrown_ ? -1 : 0;
    }
    template <auto handle, class Type>
    static int relay(Type type, void* detail, void* self) {
        return static_cast<Reader*>(self)->guarded(handle, type, detail);
    }
    template <auto handle>
    static int relay(MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* self) {
        return static_cast<Reader*>(self)->guarded(handle, type, std::string_view(start, size));
    }

    Blocks& siblings() { return open_.empty() ? blocks_ : open_.back().children; }
    bool is_in(Kind kind) const { return !open_.empty() && open_.back().kind == kind; }

    Block& open(Kind kind) {
        if (open_.size() > limits::nesting)
            fail(latest_, fmt::format("lists and quotations are nested more than {} deep here", limits::nesting));
        if (++count_ > limits::boxes)
            fail(latest_, fmt::format("this text has more than the limit of {} blocks", limits::boxes));
        return open_.emplace_back(Block{kind});
    }

    void close() {
        auto block = std::move(open_.back());
        open_.pop_back();
        if (!block.where.source()) block.where = latest_;
        if (block.kind != Kind::code) refuse_printed_comment(block);
        if (block.kind != Kind::code) curl_quotes(block.text);
        if (block.kind == Kind::list) keep_typed_numbers(block.children);
        if (block.kind != Kind::paragraph || !block.text.empty()) siblings().push_back(std::move(block));
    }

    void refuse_printed_comment(const Block& block) {
        for (const auto& run : block.text) {
            const auto has = [&](std::string_view mark) { return !run.code && run.text.find(mark) != npos; };
            if (has("<!-") || has("<!–") || has("<!—") || has("%% ") ||
                (!run.code && run.text.find("%%") != npos && run.text.find("%%") < run.text.rfind("%%")))
                diagnostics_.error(block.where, "this looks like a comment, but it would be printed",
                                   "write <!-- and -->; a comment of several paragraphs must start a line");
        }
    }

    /// md4c announces no paragraph in a cell or a tight list, so each is opened by its first text.
    void end_paragraph() {
        if (is_in(Kind::paragraph)) close();
    }

    void enter_block(MD_BLOCKTYPE type, void* detail) {
        end_paragraph();
        switch (type) {
            case MD_BLOCK_QUOTE: open(Kind::quote); break;
            case MD_BLOCK_UL: open(Kind::list).level = -1; break;
            case MD_BLOCK_OL:
                open(Kind::list).level = static_cast<int>(static_cast<MD_BLOCK_OL_DETAIL*>(detail)->start);
                break;
            case MD_BLOCK_LI: open_item(*static_cast<MD_BLOCK_LI_DETAIL*>(detail)); break;
            case MD_BLOCK_HR: open(Kind::rule); break;
            case MD_BLOCK_H:
                open(Kind::heading).level = static_cast<int>(static_cast<MD_BLOCK_H_DETAIL*>(detail)->level);
                break;
            case MD_BLOCK_CODE: open(Kind::code); break;
            case MD_BLOCK_TABLE: open(Kind::table); break;
            case MD_BLOCK_TR: open(Kind::row); break;
            case MD_BLOCK_TH:
            case MD_BLOCK_TD: {
                const auto align = static_cast<MD_BLOCK_TD_DETAIL*>(detail)->align;
                open(Kind::cell).name = align == MD_ALIGN_CENTER ? "centre" : align == MD_ALIGN_RIGHT ? "right" : "";
                break;
            }
            default: break;
        }
    }

    /// While a list is open, its level is the number of its next item, or negative if it has bullets.
    void open_item(const MD_BLOCK_LI_DETAIL& detail) {
        auto& next = open_.back().level;
        auto marker = next < 0 ? "" : fmt::format("{}.", next++);
        if (detail.is_task) marker = detail.task_mark == ' ' ? "☐" : "☑";
        open(Kind::item).name = std::move(marker);
    }

    void leave_block(MD_BLOCKTYPE type, void* /*detail*/) {
        if (type == MD_BLOCK_HTML) end_html();
        end_paragraph();
        if (type == MD_BLOCK_TR) check_row(open_.back());
        if (type != MD_BLOCK_DOC && type != MD_BLOCK_P && type != MD_BLOCK_HTML && type != MD_BLOCK_THEAD &&
            type != MD_BLOCK_TBODY)
            close();
    }

    /// md4c drops the cells that a row has too many of.
    void check_row(const Block& row) {
        if (!row.where.source()) return;
        const auto start = text_.rfind('\n', latest_offset_) + 1;
        if (const auto cells = count_cells(text_.substr(start, text_.find('\n', start) - start));
            cells > row.children.size())
            diagnostics_.error(
                row.where,
                fmt::format("this row has {} cells, and the table has {} columns", cells, row.children.size()),
                "write \\| for a bar that is part of a cell");
    }

    void enter_span(MD_SPANTYPE type, void* detail) {
        change_emphasis(type, 1);
        if (type == MD_SPAN_A) link_text_ = {};
        if (type != MD_SPAN_IMG) return;
        end_paragraph();
        const auto& source = static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src;
        const std::string_view file(source.text, source.size);
        auto& picture = open(Kind::picture);
        picture.name = replace_all(file, "%20", " ");
        locate(file);
    }

    void leave_span(MD_SPANTYPE type, void* detail) {
        change_emphasis(type, -1);
        if (type == MD_SPAN_IMG) close();
        if (type != MD_SPAN_A) return;
        // On paper, an address is of use only if it can be read.
        const auto& link = static_cast<MD_SPAN_A_DETAIL*>(detail)->href;
        if (const std::string_view address(link.text, link.size); address.find("://") != npos && address != link_text_)
            add(fmt::format(" ({})", address));
    }

    void change_emphasis(MD_SPANTYPE type, int by) {
        if (type == MD_SPAN_STRONG) bold_ += by;
        if (type == MD_SPAN_EM) italic_ += by;
    }

    void take_text(MD_TEXTTYPE type, std::string_view text) {
        switch (type) {
            case MD_TEXT_NULLCHAR: return;
            case MD_TEXT_BR:
            case MD_TEXT_SOFTBR: return end_line(type == MD_TEXT_BR ? "\n" : " ");
            case MD_TEXT_ENTITY: return add(entity_text(text));
            case MD_TEXT_HTML:
                if (html_.empty()) html_start_ = text;
                html_ += stretch_.as_typed(text);
                if (html_.starts_with("<!--") ? html_.ends_with("-->") : html_.ends_with('>')) end_html();
                return;
            default:
                if (std::exchange(after_line_, false) &&
                    (text.starts_with("::") || (bold_ > 0 && is_secret_title(text))))
                    end_paragraph();
                add(type == MD_TEXT_CODE ? stretch_.as_typed(text) : text, type == MD_TEXT_CODE);
                link_text_ = text;
                locate(text);
        }
    }

    /// A callout's first line is its title, and a line that places something or starts a secret stands apart.
    void end_line(std::string_view join) {
        const auto start = is_in(Kind::paragraph) ? std::string_view(open_.back().text.front().text) : "";
        if (start.starts_with("[!") || start.starts_with("::")) return end_paragraph();
        after_line_ = true;
        add(join);
    }

    /// Comments are left out and <br> ends a line. Any other tag prints as it was typed.
    void end_html() {
        auto html = std::exchange(html_, {});
        for (auto start = html.find("<!--"); start != npos; start = html.find("<!--", start)) {
            const auto end = html.find("-->", start);
            if (end == npos || html.find("<!--", start + 1) < end)
                fail(place(html_start_), "this comment is never closed",
                     "end it with -->, before the next line that starts with \"::\"");
            html.erase(start, end + 3 - start);
        }
        const auto tag = lower_case(replace_all(trim(html), " ", ""));
        if (tag.empty()) return;
        if (tag == "<br>" || tag == "<br/>") return add("\n");
        const auto line = stretch_.original_of(html_start_) ? first_line_at(stretch_.original_of(html_start_)) : "";
        if (is_secret_html(html) || (tag.starts_with("<summary") && is_secret_html(line)))
            fail(place(html_start_), "a tag cannot mark a secret",
                 "put it between the lines \"::: secret\" and \":::\"");
        diagnostics_.warn(place(html_start_), "HTML is not obeyed, and prints as it was typed");
        add(replace_all(html, "\n", " "));
        locate(html_start_);
    }

    void add(std::string_view text, bool code = false) {
        if (!is_in(Kind::paragraph) && !is_in(Kind::heading) && !is_in(Kind::code) && !is_in(Kind::picture)) {
            if (trim(text).empty()) return;
            open(Kind::paragraph);
        }
        auto& runs = open_.back().text;
        if (runs.empty() || runs.back().bold != (bold_ > 0) || runs.back().italic != (italic_ > 0) ||
            runs.back().code != code)
            runs.push_back({"", bold_ > 0, italic_ > 0, code});
        runs.back().text += text;
    }

    std::string_view first_line_at(const char* start) const {
        const auto rest = text_.substr(static_cast<std::size_t>(start - text_.data()));
        return rest.substr(0, rest.find('\n'));
    }

    Location place(std::string_view part) const {
        const char* start = stretch_.original_of(part);
        return start ? where_.narrowed(text_, static_cast<std::size_t>(start - text_.data()), part.size()) : latest_;
    }

    /// A block is where its first text is.
    void locate(std::string_view part) {
        if (open_.empty() || open_.back().where.source() || !stretch_.original_of(part)) return;
        latest_ = place(part);
        latest_offset_ = static_cast<std::size_t>(stretch_.original_of(part) - text_.data());
        for (auto block = open_.rbegin(); block != open_.rend() && !block->where.source(); ++block)
            block->where = latest_;
    }

    PreparedMarkdown stretch_;
    std::string_view text_;
    const Location& where_;
    Blocks& blocks_;
    Diagnostics& diagnostics_;
    /// Where the latest block starts, in its file and in the text.
    Location latest_;
    std::size_t latest_offset_ = 0;
    Blocks open_;
    std::size_t count_ = 0;
    int bold_ = 0, italic_ = 0;
    bool after_line_ = false;
    std::string html_;
    std::string_view html_start_;
    std::string_view link_text_;
    std::exception_ptr thrown_;
};

}  // namespace

void parse_commonmark(std::string_view stretch, std::string_view text, const Location& where, Blocks& blocks,
                      Diagnostics& diagnostics) {
    Reader(stretch, text, where, blocks, diagnostics).read();
}

}  // namespace muster
