#include "templating/prose_setter.hpp"

#include <algorithm>
#include <cmath>

#include "base/format.hpp"
#include "base/temporarily.hpp"
#include "layout/flow/list_item.hpp"
#include "layout/flow/table.hpp"
#include "templating/press.hpp"
#include "templating/text_run.hpp"

namespace muster {
namespace {

using Kind = Block::Kind;

/// A block's look before any style: half a line from the next.
Look spaced(const TextLook& text) {
    Look look{text};
    look.box.below = text.size / 2;
    return look;
}

/// For text that is too short or too narrow to justify.
TextLook ragged(TextLook text) {
    if (text.align == Align::justify) text.align = Align::start;
    text.hyphenator = nullptr;
    text.indent = 0;
    return text;
}

/// Columns of short cells are as wide as they need, and the wordy ones share the rest.
std::vector<Extent> widths_by_text(const Block& table) {
    constexpr std::size_t wordy = 22;
    std::vector<std::size_t> longest(table.children.front().children.size());
    for (const auto& row : table.children) {
        for (std::size_t i = 0; i < std::min(longest.size(), row.children.size()); ++i) {
            for (const auto& block : row.children[i].children)
                longest[i] = std::max(longest[i], count_characters(block.plain_text()));
        }
    }
    const bool any_wordy = *std::max_element(longest.begin(), longest.end()) >= wordy;
    std::vector<Extent> widths;
    widths.reserve(longest.size());
    for (const auto count : longest) {
        const auto letters = static_cast<float>(count);
        const auto unit = any_wordy && count < wordy ? Extent::Unit::content : Extent::Unit::share;
        widths.push_back({any_wordy ? std::sqrt(letters) : letters + 3, unit});
    }
    return widths;
}

template <class Rule>
const Rule& rule_for(const Block& block, const std::vector<Rule>& rules, std::string_view what) {
    Strings known;
    for (const auto name : {Symbol(block.name), block.is_secret() ? symbol<"secret">() : Symbol()}) {
        for (const auto& rule : rules) {
            if (rule.name == name) return rule;
        }
    }
    for (const auto& rule : rules) known.push_back(rule.name.text());
    fail(block.where, fmt::format("unknown {} \"{}\"", what, block.name),
         known.empty() ? "this template has none" : suggest(block.name, known));
}

Value subject_of(const Block& insert, const Value& subjects) {
    Map named = subjects.is_map() ? subjects.map() : Map();
    for (const auto& item : subjects.is_list() ? subjects.list() : List()) named.add(item["name"].name(), item);
    const auto wanted = insert.plain_text();
    if (const auto* found = named.find(Symbol(wanted))) return *found;
    const auto known = spellings(named.keys());
    if (wanted.empty()) fail(insert.where, fmt::format("this does not say which {}", insert.name), suggest("", known));
    auto hint = suggest(wanted, known);
    if (!hint.empty()) hint += hint.ends_with('?') ? " If not, " : "; ";
    fail(insert.where, fmt::format("there is no {} named \"{}\" to place here", insert.name, wanted),
         hint + "a secret one can be placed only inside a secret box");
}

}  // namespace

void ProseRules::inspect(Inspection& inspection) const {
    constexpr std::string_view styles =
        "paragraph next-paragraph heading subheading heading-1 heading-2 heading-3 heading-4 heading-5 heading-6 list "
        "list-item list-marker quote code code-block picture caption divider table prose-table table-head cell "
        "box-title";
    for (const auto name : split(styles, " ")) {
        if (const Symbol style(name); inspection.theme.has_style(style))
            inspection.theme.style(style).inspect(inspection);
    }
    for (const auto& box : boxes) {
        inspection.names.check(box.title);
        box.settings.inspect(inspection);
    }
    for (const auto& insert : inserts) {
        auto inside = inspection;
        if (insert.subjects) inside.names.declare(insert.name, item_specimen(inside.names.check(insert.subjects)));
        insert.body.inspect(inside);
    }
}

void ProseSetter::set(const Blocks& blocks, const TextLook& text, const Sink& sink) {
    bool follows_paragraph = false;
    Boxes made;
    const Sink keep = [&](BoxPtr box) { made.push_back(std::move(box)); };
    for (const auto& block : blocks) {
        // A fault in one block does not hide the next one's, but a fault in the sink, such as too many pages, ends all.
        builder_.press.diagnostics.attempt([&] { set_block(block, text, follows_paragraph, keep); });
        for (auto& box : made) sink(std::move(box));
        made.clear();
        follows_paragraph = block.kind == Kind::paragraph;
    }
}

void ProseSetter::set_block(const Block& block, const TextLook& text, bool follows_paragraph, const Sink& sink) {
    switch (block.kind) {
        case Kind::heading: sink(heading(block, text)); return set(block.children, text, sink);
        case Kind::code: return sink(code(block, text));
        case Kind::picture: return sink(picture(block, text));
        case Kind::list: return sink(list(block, text));
        case Kind::table: return sink(table(block, text));
        case Kind::box: return sink(box(block, text));
        case Kind::insert: return insert(block, text, sink);
        case Kind::quote: {
            auto look = spaced(text);
            look.box.padding.left = text.size;
            return sink(column(block, styled(look, {symbol<"quote">()})));
        }
        case Kind::rule: {
            auto look = spaced(text);
            look.box.edit_extra().border_top = {0.5F, text.colour};
            return sink(column(block, styled(look, {symbol<"divider">()})));
        }
        default:
            return sink(paragraph(
                block, styled(spaced(text),
                              {symbol<"paragraph">(), follows_paragraph ? symbol<"next-paragraph">() : Symbol()})));
    }
}

Look ProseSetter::styled(Look look, std::initializer_list<Symbol> styles) const {
    const auto& theme = builder_.theme;
    for (const auto style : styles) {
        if (theme.has_style(style)) theme.style(style).apply(look, builder_.scope, theme);
    }
    if (theme.mono) look.spare_ink();
    return look;
}

BoxPtr ProseSetter::finish(BoxPtr box, Look look, const Block& block) {
    return builder_.finish(std::move(box), look, origin_ ? *origin_ : block.where);
}

std::vector<MarkedText> ProseSetter::worked_out(const Block& block) const {
    auto runs = block.text;
    for (auto& run : runs) {
        if (has_expressions_ && !run.code && run.text.find("$(") != std::string::npos)
            run.text = Expression::interpolated(Node::scalar(run.text, block.where)).typeset(builder_.scope);
    }
    return runs;
}

BoxPtr ProseSetter::text_box(std::span<const MarkedText> runs, Look look, const Block& block) {
    TextRun run(builder_, block.where);
    run.add_marked(runs, look.text);
    auto made = run.take_box(look.text);
    return finish(std::move(made), std::move(look), block);
}

BoxPtr ProseSetter::paragraph(const Block& block, Look look) {
    const auto has_expression = [](const MarkedText& run) { return run.text.find("$(") != std::string::npos; };
    if (std::any_of(block.text.begin(), block.text.end(), has_expression))
        return text_box(worked_out(block), std::move(look), block);
    return text_box(block.text, std::move(look), block);
}

BoxPtr ProseSetter::column(const Block& block, Look look, BoxPtr first) {
    auto made = std::make_unique<ColumnBox>();
    if (first) made->add(std::move(first));
    set(block.children, look.text, [&](BoxPtr child) { made->add(std::move(child)); });
    return finish(std::move(made), std::move(look), block);
}

BoxPtr ProseSetter::heading(const Block& block, const TextLook& text) {
    const auto runs = worked_out(block);
    Look look{ragged(text)};
    look.box.keep_together = look.box.keep_with_next = true;
    look.box.edit_extra().landmark = {replace_all(Block{.text = runs}.plain_text(), "\n", " "), block.level};
    look = styled(look, {block.level < 3 ? symbol<"heading">() : symbol<"subheading">(),
                         Symbol(fmt::format("heading-{}", block.level))});
    return text_box(runs, std::move(look), block);
}

BoxPtr ProseSetter::code(const Block& block, const TextLook& text) {
    // Line filling would run the spaces together.
    const auto lines = replace_all(replace_all("\n" + block.plain_text(), "  ", "\u00A0\u00A0"), "\n ", "\n\u00A0");
    const MarkedText run{.text = lines.substr(1), .code = true};
    return text_box({&run, 1}, styled(spaced(ragged(text)), {symbol<"code-block">()}), block);
}

BoxPtr ProseSetter::picture(const Block& block, const TextLook& text) {
    auto art = std::make_unique<ArtBox>();
    std::tie(art->art, art->natural) = art_of({.image = Node::scalar(block.name, block.where)}, {}, builder_);
    // A tall picture leaves room on its page for a heading and a caption.
    constexpr double most_of_page = 0.75;
    if (const auto room = builder_.scope.record->field(symbol<"height">(), builder_.scope)) {
        const double scale = std::min(most_of_page * room->number().to_double() / art->natural.height, 1.0);
        art->art = scaled(art->art, scale);
        art->natural = {art->natural.width * scale, art->natural.height * scale};
    }
    Look art_look{text};
    art_look.box.width = {0, Extent::Unit::content};
    art_look.box.place = Align::centre;
    auto figure = std::make_unique<ColumnBox>();
    figure->add(finish(std::move(art), styled(art_look, {symbol<"picture">()}), block));
    if (!block.text.empty()) figure->add(paragraph(block, styled({ragged(text)}, {symbol<"caption">()})));
    auto look = spaced(text);
    look.box.above = look.box.below = text.size;
    look.box.keep_together = true;
    return finish(std::move(figure), look, block);
}

BoxPtr ProseSetter::list(const Block& block, const TextLook& text) {
    const auto look = styled(spaced(text), {symbol<"list">()});
    const Temporarily deeper(list_depth_, list_depth_ + 1);
    std::size_t longest_marker = 2;
    for (const auto& item : block.children) longest_marker = std::max(longest_marker, count_characters(item.name));
    const auto item_look = styled({look.text}, {symbol<"list-item">()});
    auto made = std::make_unique<ColumnBox>();
    for (const auto& item : block.children) {
        auto entry = std::make_unique<ListItemBox>();
        const MarkedText marker{!item.name.empty() ? item.name : list_depth_ % 2 == 1 ? "•" : "–"};
        entry->marker = text_box({&marker, 1}, styled({ragged(item_look.text)}, {symbol<"list-marker">()}), item);
        entry->hang = (0.2 + 0.55 * static_cast<double>(longest_marker)) * item_look.text.size;
        set(item.children, item_look.text, [&](BoxPtr child) {
            child->style.below = std::min(child->style.below, item_look.box.below);
            child->style.above = std::min(child->style.above, item_look.box.below);
            entry->body.add(std::move(child));
        });
        made->add(finish(std::move(entry), item_look, item));
    }
    return finish(std::move(made), look, block);
}

BoxPtr ProseSetter::table(const Block& block, const TextLook& text) {
    auto look = styled(spaced(ragged(text)), {symbol<"table">(), symbol<"prose-table">()});
    auto made = std::make_unique<TableBox>();
    const auto& header = block.children.front().children;
    made->columns = rules_.columns.size() == header.size() ? rules_.columns : widths_by_text(block);
    made->row_rule = look.row_rule;
    made->column_rule = look.column_rule;
    // Markdown cannot write a table without a header, only with an empty one.
    const bool has_header =
        std::any_of(header.begin(), header.end(), [](const Block& cell) { return !cell.children.empty(); });
    made->header_rows = has_header ? 1 : 0;
    for (const auto& each : std::span(block.children).subspan(has_header ? 0 : 1))
        made->rows.emplace_back(static_cast<RowBox*>(row(each, look.text, &each == block.children.data()).release()));
    return finish(std::move(made), std::move(look), block);
}

BoxPtr ProseSetter::row(const Block& block, const TextLook& text, bool is_header) {
    auto look = styled({text}, {is_header ? symbol<"table-head">() : Symbol()});
    const auto usual = styled({look.text}, {symbol<"cell">()});
    auto made = std::make_unique<RowBox>();
    for (const auto& cell : block.children) {
        auto cell_look = usual;
        if (!cell.name.empty()) cell_look.text.align = cell.name == "right" ? Align::right : Align::centre;
        const bool is_text = cell.children.size() == 1 && cell.children.front().kind == Kind::paragraph;
        made->add(is_text ? paragraph(cell.children.front(), std::move(cell_look))
                          : column(cell, std::move(cell_look)));
    }
    return finish(std::move(made), std::move(look), block);
}

BoxPtr ProseSetter::box(const Block& block, const TextLook& text) {
    const auto& rule = rule_for(block, rules_.boxes, "sort of box");
    auto look = spaced(text);
    rule.settings.apply(look, builder_.scope, builder_.theme);
    look = styled(look, {});
    auto title = worked_out(block);
    if (rule.title) title.insert(title.begin(), {rule.title.text(builder_.scope) + (title.empty() ? "" : " · ")});
    if (title.empty()) return column(block, look);
    Look title_look{ragged(look.text)};
    title_look.box.keep_with_next = true;
    return column(block, look, text_box(title, styled(title_look, {symbol<"box-title">()}), block));
}

void ProseSetter::insert(const Block& block, const TextLook& text, const Sink& sink) {
    const auto& rule = rule_for(block, rules_.inserts, "thing to place");
    const Scope::Block bindings(builder_.scope);
    if (rule.subjects)
        builder_.scope.bind(rule.name, subject_of(block, rule.subjects.evaluate(builder_.scope)));
    else if (!block.text.empty())
        fail(block.where, fmt::format("\"{}\" takes nothing after it", block.name));
    const auto inherited = ragged(text);
    Into inside(inherited, sink);
    try {
        rule.body.build(builder_, inside);
    } catch (Fault& fault) {
        if (fault.diagnostic.subject.empty()) fault.diagnostic.subject = block.plain_text();
        throw;
    }
}

}  // namespace muster
