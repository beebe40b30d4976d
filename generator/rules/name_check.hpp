// Finding unknown names in a pack's expressions before they are ever evaluated.
#pragma once
#include "expr/expression.hpp"
#include "rules/rulebook.hpp"

namespace muster {

class NameCheck {
public:
    /// Knows the tables, settings and formulas from the start.
    NameCheck(const Rulebook& rules, const Formulas& formulas, Diagnostics& diagnostics);

    /// With `fields`, what is read from the name is checked too.
    void declare(Symbol name, Symbols fields = {}) { names_.emplace_back(name, std::move(fields)); }
    void check(const Expression& expression) const;
    /// Checks a formula's body, with its parameters declared.
    void check(const Formula& formula) const;
    /// Reports it if the name's fields are known and this is not one.
    void check_field(Symbol name, Symbol field, const Location& where) const;

private:
    const Formulas* formulas_;
    Diagnostics* diagnostics_;
    std::vector<std::pair<Symbol, Symbols>> names_;
};

}  // namespace muster
