// Blocks of Markdown into boxes, in the theme's named styles. Private to this stage.
#pragma once
#include "data/markdown/markdown.hpp"
#include "templating/element.hpp"

namespace muster {

/// What a `markdown` element allows, besides plain Markdown.
struct ProseRules {
    struct BoxRule {
        Symbol name;
        Expression title;
        Settings settings;
    };
    struct InsertRule {
        Symbol name;
        /// Gives the things that its subject may name, as a map or as a list of maps that each have a name.
        Expression subjects;
        Elements body;
    };
    void inspect(Inspection& inspection) const;

    std::vector<BoxRule> boxes;
    std::vector<InsertRule> inserts;
    /// The widths of a table's columns. If there are too few, they follow the text.
    std::vector<Extent> columns;
};

class ProseSetter {
public:
    using Sink = std::function<void(BoxPtr)>;
    /// Boxes take their origin from their blocks, unless `origin` is given because the blocks will not outlive them.
    ProseSetter(const ProseRules& rules, Builder& builder, bool has_expressions, const Location* origin)
        : rules_(rules), builder_(builder), has_expressions_(has_expressions), origin_(origin) {}

    /// Each block's box goes to the sink as soon as it is made.
    void set(const Blocks& blocks, const TextLook& text, const Sink& sink);

private:
    /// Applies those of the named styles that the theme has.
    Look styled(Look look, std::initializer_list<Symbol> styles) const;
    BoxPtr finish(BoxPtr box, Look look, const Block& block);
    std::vector<MarkedText> worked_out(const Block& block) const;
    BoxPtr text_box(std::span<const MarkedText> runs, Look look, const Block& block);
    BoxPtr paragraph(const Block& block, Look look);
    BoxPtr column(const Block& block, Look look, BoxPtr first = nullptr);

    void set_block(const Block& block, const TextLook& text, bool follows_paragraph, const Sink& sink);
    BoxPtr heading(const Block& block, const TextLook& text);
    BoxPtr code(const Block& block, const TextLook& text);
    BoxPtr picture(const Block& block, const TextLook& text);
    BoxPtr list(const Block& block, const TextLook& text);
    BoxPtr table(const Block& block, const TextLook& text);
    BoxPtr row(const Block& block, const TextLook& text, bool is_header);
    BoxPtr box(const Block& block, const TextLook& text);
    void insert(const Block& block, const TextLook& text, const Sink& sink);

    const ProseRules& rules_;
    Builder& builder_;
    bool has_expressions_;
    const Location* origin_;
    int list_depth_ = 0;
};

}  // namespace muster
