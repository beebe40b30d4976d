// `image`, `icon` and `path`.
#include <utility>

#include "base/format.hpp"
#include "layout/flow/column.hpp"
#include "templating/element_kinds.hpp"
#include "templating/press.hpp"
#include "templating/text_run.hpp"

namespace muster {
namespace {

/// An element whose value names or describes some art. A blank value leaves an empty box.
class ArtElement : public Element {
public:
    ArtElement(const Node& content, Theme& theme) : value_(theme.text(content)) {}

protected:
    /// The art and its natural size. It may change the look, which is yet to be given to the box.
    virtual std::pair<Item, Size> art(const std::string& value, Look& look, Builder& builder) const = 0;
    const Location& value_where() const { return value_.where(); }

private:
    void inspect_content(Inspection& inside) const final {
        inside.names.check(value_);
        Scope none;
        const auto value = value_.is_constant() ? value_.text(none) : "";
        Builder builder{inside.press, inside.theme, none};
        if (Look look; !trim(value).empty())
            inside.press.diagnostics.attempt([&] { blame(where, [&] { art(value, look, builder); }); });
    }

    void make(Builder& builder, Parent& parent) const final {
        auto look = look_in(builder, parent);
        auto* run = parent.text_run();
        const auto value = value_.text(builder.scope);
        if (trim(value).empty()) {
            if (!run) add_box(std::make_unique<ColumnBox>(), look, builder, parent);
            return;
        }
        auto box = std::make_unique<ArtBox>();
        std::tie(box->art, box->natural) = art(value, look, builder);
        box->fit = look.fit;
        if (run && look.fit == ArtBox::Fit::none) fail(where, "a path inside a paragraph needs a view");
        if (run) return run->add_art(box->art, box->natural, look.text);
        if (look.fit == ArtBox::Fit::cover || look.box.radius > 0) look.box.edit_extra().clip = true;
        add_box(std::move(box), look, builder, parent);
    }

    Expression value_;
};

class ImageElement final : public ArtElement {
public:
    using ArtElement::ArtElement;

private:
    std::pair<Item, Size> art(const std::string& value, Look& /*look*/, Builder& builder) const override {
        return art_of({.image = Node::scalar(value, value_where())}, {}, builder);
    }
};

class IconElement final : public ArtElement {
public:
    using ArtElement::ArtElement;

private:
    std::pair<Item, Size> art(const std::string& value, Look& look, Builder& builder) const override {
        const auto* icon = builder.theme.icon(Symbol(value));
        if (!icon)
            fail(value_where(), fmt::format("unknown icon \"{}\"", value), suggest(value, builder.theme.icon_names()));
        auto drawn = art_of(*icon, look.text.colour, builder);
        if (!look.box.width && !look.box.height) look.box.height = {look.text.size, Extent::Unit::points};
        if (!look.box.width) look.box.width = {0, Extent::Unit::content};
        return drawn;
    }
};

class PathElement final : public ArtElement {
public:
    PathElement(const Node& content, Keys& keys, Theme& theme) : ArtElement(content, theme) {
        keys.optional("view", [&](const Node& view) { view_ = read_view(view); });
        if (content.text().find("$(") == std::string::npos)
            constant_ = content.blame([&] { return std::make_shared<Outline>(Outline::parse(content.text())); });
    }

private:
    std::pair<Item, Size> art(const std::string& value, Look& look, Builder& /*builder*/) const override {
        // The paint is the shape's, not its box's.
        auto paint = std::exchange(look.box.paint, {});
        if (!paint.visible()) paint.fill = look.text.colour;
        if (!view_) look.fit = ArtBox::Fit::none;
        return {{{}, Shape{constant_ ? constant_ : std::make_shared<Outline>(Outline::parse(value)), 1, paint}},
                view_.value_or(Size())};
    }

    std::shared_ptr<const Outline> constant_;
    std::optional<Size> view_;
};

}  // namespace

std::unique_ptr<Element> read_image(const Node& content, Keys& /*keys*/, Theme& theme) {
    return std::make_unique<ImageElement>(content, theme);
}
std::unique_ptr<Element> read_icon(const Node& content, Keys& /*keys*/, Theme& theme) {
    return std::make_unique<IconElement>(content, theme);
}
std::unique_ptr<Element> read_path(const Node& content, Keys& keys, Theme& theme) {
    return std::make_unique<PathElement>(content, keys, theme);
}

}  // namespace muster
