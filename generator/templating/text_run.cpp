#include "templating/text_run.hpp"

#include "base/format.hpp"
#include "layout/flow/text_box.hpp"
#include "templating/press.hpp"

namespace muster {

void TextRun::add_text(std::string text, const TextLook& look) {
    if (text.empty()) return;
    builder_.scope.spend(text.size() / 8);
    if (look.letter_case != TextLook::Case::as_typed)
        text = look.letter_case == TextLook::Case::upper ? upper_case(text) : lower_case(text);
    spans_.push_back({std::move(text), builder_.span_style(look, where_)});
}

void TextRun::add_marked(std::span<const MarkedText> runs, const TextLook& look) {
    constexpr int bold = 700;
    constexpr std::size_t longest_name = 40;
    for (const auto& run : runs) {
        auto marked = look;
        if (run.bold) marked.font.weight = std::max(look.font.weight, bold);
        if (run.italic) marked.font.italic = !look.font.italic;
        if (run.code && builder_.theme.has_style(symbol<"code">())) {
            Look styled{marked};
            builder_.theme.style(symbol<"code">()).apply(styled, builder_.scope, builder_.theme);
            marked = styled.text;
        }
        std::string_view rest = run.text;
        for (auto open = run.code ? std::string_view::npos : rest.find(':'); open != std::string_view::npos;) {
            const auto close = rest.find(':', open + 1);
            if (close == std::string_view::npos) break;
            const auto name = rest.substr(open + 1, close - open - 1);
            const auto* icon =
                name.size() <= longest_name && trim(name) == name ? builder_.theme.icon(Symbol(name)) : nullptr;
            if (!icon) {
                const bool is_word = name.size() > 3 && name.size() <= longest_name &&
                                     name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string_view::npos;
                if (const auto near = is_word ? nearest(name, builder_.theme.icon_names()) : ""; !near.empty())
                    builder_.press.diagnostics.warn(builder_.press.diagnostics.file_in_hand,
                                                    fmt::format("there is no icon :{}:, so it prints as typed", name),
                                                    fmt::format("did you mean :{}:?", near));
                open = close;
                continue;
            }
            std::string before(rest.substr(0, open));
            // An amount stays on the same line as its icon.
            if (open >= 2 && before.back() == ' ' && is_digit(before[open - 2])) before.replace(open - 1, 1, "\u00A0");
            add_text(std::move(before), marked);
            const auto [art, natural] = art_of(*icon, look.colour, builder_);
            add_art(art, natural, marked);
            rest.remove_prefix(close + 1);
            open = rest.find(':');
        }
        add_text(std::string(rest), marked);
    }
}

void TextRun::add_art(const Item& art, Size natural, const TextLook& look) {
    const double width = natural.width / natural.height;
    objects_.emplace_back(spans_.size(), std::make_shared<Frame>(Frame{{width, 1}, {scaled(art, 1 / natural.height)}}));
    spans_.push_back({"", builder_.span_style(look, where_), static_cast<float>(width)});
}

BoxPtr TextRun::take_box(const TextLook& look) {
    auto box = std::make_unique<TextBox>(std::move(spans_));
    box->objects = std::move(objects_);
    box->align = look.align;
    box->leading = look.leading;
    box->indent = look.indent;
    box->hyphenator = look.hyphenator;
    return box;
}

std::pair<Item, Size> art_of(const Icon& icon, Colour colour, Builder& builder) {
    if (icon.outline) return {{{}, Shape{icon.outline, 1, {icon.colour.value_or(colour)}}}, icon.view};
    auto picture = builder.press.picture(icon.image.text(), icon.image.where());
    const auto natural = picture->size();
    return {{{}, Image{std::move(picture), natural}}, natural};
}

}  // namespace muster
