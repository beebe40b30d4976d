#include "rules/cell.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/length.hpp"

namespace muster {
namespace {

/// As `to_value`, but yes and no are flags, because rules test them.
Value figure_in(const Node& node) {
    if (node.is_list()) return list_of(node.items(), figure_in);
    if (node.is_map()) {
        Map map;
        for (const auto& entry : node.entries()) map.add(entry.name, figure_in(entry.value));
        return map;
    }
    if (!node || node.quoted()) return to_value(node);
    const auto& text = node.text();
    if (const auto word = text.size() <= 3 ? lower_case(text) : ""; word == "yes" || word == "no") return word == "yes";
    // "+2" and "007" keep their form, and still count in arithmetic.
    const bool has_form = text.starts_with('+') || (text.size() > 1 && text[0] == '0' && is_digit(text[1]));
    const auto number = has_form ? std::nullopt : Number::parse(text);
    return number ? Value(*number) : to_value(node);
}

}  // namespace

const char* name_of(Provenance source) {
    return source == Provenance::published ? "published" : source == Provenance::house ? "house" : "house rule";
}

Cell Cell::read(const Node& node, Provenance unmarked) {
    if (!node.is_scalar()) return {figure_in(node), unmarked, node};
    constexpr std::string_view dagger = "†";
    auto text = trim(node.text());
    const bool marked = text.ends_with(dagger);
    if (marked) text = trim(text.substr(0, text.size() - dagger.size()));
    const auto written = text == node.text() ? node : Node::scalar(std::string(text), node.where(), node.quoted());
    auto value = figure_in(written);
    if (value.is_text()) value = value.name();
    return {std::move(value), marked && unmarked == Provenance::published ? Provenance::house : unmarked, written};
}

void Cell::conform_to(const Field& field) {
    using Type = Field::Type;
    if (field.type == Type::any || !written) return;
    if (field.type == Type::text && written.is_scalar() && value.kind() != Value::Kind::flag) return;
    auto typed = field.read_plain(written);
    if (field.type != Type::number && field.type != Type::decimal && !value.is_list()) value = std::move(typed);
}

Field field_like(Symbol name, const std::vector<const Cell*>& cells) {
    using Type = Field::Type;
    const auto all = [&](auto test) {
        return std::all_of(cells.begin(), cells.end(),
                           [&](const Cell* cell) { return !cell->written || test(cell->written); });
    };
    const auto all_spell = [&](auto parse) {
        return all([&](const Node& cell) { return cell.is_scalar() && parse(cell.text()); });
    };
    Field field{.name = name, .type = Type::any};
    if (all([](const Node& /*cell*/) { return false; })) return field;
    if (all([](const Node& cell) { return cell.is_scalar() && !cell.quoted() && parse_flag(cell.text()); }))
        field.type = Type::flag;
    else if (all_spell(Number::parse))
        field.type = Type::decimal;
    else if (all_spell([](const std::string& text) { return parse_length(text) && !Number::parse(text); }))
        field.type = Type::length;
    if (all_spell([](const std::string& text) { return !text.empty() && (is_digit(text[0]) || text[0] == '.'); }))
        field.least = 0;
    return field;
}

void declare_type(Field& field, Keys& keys) {
    if (keys["type"]) field.least = -limits::largest_number;
    field.read_type(keys);
}

}  // namespace muster
