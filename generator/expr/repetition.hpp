// `each`, `let` and `when`, which mean the same in templates, steps, papers, checks and generators.
#pragma once
#include "data/keys.hpp"
#include "expr/name_check.hpp"
#include "expr/scope.hpp"

namespace muster {

/// `let`: names for values, each of which sees those before it.
struct Bindings {
    static Bindings read(Keys& keys);
    void bind(Scope& scope) const {
        for (const auto& [name, value] : named) scope.bind(name, value.evaluate(scope));
    }
    void check(NameCheck& names) const;

    std::vector<std::pair<Symbol, Expression>> named;
};

/// How many times something applies, and with what names bound.
struct Repetition {
    static Repetition read(Keys& keys);

    /// Calls `body` once, or for each item with the variable bound. Its bindings end with it.
    template <class Body>
    void for_each(Scope& scope, Body&& body) const {
        if (!each) {
            const Scope::Block block(scope);
            return body();
        }
        const auto items = each->items.evaluate(scope);
        for (const auto& item : items.list()) {
            const Scope::Block block(scope);
            scope.bind(each->variable, item);
            body();
        }
    }
    /// Binds the `let` names, and returns whether `when` holds.
    bool applies(Scope& scope) const {
        let.bind(scope);
        return when.holds(scope);
    }
    /// Calls `body` each time that it applies, and returns whether it ever did.
    template <class Body>
    bool run(Scope& scope, Body&& body) const {
        bool any = false;
        for_each(scope, [&] {
            if (!applies(scope)) return;
            body();
            any = true;
        });
        return any;
    }

    /// The same two halves for a check, which is left with the names declared.
    void check_each(NameCheck& names) const;
    void check_applies(NameCheck& names) const;
    NameCheck checked(NameCheck names) const;
    std::vector<Expression> expressions() const;

    std::optional<Loop> each;
    Bindings let;
    Expression when;
};

}  // namespace muster
