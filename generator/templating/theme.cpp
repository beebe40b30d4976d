#include "templating/theme.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/temporarily.hpp"
#include "templating/element.hpp"

namespace muster {
namespace {

template <class Table>
Strings names_in(const Table& table) {
    Strings names;
    for (const auto& entry : table) names.push_back(entry.first.text());
    std::sort(names.begin(), names.end());
    return names;
}

template <class Table>
[[noreturn]] void unknown(const Table& table, std::string_view what, Symbol name, const Location& where) {
    fail(where, fmt::format("unknown {} \"{}\"", what, name.text()), suggest(name.text(), names_in(table)));
}

}  // namespace

void Theme::add_definitions(Keys& file) {
    for (const auto* spelling : {"colours", "colors"})
        file.each_entry(spelling, [&](const NodeEntry& entry) { colours_[entry.name] = entry.value; });
    file.each_entry("styles", [&](const NodeEntry& entry) { styles_[entry.name] = {entry.value}; });
    file.each_entry("icons", [&](const NodeEntry& entry) { icons_[entry.name] = {entry.value}; });
    file.each_entry("parts", [&](const NodeEntry& entry) { parts_[entry.name] = {entry.value}; });
    file.each_entry("formulas", [&](const NodeEntry& entry) {
        auto formula = Formula::parse(entry);
        noted(formula.body);
        std::erase_if(formulas, [&](const Formula& earlier) { return earlier.name == formula.name; });
        formulas.push_back(std::move(formula));
    });
}

Colour Theme::colour(std::string_view value) const { return named_colour(trim(value), 0); }

Colour Theme::named_colour(std::string_view value, int depth) const {
    if (const auto literal = Colour::parse(value)) return *literal;
    if (depth > limits::nesting) fail({}, fmt::format("the colour \"{}\" is defined in terms of itself", value));
    if (value.starts_with("on ")) {
        constexpr double light = 0.6;
        return named_colour(trim(value.substr(3)), depth + 1).lightness() > light ? Colour() : Colour::white();
    }
    if (const auto space = value.rfind(' '); value.ends_with('%') && space != std::string_view::npos) {
        if (const auto strength = Number::parse(value.substr(space, value.size() - space - 1)))
            return named_colour(trim(value.substr(0, space)), depth + 1)
                .tint(std::clamp(strength->to_double() / 100, 0.0, 1.0));
    }
    const Symbol name(value);
    if (name == symbol<"none">()) return Colour::none();
    if (const auto found = colours_.find(name); found != colours_.end()) {
        // A pair is the colour, and what stands for it on a mono printer.
        const auto pair = found->second.items();
        const auto& chosen = pair.empty() ? found->second : mono ? pair.back() : pair.front();
        return chosen.blame([&] { return named_colour(trim(chosen.text()), depth + 1); });
    }
    if (const auto literal = Colour::parse(fmt::format("#{}", value)); literal && value.size() == 6) return *literal;
    const auto near = nearest(value, names_in(colours_));
    fail({}, fmt::format("\"{}\" is not a colour", value),
         near.empty() ? "write a colour's name, or a code such as \"#a03020\"" : suggest(value, {near}));
}

template <class Read, class Reader>
const Read& Theme::read_once(Definitions<Read>& definitions, std::string_view what, Symbol name,
                             const Location& named_at, Reader reader) {
    const auto found = definitions.find(name);
    if (found == definitions.end()) unknown(definitions, what, name, named_at);
    auto& definition = found->second;
    if (definition.read) return definition.read;
    if (definition.reading)
        fail(named_at, fmt::format("the {} \"{}\" is defined in terms of itself", what, name.text()));
    if (std::count_if(definitions.begin(), definitions.end(), [](const auto& other) { return other.second.reading; }) >=
        limits::nesting)
        fail(named_at, fmt::format("{}s are nested more than {} deep here", what, limits::nesting));
    const Temporarily reading(definition.reading, true);
    return definition.read = reader(definition.source);
}

const Settings& Theme::read_style(Symbol name, const Location& named_at) {
    return *read_once(styles_, "style", name, named_at,
                      [&](const Node& source) { return Settings::read(source, *this); });
}

void Theme::read_other_styles() {
    for (const auto& name : names_in(styles_)) diagnostics->attempt([&] { read_style(Symbol(name), {}); });
}

const Settings& Theme::style(Symbol name) const {
    const auto found = styles_.find(name);
    if (found == styles_.end() || !found->second.read) unknown(styles_, "style", name, {});
    return *found->second.read;
}

const Element& Theme::read_part(Symbol name, const Location& named_at) {
    return *read_once(parts_, "part", name, named_at, [&](const Node& source) { return read_element(source, *this); });
}

const Icon* Theme::icon(Symbol name) const {
    if (more_icons && !icons_.contains(name)) {
        for (const auto& file : std::exchange(more_icons, nullptr)()) {
            for (const auto& entry : file["icons"].entries())
                icons_.try_emplace(entry.name, Definition<std::optional<Icon>>{entry.value});
        }
    }
    const auto found = icons_.find(name);
    if (found == icons_.end()) return nullptr;
    const auto& source = found->second.source;
    auto& read = found->second.read;
    if (read) return &*read;
    Icon icon;
    Keys keys(source, "an icon", *diagnostics);
    icon.image = keys["image"];
    if (!icon.image) {
        keys.required("path", [&](const Node& path) {
            icon.outline = path.blame([&] { return std::make_shared<Outline>(Outline::parse(path.text())); });
        });
        keys.required("view", [&](const Node& view) { icon.view = read_view(view); });
        keys.optional("colour",
                      [&](const Node& value) { icon.colour = value.blame([&] { return colour(value.text()); }); });
    }
    keys.finish_or_stop();
    return &read.emplace(std::move(icon));
}

Strings Theme::icon_names() const { return names_in(icons_); }

Repetition Theme::repetition(Keys& keys) {
    auto read = Repetition::read(keys);
    for (const auto& expression : read.expressions()) noted(expression);
    return read;
}

Expression Theme::noted(Expression expression) {
    for (const auto& use : expression.names_used())
        uses_contents = uses_contents || use.path.front() == symbol<"contents">();
    return expression;
}

}  // namespace muster
