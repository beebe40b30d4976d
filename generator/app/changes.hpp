// What a correction has changed since the campaign was last resolved.
#pragma once
#include "campaign/replay.hpp"

namespace muster {

/// Watches a replay, and compares each unit with the state that `muster resolve` last remembered.
class ChangeWatch {
public:
    explicit ChangeWatch(const Campaign& campaign);
    /// For ReplayOptions::on_settled.
    void settled(const UnitHistory& history);

    /// One line for each difference. Battles that have been added since are not differences.
    Strings differences(const Outcome& outcome) const;
    void remember_outcome(const Outcome& outcome) const;

private:
    Map snapshot(const UnitHistory& history) const;

    const Campaign& campaign_;
    Map before_;
    /// Each unit as it now stands after the battle that it was remembered at.
    Map now_;
};

}  // namespace muster
