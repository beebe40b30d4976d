#include "rules/name_check.hpp"

#include <algorithm>

#include "base/format.hpp"

namespace muster {

NameCheck::NameCheck(const Rulebook& rules, const Formulas& formulas, Diagnostics& diagnostics)
    : formulas_(&formulas), diagnostics_(&diagnostics) {
    for (const auto& formula : formulas) declare(formula.name);
    for (const auto& [name, value] : rules.values()) declare(name, value.is_map() ? value.map().keys() : Symbols());
}

void NameCheck::check(const Expression& expression) const {
    for (const auto& [path, where, arguments] : expression.names_used()) {
        const auto name = path.front();
        if (arguments) {
            const auto* formula = find_formula(*formulas_, name);
            if (!formula)
                diagnostics_->error(where, fmt::format("unknown function \"{}\"", name.text()),
                                    suggest(name.text(), function_names(formulas_)));
            else if (formula->parameters.size() != *arguments)
                diagnostics_->error(where, fmt::format("{} takes {} values, not {}", name.text(),
                                                       formula->parameters.size(), *arguments));
        } else if (std::none_of(names_.begin(), names_.end(), [&](const auto& known) { return known.first == name; })) {
            Strings known;
            for (const auto& entry : names_) known.push_back(entry.first.text());
            diagnostics_->error(where, fmt::format("unknown name \"{}\"", name.text()),
                                !nearest(name.text(), known).empty()
                                    ? suggest(name.text(), known)
                                    : fmt::format("text needs quotes, as in '{}'", name.text()));
        } else if (path.size() > 1) {
            check_field(name, path[1], where);
        }
    }
}

void NameCheck::check(const Formula& formula) const {
    auto inside = *this;
    for (const auto parameter : formula.parameters) inside.declare(parameter);
    inside.check(formula.body);
}

void NameCheck::check_field(Symbol name, Symbol field, const Location& where) const {
    const auto known =
        std::find_if(names_.rbegin(), names_.rend(), [&](const auto& entry) { return entry.first == name; });
    if (known != names_.rend() && !known->second.empty() && !contains(known->second, field))
        diagnostics_->error(where, fmt::format("{} has no \"{}\"", name.text(), field.text()),
                            suggest(field.text(), spellings(known->second)));
}

}  // namespace muster
