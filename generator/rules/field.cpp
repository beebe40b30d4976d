#include "rules/field.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {
namespace {

using Type = Field::Type;

/// Splits "3 spears", "3 x spear" or "spear x3" into its count and its item.
std::pair<std::optional<Number>, std::string> counted(std::string_view text) {
    const auto plain = replace_all(lower_case(text), "×", "x");
    auto words = split(plain, " ");
    std::erase(words, "x");
    for (const bool leading : {true, false}) {
        if (words.size() < 2) break;
        const auto count = Number::parse(replace_all(leading ? words.front() : words.back(), "x", ""));
        if (count) return {count, join({words.begin() + (leading ? 1 : 0), words.end() - (leading ? 0 : 1)}, " ")};
    }
    return {};
}

}  // namespace

Field Field::read(const NodeEntry& entry, Diagnostics& diagnostics) {
    Field field{entry.name, entry.key.where()};
    Keys keys(entry.value.is_scalar() ? entry.value.under(symbol<"type">()) : entry.value, "a field", diagnostics);
    field.read_type(keys);
    keys.optional("default", [&](const Node& value) {
        field.fallback = value;
        field.blank();
    });
    keys.optional("start", [&](const Node& formula) {
        field.start = Expression(formula);
        if (Scope none; field.start.names_used().empty())
            formula.blame([&] { field.started(field.start.evaluate(none)); });
    });
    keys.optional("required", [&](const Node& flag) { field.required = flag.flag(); });
    keys.optional("kept", [&](const Node& flag) { field.kept = flag.flag(); });
    keys.each_item("also", [&](const Node& word) { field.also.push_back(word.name()); });
    field.about = keys.text("about");
    keys.finish();
    return field;
}

void Field::read_type(Keys& keys) {
    static const Strings types{"number", "decimal", "length",  "flag",   "text", "texts",
                               "item",   "items",   "fighter", "former", "any"};
    keys.optional("one-of", [&](const Node& words) {
        choices = options_from(words);
        Scope none;
        const auto listed = choices.is_constant() ? choices.evaluate(none) : Value();
        const bool are_flags = listed.is_list() && listed.truthy() && listed.list().front().kind() == Value::Kind::flag;
        type = are_flags ? Type::flag : Type::word;
    });
    keys.optional("type", [&](const Node& word) { type = static_cast<Type>(word.one_of(types, "type")); });
    keys.optional("least", [&](const Node& number) { least = number.whole(); });
    keys.optional("most", [&](const Node& number) { most = number.whole(least); });
}

Value Field::read_plain(const Node& written) const {
    switch (type) {
        case Type::number: return written.whole(least, most);
        case Type::decimal: return written.number(least, most);
        case Type::flag: return written.flag();
        case Type::length:
            if (written.length() != 0 && Number::parse(written.text()))
                written.fail(fmt::format("\"{}\" is a length, with its unit", name.text()),
                             fmt::format("write {0}cm, or {0}in", written.text()));
            if (least == 0 && written.length() < 0) written.fail(fmt::format("\"{}\" cannot be negative", name.text()));
            return written.name();
        case Type::texts:
        case Type::items: return list_of(written.items(), [](const Node& item) { return item.name(); });
        case Type::any: return to_value(written);
        default: return written.name();
    }
}

Value Field::started(const Value& value) const {
    if (type == Type::flag && value.is_text()) return parse_flag(value.text_ref()).value_or(value.truthy());
    const auto number = type == Type::number || type == Type::decimal ? value.as_number() : std::nullopt;
    if (number && (*number < least || *number > most))
        fail({}, fmt::format("\"{}\" would start at {}, but it is at {} {}", name.text(), value.text(),
                             *number < least ? "least" : "most", *number < least ? least : most));
    return value;
}

Value Field::blank() const {
    if (start) return {};
    if (fallback || type == Type::texts || type == Type::items) return read_plain(fallback);
    if (type == Type::flag) return false;
    return type == Type::number || type == Type::decimal ? Value(0) : Value();
}

Symbols names_of(std::span<const Field> fields) {
    Symbols names;
    for (const auto& field : fields) names.push_back(field.name);
    return names;
}

