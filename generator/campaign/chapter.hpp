// The record of what one battle did to one unit.
#pragma once
#include "campaign/state.hpp"

namespace muster {

/// How much replay writes down. Each level adds to the one before, and costs more.
enum class Detail { totals, history, reasons };

/// Why something happened: the rule, the lines behind it, and the figures that went into it.
struct Reason {
    std::string rule;
    std::vector<Location> lines;
    std::vector<Reading> readings;
};

struct LedgerEntry {
    std::size_t column;
    /// What the treasury gained. A note has none.
    std::optional<Money> amount;
    std::string text;
    const Identity* fighter = nullptr;
    Reason reason;
};

/// Something that happened, in words.
struct Event {
    enum class Kind {
        /// For the chronicle.
        told,
        /// For `muster explain` only.
        explained
    };
    Kind kind;
    std::string text;
    const Identity* fighter = nullptr;
    Reason reason;
    /// The ledger column that it bears on, such as for a wage that was not paid.
    std::optional<std::size_t> column;
};

struct Chapter {
    /// Null for raising the unit.
    const Battle* battle = nullptr;
    /// False for raising the unit, an absence, or a trade alone.
    bool fought = false;
    /// False if something holds it up.
    bool settled = false;
    /// What the treasury gained under each column.
    std::vector<Money> totals;
    Money balance, debt;
    /// The unit's fields at the end.
    std::vector<Value> values;

    /// The rest is kept from Detail::history up.
    struct Line {
        /// His index in the unit's `everyone`.
        std::size_t index;
        Fighter before, after;
    };
    std::vector<Line> lines;
    std::vector<LedgerEntry> ledger;
    std::vector<Event> events;
};

}  // namespace muster
