// How a box looks, and the template properties that say so.
#pragma once
#include "data/keys.hpp"
#include "expr/scope.hpp"
#include "layout/flow/art_box.hpp"
#include "layout/flow/box.hpp"

namespace muster {

struct Inspection;
struct Theme;

/// What a box hands down to those inside it.
struct TextLook {
    enum class Case : std::uint8_t { as_typed, upper, lower };
    FontRequest font;
    float size = 10, least_size = 6, leading = 1.2F, indent = 0, rise = 0;
    Colour colour;
    Align align = Align::start;
    Case letter_case = Case::as_typed;
    const Hyphenator* hyphenator = nullptr;

    /// Takes on whatever `after` changed from `before`.
    void follow(const TextLook& before, const TextLook& after);
    friend bool operator==(const TextLook&, const TextLook&) = default;
};

struct Look {
    TextLook text;
    BoxStyle box;
    Stroke row_rule, column_rule;
    ArtBox::Fit fit = ArtBox::Fit::contain;

    /// Turns dark backgrounds pale and pale text black, for a mono printer.
    void spare_ink();
};

using Setter = std::function<void(Look&)>;

struct Property {
    std::string_view name;
    /// Throws a Fault that has no location.
    Setter (*parse)(std::string_view value, const Theme& theme);
};
std::span<const Property> properties();

/// A list such as [2mm, 4mm] means the same as its items with spaces between.
Node as_one_value(const Node& value);

/// The `style` and the properties of one box or named style. Constant values are parsed once, when it is read.
class Settings {
public:
    Settings() = default;
    /// Takes the keys that are properties, and leaves the rest to the caller.
    Settings(Keys& keys, const Node& map, Theme& theme);
    /// From a map of properties, or the names of styles.
    static Settings read(const Node& node, Theme& theme);

    void apply(Look& look, Scope& scope, const Theme& theme, int depth = 0) const;
    void inspect(Inspection& inspection) const;

private:
    struct Entry {
        Setter constant;
        /// For a constant font, its name. Otherwise this gives the property's value or, with no property, the names of
        /// styles.
        Expression value;
        const Property* property = nullptr;
    };
    void add_styles(const Node& names, Theme& theme);
    std::vector<Entry> entries_;
};

}  // namespace muster
