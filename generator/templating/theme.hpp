// The named things that a template draws on: colours, styles, icons, parts and formulas.
#pragma once
#include <unordered_map>

#include "expr/repetition.hpp"
#include "templating/look.hpp"

namespace muster {

class Element;

/// Vector art, or else the name of a picture.
struct Icon {
    std::shared_ptr<const Outline> outline;
    Size view;
    /// If it has a colour of its own, instead of the text's.
    std::optional<Colour> colour;
    Node image;
};

/// Definitions are gathered from several files, the later replacing the earlier, and each is read when first needed.
struct Theme {
    /// Takes a file's `colours`, `styles`, `icons`, `parts` and `formulas`.
    void add_definitions(Keys& file);

    /// A name, "#rrggbb" or "none"; "accent 20%" for a tint; "on accent" for black or white, whichever reads on it.
    Colour colour(std::string_view value) const;
    const Settings& read_style(Symbol name, const Location& named_at);
    /// Reads the styles that no constant name has asked for, so that `style` finds them.
    void read_other_styles();
    const Settings& style(Symbol name) const;
    bool has_style(Symbol name) const { return styles_.contains(name); }
    const Element& read_part(Symbol name, const Location& named_at);
    /// Null if there is none of that name.
    const Icon* icon(Symbol name) const;
    Strings icon_names() const;

    /// Parse expressions, noting which of the page's names they use.
    Expression text(const Node& node) { return noted(Expression::interpolated(node)); }
    Expression expression(const Node& node) { return noted(Expression(node)); }
    Repetition repetition(Keys& keys);
    Expression noted(Expression expression);

    Diagnostics* diagnostics = nullptr;
    /// Gives the files of further icons, nearest first. Few documents need them, so they are read on the first miss.
    mutable std::function<std::vector<Node>()> more_icons;
    bool mono = false;
    Formulas formulas;
    /// Whether anything asks for `contents`, which takes a second pass of layout.
    bool uses_contents = false;

private:
    template <class Read>
    struct Definition {
        Node source;
        mutable Read read;
        bool reading = false;
    };
    template <class Read>
    using Definitions = std::unordered_map<Symbol, Definition<Read>>;
    template <class Read, class Reader>
    static const Read& read_once(Definitions<Read>& definitions, std::string_view what, Symbol name,
                                 const Location& named_at, Reader reader);
    Colour named_colour(std::string_view value, int depth) const;

    std::unordered_map<Symbol, Node> colours_;
    Definitions<std::optional<Settings>> styles_;
    Definitions<std::shared_ptr<const Element>> parts_;
    mutable Definitions<std::optional<Icon>> icons_;
};

}  // namespace muster
