#include "templating/look.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "templating/inspection.hpp"
#include "templating/press.hpp"
#include "templating/theme.hpp"

namespace muster {

Node as_one_value(const Node& value) {
    if (!value.is_list()) return value;
    Strings parts;
    for (const auto& item : value.items()) parts.push_back(item.text());
    return Node::scalar(join(parts, " "), value.where());
}

void TextLook::follow(const TextLook& before, const TextLook& after) {
    const auto take = [&]<class Owner>(Owner& own, const Owner& old, const Owner& changed, auto... members) {
        ((own.*members = old.*members == changed.*members ? own.*members : changed.*members), ...);
    };
    take(font, before.font, after.font, &FontRequest::family, &FontRequest::features, &FontRequest::weight,
         &FontRequest::italic, &FontRequest::tracking);
    take(*this, before, after, &TextLook::size, &TextLook::least_size, &TextLook::leading, &TextLook::indent,
         &TextLook::rise, &TextLook::colour, &TextLook::align, &TextLook::letter_case, &TextLook::hyphenator);
}

void Look::spare_ink() {
    constexpr double pale = 0.88, light_text = 0.62;
    constexpr Points thickest_rule = 4, largest_dot = 9;
    if (text.colour.lightness() > light_text) text.colour = {0, 0, 0, text.colour.alpha};
    const Points width = box.width.within({}).value_or(limits::longest_length_points),
                 height = box.height.within({}).value_or(limits::longest_length_points);
    const bool is_mark = std::min(width, height) <= thickest_rule || std::max(width, height) <= largest_dot;
    if (!is_mark && box.paint.fill.lightness() < pale) box.paint.fill = box.paint.fill.tint(1 - pale);
}

Settings::Settings(Keys& keys, const Node& map, Theme& theme) {
    static const Symbols names = [] {
        Symbols all;
        for (const auto& property : properties()) all.emplace_back(property.name);
        return all;
    }();
    keys.optional("style", [&](const Node& styles) { add_styles(styles, theme); });
    keys.accept(names);
    for (const auto& entry : map.entries()) {
        const auto found = std::find(names.begin(), names.end(), entry.name);
        if (found == names.end()) continue;
        theme.diagnostics->attempt([&] {
            const auto& property = properties()[static_cast<std::size_t>(found - names.begin())];
            const auto value = as_one_value(entry.value);
            if (value.text().find("$(") != std::string::npos)
                entries_.push_back({{}, theme.text(value), &property});
            else
                entries_.push_back(
                    {value.blame([&] { return property.parse(trim(value.text()), theme); }),
                     property.name == "font" ? Expression::constant(value.name(), value.where()) : Expression()});
        });
    }
}

Settings Settings::read(const Node& node, Theme& theme) {
    Settings settings;
    if (node.is_map()) {
        Keys keys(node, "a style", *theme.diagnostics);
        settings = Settings(keys, node, theme);
        keys.finish();
    } else if (node) {
        settings.add_styles(node, theme);
    }
    return settings;
}

void Settings::add_styles(const Node& names, Theme& theme) {
    const auto value = as_one_value(names);
    if (value.text().find("$(") != std::string::npos) return entries_.push_back({{}, theme.text(value)});
    for (const auto name : split(value.text(), " ,")) {
        const auto& inherited = theme.read_style(Symbol(name), value.where()).entries_;
        if (entries_.size() + inherited.size() > 50 * properties().size())
            names.fail("this style is made of too many others");
        entries_.insert(entries_.end(), inherited.begin(), inherited.end());
    }
}

void Settings::apply(Look& look, Scope& scope, const Theme& theme, int depth) const {
    for (const auto& entry : entries_) {
        if (entry.constant) {
            entry.constant(look);
            continue;
        }
        scope.spend(8);
        const auto value = entry.value.text(scope);
        if (trim(value).empty()) continue;
        blame(entry.value.where(), [&] {
            if (entry.property) return entry.property->parse(trim(value), theme)(look);
            if (depth > limits::nesting) fail({}, "this style is defined in terms of itself");
            for (const auto name : split(value, " ,")) theme.style(Symbol(name)).apply(look, scope, theme, depth + 1);
        });
    }
}

void Settings::inspect(Inspection& inspection) const {
    for (const auto& entry : entries_) {
        inspection.names.check(entry.value);
        if (Scope none; entry.constant && entry.value)
            inspection.press.diagnostics.attempt([&] {
                blame(entry.value.where(), [&] { inspection.press.fonts.face({entry.value.evaluate(none).name()}); });
            });
    }
}

}  // namespace muster
