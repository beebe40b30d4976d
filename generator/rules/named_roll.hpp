// A test that a pack spells out for `muster roll`: its circumstances, its working, its dice and what they mean.
#pragma once
#include "rules/check.hpp"
#include "rules/field.hpp"

namespace muster {

struct NamedRoll {
    static NamedRoll read(const NodeEntry& entry, Diagnostics& diagnostics);
    void check_names(NameCheck names, const Scope& scope, Diagnostics& diagnostics) const;

    Symbol name;
    std::string about;
    /// Whether it makes sense only with a document, such as one whose units it names.
    bool needs_document = false;
    /// The circumstances, given as name=value.
    Fields takes;
    Bindings let;
    /// Circumstances in which the roll makes no sense.
    std::vector<Check> checks;
    /// Gives the lines of working, as a list. Each is a text, or a list of the cells of a figure and its reason.
    Expression working;
    /// Gives the dice, as text.
    Expression dice;
    /// What a result means. It sees the result as `roll`.
    Expression outcome;
};

}  // namespace muster
