// The rules that a scenario is played under: a pack's, if it names one, with its own tables, settings and tests.
#pragma once
#include "rules/pack.hpp"
#include "scenario/secrets.hpp"

namespace muster {

class ScenarioRules {
public:
    /// Takes `tables`, `settings` and `rolls` from the keys.
    ScenarioRules(const ScenarioInputs& inputs, Keys& keys, Diagnostics& diagnostics);

    /// The pack's view. Its formulas that take no values are worked out as `figures`, and
    /// those figures that have rows are among its `tables`.
    Map view(Diagnostics& diagnostics) const;
    /// Each setting's value, by name.
    Map settings() const;

    /// A pack for campaigns or forces lends its tables, but not its papers or formulas.
    Pack pack;
    /// Whether its tables are fit to be rolled on.
    bool sound = false;

private:
    Node amend_known(const Node& settings, Diagnostics& diagnostics);

    Node settings_;
    Symbols unlisted_tables_;
};

}  // namespace muster
