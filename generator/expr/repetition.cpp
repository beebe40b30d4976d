#include "expr/repetition.hpp"

namespace muster {

Bindings Bindings::read(Keys& keys) {
    Bindings let;
    keys.each_entry("let",
                    [&](const NodeEntry& entry) { let.named.emplace_back(entry.name, Expression(entry.value)); });
    return let;
}

void Bindings::check(NameCheck& names) const {
    for (const auto& [name, value] : named) names.declare(name, names.check(value));
}

Repetition Repetition::read(Keys& keys) {
    Repetition repetition;
    keys.optional("each", [&](const Node& loop) { repetition.each = Loop::parse(loop); });
    repetition.let = Bindings::read(keys);
    keys.optional("when", [&](const Node& condition) { repetition.when = Expression(condition); });
    return repetition;
}

void Repetition::check_each(NameCheck& names) const {
    if (each) names.declare(each->variable, item_specimen(names.check(each->items)));
}

void Repetition::check_applies(NameCheck& names) const {
    let.check(names);
    names.check(when);
}

NameCheck Repetition::checked(NameCheck names) const {
    check_each(names);
    check_applies(names);
    return names;
}

std::vector<Expression> Repetition::expressions() const {
    std::vector<Expression> all{when};
    if (each) all.push_back(each->items);
    for (const auto& binding : let.named) all.push_back(binding.second);
    return all;
}

}  // namespace muster
