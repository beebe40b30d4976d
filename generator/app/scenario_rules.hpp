// The rules that a scenario is played under: a pack's, if it names one, with its own tables, settings and tests.
#pragma once
#include "rules/pack.hpp"

namespace muster {

class ScenarioRules {
public:
    /// Takes `rules`, `tables`, `settings`, `house-rules` and `rolls`. Throws if the pack cannot be loaded.
    ScenarioRules(Keys& keys, const Library& library, const std::string& name, Diagnostics& diagnostics);

    /// The pack's view, with secret tables marked. Its formulas that take no values are worked out as `figures`, and
    /// those figures that have rows are among its `tables`.
    Map view(Diagnostics& diagnostics) const;
    /// Each setting's value, by name.
    Map settings() const;

    /// A pack for campaigns or forces lends its tables, but not its papers or formulas.
    Pack pack;
    /// Whether its tables are fit to be rolled on.
    bool sound = false;

private:
    Node take_secret(const NodeEntry& table);
    Node amend_known(const Node& settings, Diagnostics& diagnostics);

    Symbols secret_tables_;
    Node settings_;
};

}  // namespace muster
