#include "rules/named_roll.hpp"

namespace muster {

NamedRoll NamedRoll::read(const NodeEntry& entry, Diagnostics& diagnostics) {
    NamedRoll roll{entry.name};
    Keys keys(entry.value, "a roll", diagnostics);
    roll.about = keys.text("about");
    keys.optional("needs-document", [&](const Node& flag) { roll.needs_document = flag.flag(); });
    keys.each_entry("takes", [&](const NodeEntry& field) { roll.takes.push_back(Field::read(field, diagnostics)); });
    keys.each_entry(
        "let", [&](const NodeEntry& binding) { roll.bindings.emplace_back(binding.name, Expression(binding.value)); });
    keys.each_item("checks", [&](const Node& check) {
        Keys inner(check, "a check", diagnostics);
        auto& [condition, message] = roll.refusals.emplace_back();
        inner.required("when", [&, &condition = condition](const Node& node) { condition = Expression(node); });
        inner.required("refuse",
                       [&, &message = message](const Node& node) { message = Expression::interpolated(node); });
        inner.finish();
    });
    keys.optional("working", [&](const Node& lines) { roll.working = Expression(lines); });
    keys.required("roll", [&](const Node& dice) { roll.dice = Expression::interpolated(dice); });
    keys.required("outcome", [&](const Node& text) { roll.outcome = Expression::interpolated(text); });
    keys.finish();
    return roll;
}

}  // namespace muster
