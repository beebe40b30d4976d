// Finding unknown names and fields in every branch of an expression, without evaluating it.
#pragma once
#include <memory>

#include "base/diagnostic.hpp"
#include "expr/expression.hpp"
#include "expr/specimen.hpp"

namespace muster {

/// A Scope whose values are specimens. Copy it to enter a block.
class NameCheck {
public:
    /// Whether `x otherwise y` may name an x that is never there, as a template for several games does.
    enum class Fallbacks { checked, forgiven };

    NameCheck(Map specimens, const Formulas& formulas, Diagnostics& diagnostics, Fallbacks fallbacks);

    void declare(Symbol name, Value specimen = {}) { bindings_.emplace_back(name, std::move(specimen)); }
    const std::vector<Map::Entry>& declared() const { return bindings_; }
    /// For a name that formulas see too.
    void declare_global(Symbol name, Value specimen = {});
    /// Returns a specimen of its value. What it tests for, as in `'x' in map`, is excused from then on.
    Value check(const Expression& expression);
    void check(const Formula& formula);
    /// Returns the field's specimen. `owner_name` is what the message calls the owner.
    Value check_field(const Value& owner, std::string_view owner_name, Symbol field, const Location& where);

    /// Warns if the expression is a word that is nearly, but not, one of those that the specimen can be.
    void check_word(const Value& specimen, const Expression& word) const;

private:
    void check_word(const Value& specimen, const Term& word) const;
    struct Shared;

    Value visit(const Term& term);
    Value access(const Term& term, bool has_fallback);
    Value named(const Term& term, bool has_fallback);
    Value call(const Term& term);
    Value apply(const Formula& formula, const List& arguments);
    Value gather(const Term& term);

    std::shared_ptr<Shared> shared_;
    Value globals_;
    std::vector<Map::Entry> bindings_;
    Symbols excused_;
};

}  // namespace muster
