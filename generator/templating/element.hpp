// The parsed form of a template's boxes. An element makes none, one or many boxes for the data that it is given.
#pragma once
#include "expr/repetition.hpp"
#include "templating/inspection.hpp"
#include "templating/theme.hpp"

namespace muster {

class Press;
class TextRun;
struct CellLooks;

/// What elements need while they build boxes.
struct Builder {
    Press& press;
    const Theme& theme;
    Scope& scope;
    std::size_t boxes = 0;
    int depth = 0;

    /// Throws at `where` if there is no such font.
    SpanStyle span_style(const TextLook& look, const Location& where) const;
    /// Gives a new box its look and origin, and counts it against the limit.
    BoxPtr finish(BoxPtr box, Look& look, const Location& where);
};

/// What an element is being built into.
class Parent {
public:
    /// The look that the next child starts from.
    virtual Look start() const = 0;
    /// The last word on a child's look, after its own settings.
    virtual void adjust(Look& /*look*/) const {}
    virtual void add(BoxPtr box) = 0;
    /// Whether `add` lays the box out before it returns, so that a box may still build its content meanwhile.
    virtual bool lays_out_at_once() const { return false; }
    /// Set inside a paragraph, where children are spans instead of boxes.
    virtual TextRun* text_run() const { return nullptr; }
    /// Set inside a table, whose rows take their cells' looks from it.
    virtual const CellLooks* cell_looks() const { return nullptr; }

protected:
    ~Parent() = default;
};

/// The usual parent: children inherit its text look and go to `sink`.
template <class Sink>
class Into final : public Parent {
public:
    Into(const TextLook& inherited, Sink sink, bool at_once = false)
        : inherited_(inherited), sink_(std::move(sink)), at_once_(at_once) {}
    Look start() const override { return {inherited_}; }
    void add(BoxPtr box) override { sink_(std::move(box)); }
    bool lays_out_at_once() const override { return at_once_; }

private:
    const TextLook& inherited_;
    Sink sink_;
    bool at_once_;
};

class Element;
using ElementPtr = std::shared_ptr<const Element>;

class Element {
public:
    virtual ~Element() = default;
    void build(Builder& builder, Parent& parent) const;
    void inspect(const Inspection& outside) const;

    Location where;
    Repetition repetition;
    Settings settings;
    /// Built instead, when this one does not appear at all.
    ElementPtr otherwise;

protected:
    virtual void make(Builder& builder, Parent& parent) const = 0;
    virtual void inspect_content(Inspection& inside) const = 0;
    Look look_in(Builder& builder, const Parent& parent) const;
    /// Finishes the box and adds it. Throws if the parent is a paragraph.
    void add_box(BoxPtr box, Look& look, Builder& builder, Parent& parent) const;
};

class Elements {
public:
    Elements() = default;
    /// From a list, or from one element.
    Elements(const Node& node, Theme& theme);
    void build(Builder& builder, Parent& parent) const;
    void inspect(const Inspection& outside) const;
    bool empty() const { return elements_.empty(); }

private:
    std::vector<ElementPtr> elements_;
};

/// Text is a paragraph, a list is a row, and a map is whichever kind of box one of its keys names.
ElementPtr read_element(const Node& node, Theme& theme);
/// One number for a square, or a width and a height.
Size read_view(const Node& node);

}  // namespace muster
