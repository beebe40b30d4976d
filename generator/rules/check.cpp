#include "rules/check.hpp"

namespace muster {
namespace {

/// What stands under the key of a map, or the item of a list that spells it. Failing that, the node itself.
Node step_into(const Node& node, Symbol key) {
    if (node[key]) return node[key];
    for (const auto& item : node.items()) {
        if (item.is_scalar() && Symbol(trim(item.text())) == key) return item;
    }
    return node;
}

}  // namespace

Check Check::read(const Node& node, Diagnostics& diagnostics) {
    Keys keys(node, "a check", diagnostics);
    Check check{Repetition::read(keys)};
    keys.required("when", [](const Node& /*read already*/) {});
    if (keys["warn"]) check.severity = Severity::warning;
    keys.required(node["warn"] ? "warn" : "refuse",
                  [&](const Node& text) { check.message = Expression::interpolated(text); });
    keys.optional("hint", [&](const Node& text) { check.hint = Expression::interpolated(text); });
    keys.each_item("at", [&](const Node& key) { check.at.push_back(Expression::interpolated(key)); });
    keys.finish();
    return check;
}

void Check::check_names(const NameCheck& outside) const {
    auto names = repetition.checked(outside);
    names.check(message);
    names.check(hint);
    for (const auto& key : at) names.check(key);
}

void Check::run(Scope& scope, const Node& record, Diagnostics& diagnostics) const {
    repetition.run(scope, [&] {
        auto blamed = record;
        for (const auto& key : at) blamed = step_into(blamed, Symbol(key.text(scope)));
        if (blamed.is_map()) blamed = step_into(blamed, symbol<"name">());
        diagnostics.add({blamed.where(), message.text(scope), hint.text(scope), {}, severity});
    });
}

}  // namespace muster
