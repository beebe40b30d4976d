// A replayed campaign as plain values, for templates and for `muster data`. docs/campaigns.md lists its keys.
#pragma once
#include "campaign/replay.hpp"

namespace muster {

/// The outcome needs Detail::history. `last_round` is the one that replay stopped at, if any.
Map campaign_view(const Campaign& campaign, const Outcome& outcome, std::optional<Number> last_round);

/// The rules for the unit's next battle, which its wages and targets are shown under.
const Rulebook& rules_ahead(const Campaign& campaign, const UnitHistory& history,
                            std::optional<Number> last_round = {});
/// A fighter or unit in a few words: the pack's `summary` formula, or else its lasting fields.
std::string summary_of(const Holder& holder, Scope& scope);
Map pending_view(const Pending& pending);

}  // namespace muster
