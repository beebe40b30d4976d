#include "expr/scope.hpp"

#include <fmt/core.h>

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

void Scope::overspent() {
    fail({}, fmt::format("this takes more than the limit of {} steps to work out", limits::expression_steps));
}

}  // namespace muster
