#include "rules/named_roll.hpp"

namespace muster {

NamedRoll NamedRoll::read(const NodeEntry& entry, Diagnostics& diagnostics) {
    NamedRoll roll{entry.name};
    Keys keys(entry.value, "a roll", diagnostics);
    roll.about = keys.text("about");
    keys.optional("needs-document", [&](const Node& flag) { roll.needs_document = flag.flag(); });
    keys.each_entry("takes", [&](const NodeEntry& field) { roll.takes.push_back(Field::read(field, diagnostics)); });
    roll.let = Bindings::read(keys);
    keys.each_item("checks", [&](const Node& check) { roll.checks.push_back(Check::read(check, diagnostics)); });
    keys.optional("working", [&](const Node& lines) { roll.working = Expression(lines); });
    keys.required("roll", [&](const Node& dice) { roll.dice = Expression::interpolated(dice); });
    keys.required("outcome", [&](const Node& text) { roll.outcome = Expression::interpolated(text); });
    keys.finish();
    return roll;
}

void NamedRoll::check_names(NameCheck names, const Scope& scope, Diagnostics& diagnostics) const {
    for (const auto& field : takes) {
        check_choices(field, names, scope, diagnostics);
        names.declare(field.name);
    }
    let.check(names);
    for (const auto& check : checks) check.check_names(names);
    names.check(working);
    names.check(dice);
    names.declare(symbol<"roll">());
    names.check(outcome);
}

}  // namespace muster
