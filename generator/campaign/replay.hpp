// Facts and journal into the state of every unit. A pure function: it reads no file and rolls only when asked to.
#pragma once
#include "campaign/aftermath.hpp"
#include "campaign/journal/journal.hpp"

namespace muster {

struct UnitHistory {
    Unit unit;
    /// Raising it, and then each battle up to the one that holds it up.
    std::vector<Chapter> chapters;
    Holdup holdup;
    /// The battles that come after the one that holds it up.
    std::vector<const Battle*> waiting;
};

/// An answer that no step needs any more.
struct UnusedAnswer {
    std::string id;
    Node value;
    /// Why, if it was offered and refused.
    std::optional<Diagnostic> refusal;
    bool in_journal = true;
};

/// The lines that must come before any other that is added to the journal, if it has answers of format 1.
struct Upgrade {
    std::vector<JournalLine> lines;
    /// Whether a correction could move a die until they are written.
    bool is_urgent = false;
};

struct ReplayOptions {
    Detail detail = Detail::totals;
    /// Pass over lines that break a rule, to find more of them.
    bool keep_going = false;
    /// Roll each die that has no answer, from the campaign's seed.
    bool roll_missing = false;
    std::optional<Number> last_round;
    /// Called when a unit has been raised, and whenever it has settled a battle.
    std::function<void(const UnitHistory&)> on_settled;
};

/// It points into the Campaign, which must outlive it.
struct Outcome {
    std::deque<UnitHistory> units;
    /// What `roll_missing` rolled, in order.
    std::vector<JournalLine> rolled;
    std::vector<UnusedAnswer> unused;
    Upgrade upgrade;

    std::vector<const Pending*> pending() const;
    /// Whether every unit has come to the end.
    bool settled() const;
};

/// Throws AlreadyReported if an answer is impossible, or if a battle's file and the journal disagree on one.
Outcome replay(const Campaign& campaign, const Journal& journal, const ReplayOptions& options,
               Diagnostics& diagnostics);

/// The same, with answers from elsewhere.
Outcome replay(const Campaign& campaign, Oracle& oracle, const ReplayOptions& options);

}  // namespace muster
