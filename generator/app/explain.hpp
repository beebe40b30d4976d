// `muster explain`: the rule and the lines behind a figure or a fighter's state.
#pragma once
#include "campaign/chapter.hpp"
#include "printing/document.hpp"

namespace muster {

struct ExplainedLine {
    /// As its column shows it. A note has none.
    std::optional<std::int64_t> amount;
    std::string text;
    Reason reason;
};

/// One battle's sums for one unit.
struct ExplainedSums {
    struct Column {
        std::string title;
        std::int64_t total = 0;
        std::vector<ExplainedLine> lines;
    };
    struct Balance {
        Money before, after;
        /// What each column added.
        std::vector<Money> gains;
    };
    std::string unit, occasion;
    bool settled = true;
    std::vector<Column> columns;
    std::optional<Balance> balance;
};

struct ExplainedFighter {
    std::string name, unit, state;
    Location joined_at;
    /// What happened to him on each occasion.
    std::vector<std::pair<std::string, std::vector<ExplainedLine>>> history;
};

struct Explanation {
    std::vector<ExplainedSums> sums;
    std::vector<ExplainedFighter> fighters;
};

/// Each topic is a unit, a fighter, a battle, a ledger column or a sum, in any order. Together they narrow the answer.
Explanation explain(const Path& path, const Strings& topics, Diagnostics& diagnostics);

}  // namespace muster
