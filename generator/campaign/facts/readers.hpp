// Reading the parts of a campaign's files. Private to this stage.
#pragma once
#include "campaign/facts/facts.hpp"

namespace muster {

struct FactsReader {
    const Campaign& campaign;
    FieldReader& fields;
    Diagnostics& diagnostics;

    /// A fighter who is written as a name alone, as a map.
    static Node named_alone(const Node& name);
    /// Takes `name` and `id`.
    static Identity identity(Keys& keys);
    FighterFacts fighter(Keys& keys) const;
    UnitFacts unit(const Node& root) const;
    /// "borrow: 100", perhaps with a `permit` beside it.
    Order order(const Node& node) const;
    /// `answers` gets each report's `dice`, in the order of the reports.
    Battle battle(const Node& root, std::vector<Node>& answers) const;
};

/// Reports names that are used twice, and fighters whom no file introduces. Those in `of_any_unit` may be anyone's.
void check_identities(const Campaign& campaign, const std::vector<Node>& of_any_unit, Diagnostics& diagnostics);
/// Every fighter who is ever in each unit.
std::vector<std::vector<const Identity*>> fighters_by_unit(const Campaign& campaign);
/// Throws unless one of `known` is called that.
const Identity& fighter_called(const Mention& mention, const Identity& unit, const std::vector<const Identity*>& known);

}  // namespace muster
