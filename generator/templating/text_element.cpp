// `text` and `markup`: a paragraph, or a span inside one.
#include "templating/element_kinds.hpp"
#include "templating/text_run.hpp"

namespace muster {
namespace {

class InParagraph final : public Parent {
public:
    InParagraph(const TextLook& inherited, TextRun& run) : inherited_(inherited), run_(run) {}
    Look start() const override { return {inherited_}; }
    void add(BoxPtr box) override { fail(box->where(), "only text, icons and images can stand inside a paragraph"); }
    TextRun* text_run() const override { return &run_; }

private:
    const TextLook& inherited_;
    TextRun& run_;
};

class TextElement final : public Element {
public:
    TextElement(const Node& content, Theme& theme, bool marked) : marked_(marked) {
        if (content.is_scalar())
            text_ = theme.text(content);
        else
            spans_ = Elements(content, theme);
    }

private:
    void make(Builder& builder, Parent& parent) const override {
        auto look = look_in(builder, parent);
        if (auto* outer = parent.text_run()) return fill(*outer, look.text, builder);
        TextRun run(builder, where);
        fill(run, look.text, builder);
        add_box(run.take_box(look.text), look, builder, parent);
    }

    void fill(TextRun& run, const TextLook& look, Builder& builder) const {
        if (marked_)
            run.add_marked(parse_markup(text_.typeset(builder.scope)), look);
        else
            run.add_text(text_.typeset(builder.scope), look);
        InParagraph inside(look, run);
        spans_.build(builder, inside);
    }

    void inspect_content(Inspection& inside) const override {
        inside.names.check(text_);
        spans_.inspect(inside);
    }

    bool marked_;
    Expression text_;
    Elements spans_;
};

}  // namespace

std::unique_ptr<Element> read_text(const Node& content, Keys& /*keys*/, Theme& theme) {
    return std::make_unique<TextElement>(content, theme, false);
}
std::unique_ptr<Element> read_markup(const Node& content, Keys& /*keys*/, Theme& theme) {
    return std::make_unique<TextElement>(content, theme, true);
}

}  // namespace muster
