// Gathering the spans of one paragraph.
#pragma once
#include "data/markdown/markup.hpp"
#include "templating/element.hpp"

namespace muster {

class TextRun {
public:
    TextRun(Builder& builder, const Location& where) : builder_(builder), where_(where) {}

    void add_text(std::string text, const TextLook& look);
    /// Bold and italic as marked, and an icon for each :name: that the theme has.
    void add_marked(std::span<const MarkedText> runs, const TextLook& look);
    /// Art at its natural size, to be drawn one em tall.
    void add_art(const Item& art, Size natural, const TextLook& look);

    /// The paragraph, laid out as `look` says. It has no box style yet.
    BoxPtr take_box(const TextLook& look);

private:
    Builder& builder_;
    const Location& where_;
    std::vector<Span> spans_;
    std::vector<std::pair<std::size_t, std::shared_ptr<const Frame>>> objects_;
};

/// An icon as art and its natural size, in its own colour or else in `colour`.
std::pair<Item, Size> art_of(const Icon& icon, Colour colour, Builder& builder);

}  // namespace muster
