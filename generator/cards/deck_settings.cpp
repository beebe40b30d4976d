#include "cards/deck_settings.hpp"

#include <array>

#include "base/format.hpp"
#include "templating/properties.hpp"

namespace muster {
namespace {

struct Preset {
    const char* name;
    Size size;
};

constexpr Size in_inches(double width, double height) { return {inches(width), inches(height)}; }
constexpr Size in_mm(double width, double height) { return {millimetres(width), millimetres(height)}; }

constexpr auto presets = std::to_array<Preset>({
    {"poker", in_inches(2.5, 3.5)},
    {"poker-metric", in_mm(63, 88)},
    {"bridge", in_inches(2.25, 3.5)},
    {"bridge-metric", in_mm(56, 87)},
    {"mini", in_inches(1.75, 2.5)},
    {"mini-metric", in_mm(44, 68)},
    {"tarot", in_inches(2.75, 4.75)},
    {"tarot-metric", in_mm(70, 120)},
    {"square", in_inches(2.5, 2.5)},
    {"square-metric", in_mm(70, 70)},
    {"index", in_inches(5, 3)},
    {"index-metric", in_mm(105, 74)},
    {"business", in_inches(3.5, 2)},
    {"business-metric", in_mm(85, 55)},
    {"counter", in_inches(1, 1)},
    {"counter-metric", in_mm(25, 25)},
    {"counter-medium", in_inches(0.75, 0.75)},
    {"counter-small", in_inches(0.625, 0.625)},
    {"slide", in_inches(2, 2)},
    {"euro", in_mm(59, 92)},
});

/// A preset, perhaps followed by "landscape" or "portrait", or else a width and a height.
Size read_card_size(const Node& node) {
    const auto value = as_one_value(node);
    const auto text = fold(value.text());
    if (!text.empty() && is_digit(text.front())) {
        const auto sides = value.blame([&] { return parse_sides(value.text()); });
        const Size size{sides.top, sides.right};
        constexpr Points smallest = millimetres(5);
        if (sides.bottom != sides.top || sides.left != sides.right) node.fail("a card's size is a width and a height");
        if (text.find_first_of("abcdefghijklmnopqrstuvwyz\"") == std::string::npos)
            node.fail("this size has no unit", "write it as [63mm, 88mm] or [2.5in, 3.5in]");
        if (std::min(size.width, size.height) < smallest - length_tolerance)
            node.fail("a card must be at least 5 mm each way", "give each side its unit, as in [63mm, 88mm]");
        return size;
    }
    const bool wide = text.ends_with(" landscape"), tall = text.ends_with(" portrait");
    Strings names;
    for (const auto& preset : presets) names.emplace_back(preset.name);
    const auto name = Node::scalar(wide || tall ? text.substr(0, text.rfind(' ')) : value.text(), node.where());
    const auto size = presets[name.one_of(names, "card size")].size;
    return (wide && size.width < size.height) || (tall && size.width > size.height) ? size.turned() : size;
}

/// Whoever writes "bleed: 3" is more likely to mean millimetres than points.
Points read_offset(const Node& node) {
    if (node.length() != 0 && Number::parse(node.text()))
        node.fail("this size has no unit", fmt::format("write {0}mm, or {0}pt", node.text()));
    return node.length();
}

Points read_distance(const Node& node) {
    if (node.length() < 0) node.fail(fmt::format("a size cannot be negative, as {} is", node.text()));
    return read_offset(node);
}

/// Two values, written as a list or with "x" or a comma between them.
std::array<Node, 2> read_pair(const Node& node, const char* example) {
    std::vector<Node> parts(node.items().begin(), node.items().end());
    if (node.is_scalar()) {
        parts.clear();
        const auto text = replace_all(node.text(), "×", "x");
        for (const auto part : split(text, "xX,")) parts.push_back(Node::scalar(std::string(part), node.where()));
    }
    if (parts.size() != 2)
        node.fail("expected two values here: across, and then down", fmt::format("as in {}", example));
    return {parts[0], parts[1]};
}

void read_grid(Keys& keys, SheetRules& sheet) {
    keys.optional("bleed", [&](const Node& value) {
        sheet.bleed = read_distance(value);
        if (sheet.bleed > inches(0.5)) value.fail("a bleed can be at most 1/2 in", "1/8 in or 3mm is usual");
    });
    keys.optional("gap", [&](const Node& value) {
        const auto both = value.is_list() ? read_pair(value, "[3mm, 0]") : std::array{value, value};
        sheet.gap = {read_distance(both[0]), read_distance(both[1])};
    });
    keys.optional("orientation", [&](const Node& value) {
        if (const auto way = value.one_of({"best", "portrait", "landscape"}, "orientation")) sheet.landscape = way == 2;
    });
    keys.optional("margin", [&](const Node& value) {
        sheet.margin = value.blame([&] { return parse_sides(as_one_value(value).text()); });
    });
    keys.optional("grid", [&](const Node& value) {
        constexpr int most = 1000;
        const auto both = read_pair(value, "[3, 3]");
        sheet.grid = {static_cast<int>(both[0].whole(1, most)), static_cast<int>(both[1].whole(1, most))};
    });
    keys.optional("gutter", [&](const Node& value) { sheet.gutter = read_distance(value); });
}

}  // namespace

const Strings& DeckSettings::layout_names() {
    static const Strings names{"sheets", "fold", "single", "png", "tabletop"};
    return names;
}

DeckSettings DeckSettings::read(Keys& keys, const Node& layout) {
    DeckSettings settings{.front = keys["template"], .back = keys["back"], .quantity = keys["quantity"]};
    auto& sheet = settings.sheet;
    const auto read_layout = [&](const Node& value) {
        settings.layout = static_cast<Layout>(value.one_of(layout_names(), "layout"));
    };
    keys.optional("layout", read_layout);
    if (layout) read_layout(layout);
    sheet.fold = settings.layout == Layout::fold;
    if (settings.layout == Layout::single) sheet.marks = SheetRules::Marks::none;

    keys.optional("card", [&](const Node& value) { sheet.card = read_card_size(value); });
    settings.size_where = (keys["grid"] ? keys["grid"] : keys["card"]).where();
    read_grid(keys, sheet);
    keys.optional("marks", [&](const Node& value) {
        sheet.marks = static_cast<SheetRules::Marks>(value.one_of({"crop", "lines", "none"}, "kind of mark"));
    });
    keys.optional("ruler", [&](const Node& value) { settings.ruler = value.flag(); });
    keys.optional("flip", [&](const Node& value) { sheet.flip_on_short_edge = flips_on_short_edge(value); });
    keys.optional("back-offset", [&](const Node& value) {
        const auto both = read_pair(value, "[1.5mm, -2mm]");
        sheet.back_offset = {read_offset(both[0]), read_offset(both[1])};
    });
    return settings;
}

bool flips_on_short_edge(const Node& edge) {
    return edge.one_of({"short-edge", "long-edge", "short", "long"}, "way to flip") % 2 == 0;
}

}  // namespace muster
