#include "templating/element.hpp"

#include "base/format.hpp"
#include "base/temporarily.hpp"
#include "templating/element_kinds.hpp"
#include "templating/press.hpp"

namespace muster {

SpanStyle Builder::span_style(const TextLook& look, const Location& where) const {
    auto& face = *blame(where, [&] { return &press.fonts.face(look.font); });
    if (!face.compromise().empty())
        press.diagnostics.warn({}, face.compromise(), "add that style's file to the fonts/ folder");
    return {&face, look.size, look.least_size, look.colour, look.rise};
}

BoxPtr Builder::finish(BoxPtr box, Look& look, const Location& where) {
    if (++boxes > limits::boxes)
        fail(where, fmt::format("this document has more than the limit of {} boxes", limits::boxes));
    box->style = std::move(look.box);
    box->origin = &where;
    return box;
}

namespace {

/// A fault that is met in the loop's turn for something that has a name is about that thing.
void name_subject(const Repetition& repetition, const Scope& scope, Diagnostic& fault) {
    const auto* item = repetition.each && fault.subject.empty() ? scope.bound(repetition.each->variable) : nullptr;
    if (item && item->is_map() && (*item)["name"].is_text()) fault.subject = (*item)["name"].text();
}

}  // namespace

void Element::build(Builder& builder, Parent& parent) const {
    const Temporarily deeper(builder.depth, builder.depth + 1);
    if (builder.depth > 2 * limits::nesting)
        fail(where, fmt::format("boxes are nested more than {} deep here", 2 * limits::nesting));
    blame(where, [&] {
        builder.scope.spend(1);
        const bool appears = repetition.run(builder.scope, [&] {
            try {
                make(builder, parent);
            } catch (Fault& fault) {
                name_subject(repetition, builder.scope, fault.diagnostic);
                throw;
            }
        });
        if (!appears && otherwise) otherwise->build(builder, parent);
    });
}

void Element::inspect(const Inspection& outside) const {
    if (--outside.elements_left < 0) return;
    auto inside = outside;
    inside.names = repetition.checked(outside.names);
    settings.inspect(inside);
    inspect_content(inside);
    if (otherwise) otherwise->inspect(outside);
}

void Elements::inspect(const Inspection& outside) const {
    for (const auto& element : elements_) element->inspect(outside);
}

Look Element::look_in(Builder& builder, const Parent& parent) const {
    auto look = parent.start();
    settings.apply(look, builder.scope, builder.theme);
    parent.adjust(look);
    if (builder.theme.mono) look.spare_ink();
    return look;
}

void Element::add_box(BoxPtr box, Look& look, Builder& builder, Parent& parent) const {
    parent.add(builder.finish(std::move(box), look, where));
}

Elements::Elements(const Node& node, Theme& theme) {
    for (const auto& item : node.items())
        theme.diagnostics->attempt([&] { elements_.push_back(read_element(item, theme)); });
}

void Elements::build(Builder& builder, Parent& parent) const {
    for (const auto& element : elements_) element->build(builder, parent);
}

ElementPtr read_element(const Node& node, Theme& theme) {
    const auto map = node.is_map() ? node : Node();
    Keys keys(map, "a box", *theme.diagnostics);
    std::unique_ptr<Element> element;
    for (const auto& kind : element_kinds()) {
        const auto& content = keys[kind.key];
        if (!content.where().source()) continue;
        if (element)
            content.fail(fmt::format("this box is of another kind already, so it cannot also be \"{}\"", kind.key),
                         "start a new box with a dash");
        element = kind.read(content, keys, theme);
    }
    if (!element)
        element = (node.is_list()     ? read_row
                   : node.is_scalar() ? read_text
                                      : read_column)(node.is_map() ? Node() : node, keys, theme);
    element->where = node.where();
    element->repetition = theme.repetition(keys);
    element->settings = Settings(keys, map, theme);
    keys.optional("otherwise", [&](const Node& other) { element->otherwise = read_element(other, theme); });
    keys.finish();
    return element;
}

Size read_view(const Node& node) {
    const auto sides = node.items();
    if (sides.empty() || sides.size() > 2 || sides.front().number() <= 0 || sides.back().number() <= 0)
        node.fail("a view is one number for a square, or [width, height]");
    return {sides.front().number().to_double(), sides.back().number().to_double()};
}

}  // namespace muster
