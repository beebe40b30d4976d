// `markdown`, with its `boxes`, `inserts` and `columns`. It passes its parent one box for each block.
#include "templating/element_kinds.hpp"
#include "templating/press.hpp"
#include "templating/properties.hpp"
#include "templating/prose.hpp"
#include "templating/prose_setter.hpp"

namespace muster {
namespace {

class MarkdownElement final : public Element {
public:
    MarkdownElement(const Node& content, Keys& keys, Theme& theme) : source_(theme.text(content)) {
        keys.each_entry("boxes", [&](const NodeEntry& entry) {
            Keys inner(entry.value, "a sort of box", *theme.diagnostics);
            const auto& title = inner["title"];
            rules_.boxes.push_back(
                {entry.name, title ? theme.text(title) : Expression(), Settings(inner, entry.value, theme)});
            inner.finish();
        });
        keys.each_entry("inserts", [&](const NodeEntry& entry) {
            Keys inner(entry.value, "an insert", *theme.diagnostics);
            ProseRules::InsertRule rule{entry.name, theme.expression(inner["one-of"])};
            inner.required("body", [&](const Node& body) { rule.body = Elements(body, theme); });
            inner.finish();
            rules_.inserts.push_back(std::move(rule));
        });
        keys.each_item("columns", [&](const Node& width) {
            rules_.columns.push_back(width.blame([&] { return parse_extent(width.text()); }));
        });
    }

private:
    void make(Builder& builder, Parent& parent) const override {
        const auto look = look_in(builder, parent);
        const auto source = source_.evaluate(builder.scope);
        const auto sink = [&](BoxPtr box) { parent.add(std::move(box)); };
        if (const auto* prose = dynamic_cast<const Prose*>(source.record()))
            return ProseSetter(rules_, builder, prose->has_expressions, nullptr).set(prose->blocks, look.text, sink);
        const auto blocks = parse_markdown(source.text(), source_.where(), builder.press.diagnostics);
        ProseSetter(rules_, builder, false, &where).set(blocks, look.text, sink);
    }

    void inspect_content(Inspection& inside) const override {
        const auto source = inside.names.check(source_);
        rules_.inspect(inside);
        const auto* prose = dynamic_cast<const Prose*>(source.record());
        if (!prose || !prose->has_expressions) return;
        each_block(prose->blocks, [&](const Block& block) {
            for (const auto& run : block.text) {
                if (!run.code && run.text.find("$(") != npos)
                    inside.press.diagnostics.attempt(
                        [&] { inside.names.check(Expression::interpolated(Node::scalar(run.text, block.where))); });
            }
        });
    }

    Expression source_;
    ProseRules rules_;
};

}  // namespace

std::unique_ptr<Element> read_markdown(const Node& content, Keys& keys, Theme& theme) {
    return std::make_unique<MarkdownElement>(content, keys, theme);
}

}  // namespace muster
