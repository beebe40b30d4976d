// The one small, pure language of rules and templates. docs/expressions.md is its reference.
#pragma once
#include <memory>

#include "data/node.hpp"
#include "data/value.hpp"

namespace muster {

class Scope;
struct Term;

/// A name that an expression needs from outside, with the fields read from it: `fighter.wage` is {fighter, wage}.
struct NameUse {
    Symbols path;
    Location where;
    /// The number of arguments, if the name is called as a formula.
    std::optional<std::size_t> arguments;
};

/// Parsed once and evaluated many times; cheap to copy. Faults point at the word that caused them.
class Expression {
public:
    /// An absent expression, whose value is nothing.
    Expression() = default;
    /// A scalar is parsed. A list or a map becomes a list or map of expressions, and an empty node is absent.
    explicit Expression(const Node& node);
    /// Text in which each `$(…)` is replaced by its value. Text that is a single `$(…)` gives the value as it is.
    static Expression interpolated(const Node& node);
    static Expression constant(Value value, Location where = {});

    explicit operator bool() const { return root_ != nullptr; }
    Value evaluate(Scope& scope) const;
    /// An absent condition holds.
    bool holds(Scope& scope) const;
    std::int64_t whole(Scope& scope) const;
    std::string text(Scope& scope) const;
    /// As `text`, but for print: negative numbers get a real minus sign.
    std::string typeset(Scope& scope) const;

    bool is_constant() const;
    const Location& where() const;
    std::vector<NameUse> names_used() const;

private:
    explicit Expression(Term root);
    std::shared_ptr<const Term> root_;
    friend struct Loop;
    friend class NameCheck;
};

/// The heading of a repetition: "fighter in unit.fighters where fighter.wounds > 0 by fighter.name".
struct Loop {
    static Loop parse(const Node& node);
    Symbol variable;
    /// Gives the list, already filtered and sorted.
    Expression items;
};

/// A named expression, perhaps with parameters: "price(item): prices[item]".
struct Formula {
    static Formula parse(const NodeEntry& entry);
    Symbol name;
    Symbols parameters;
    Expression body;
    Location where;
};

using Formulas = std::vector<Formula>;
const Formula* find_formula(const Formulas& formulas, Symbol name);
/// The built-in functions and then the formulas, for hints.
Strings function_names(const Formulas* formulas);

}  // namespace muster
