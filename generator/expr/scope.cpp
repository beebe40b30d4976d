#include "expr/scope.hpp"

#include "base/format.hpp"

namespace muster {

Value Scope::call(const Formula& formula, std::span<const Value> arguments) {
    if (arguments.size() != formula.parameters.size())
        fail({}, fmt::format("{} takes {} values, not {}", formula.name.text(), formula.parameters.size(),
                             arguments.size()));
    if (depth_ >= limits::nesting)
        fail(formula.where, fmt::format("the formula \"{}\" is defined in terms of itself", formula.name.text()),
             fmt::format("formulas may use each other up to {} deep, but not in a circle", limits::nesting));
    const Apart apart(*this);
    const Temporarily deeper(depth_, depth_ + 1);
    spend(1);
    for (std::size_t i = 0; i < arguments.size(); ++i) bind(formula.parameters[i], arguments[i]);
    return formula.body.evaluate(*this);
}

Strings Scope::known_names() const {
    Strings names;
    for (auto i = floor_; i < bindings_.size(); ++i) names.push_back(bindings_[i].first.text());
    for (const auto& more : {values ? values->keys() : Symbols(), record ? record->field_names() : Symbols()}) {
        for (const auto name : more) names.push_back(name.text());
    }
    if (formulas) {
        for (const auto& formula : *formulas) names.push_back(formula.name.text());
    }
    return names;
}

Value without_records(const Value& value, Scope& scope, const std::function<Value(const Record&)>& shown) {
    scope.spend(4);
    if (value.record()) return shown(*value.record());
    if (value.is_list())
        return list_of(value.list(), [&](const Value& item) { return without_records(item, scope, shown); });
    if (!value.is_map()) return value;
    Map map;
    map.reserve(value.map().size());
    for (const auto& [key, item] : value.map()) map.add(key, without_records(item, scope, shown));
    return map;
}

}  // namespace muster