void check_choices(const Field& field, NameCheck names, Scope scope, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    names.check(field.choices);
    const auto uses = field.choices.names_used();
    const auto reads_document = [](const NameUse& use) { return use.path.front() == symbol<"document">(); };
    if (!field.choices || diagnostics.error_count() > errors || std::any_of(uses.begin(), uses.end(), reads_document))
        return;
    diagnostics.attempt([&] {
        const auto start = field.start && field.start.is_constant() ? field.start.text(scope) : "";
        const auto first = start.empty() ? field.fallback : Node::scalar(start, field.start.where());
        if (first) FieldReader({scope}, {}, diagnostics).read(field, first);
    });
}

Expression options_from(const Node& written) {
    if (!written.is_list()) return Expression(written);
    const auto is_flag = [](const Node& item) {
        return item.is_scalar() && !item.quoted() && (fold(item.text()) == "yes" || fold(item.text()) == "no");
    };
    const auto items = written.items();
    if (!std::all_of(items.begin(), items.end(), is_flag))
        return Expression::constant(to_value(written), written.where());
    return Expression::constant(list_of(items, std::mem_fn(&Node::flag)), written.where());
}

std::optional<std::size_t> index_of(const Fields& fields, Symbol name) {
    const auto found =
        std::find_if(fields.begin(), fields.end(), [&](const Field& field) { return field.name == name; });
    return found == fields.end() ? std::nullopt : std::optional<std::size_t>(found - fields.begin());
}

const Symbols& FieldReader::allowed(const Expression& choices) {
    for (const auto& [known, words] : allowed_) {
        if (known == &choices) return *words;
    }
    auto words = std::make_unique<Symbols>();
    for (auto& scope : scopes_) {
        const auto listed = choices.evaluate(scope);
        blame(choices.where(), [&] {
            for (const auto& value : listed.list()) {
                if (!contains(*words, value.name())) words->push_back(value.name());
            }
        });
    }
    return *allowed_.emplace_back(&choices, std::move(words)).second;
}

Symbol FieldReader::word(const Node& written, const Expression& choices, std::string_view what) {
    const auto& words = allowed(choices);
    const auto found = std::find(words.begin(), words.end(), written.name());
    return found != words.end() ? *found : words[written.one_of(spellings(words), what)];
}

void FieldReader::add_items(const Node& written, const Expression& choices, Symbols& items) {
    const auto add = [&](const Node& item, const Node& count) {
        items.insert(items.end(), static_cast<std::size_t>(count.whole(1, limits::copies_of_an_item)),
                     word(item, choices, "item"));
    };
    if (written.is_map()) {
        for (const auto& entry : written.entries()) add(entry.key, entry.value);
        return;
    }
    const auto& known = allowed(choices);
    if (contains(known, written.name())) return items.push_back(word(written, choices, "item"));
    const auto part = [&](std::string text) { return Node::scalar(std::move(text), written.where()); };
    // "equipment: sword, shield" is a list that was typed without its brackets.
    if (const auto listed = split(written.text(), ","); listed.size() > 1) {
        for (const auto item : listed) add_items(part(std::string(item)), choices, items);
    } else if (auto [count, item] = counted(written.text()); count) {
        if (item.ends_with('s') && !contains(known, Symbol(item))) item.pop_back();
        add(part(item), part(count->to_string()));
    } else {
        items.push_back(word(written, choices, "item"));
    }
}

Symbols FieldReader::read_items(const Node& written, const Expression* choices) {
    Symbols items;
    for (const auto& item : written.items()) {
        diagnostics_.attempt([&] { add_items(item, choices && *choices ? *choices : items_, items); });
        if (items.size() > static_cast<std::size_t>(limits::copies_of_an_item))
            written.fail(fmt::format("this lists more than the limit of {} items", limits::copies_of_an_item));
    }
    return items;
}

Value FieldReader::read(const Field& field, const Node& written) {
    if (field.names_a_fighter() && written.is_scalar()) fighters_named.push_back(written);
    switch (field.type) {
        case Type::item:
            return word(written, field.choices ? field.choices : items_, field.choices ? field.name.text() : "item");
        case Type::items: return list_of(read_items(written, &field.choices));
        case Type::word: return word(written, field.choices, field.name.text());
        default: return field.read_plain(written);
    }
}

std::vector<Value> FieldReader::read_all(std::span<const Field> fields, Keys& keys) {
    std::vector<Value> values;
    values.reserve(fields.size());
    for (const auto& field : fields) {
        auto& value = values.emplace_back(field.blank());
        const auto take = [&](const Node& written) { value = read(field, written); };
        if (field.required)
            keys.required(field.name.text(), take);
        else if (!field.kept)
            keys.optional(field.name.text(), take);
    }
    return values;
}

}  // namespace muster
