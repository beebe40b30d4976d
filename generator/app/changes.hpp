// What a correction has changed since the campaign was last resolved.
#pragma once
#include "campaign/books.hpp"

namespace muster {

struct Change {
    enum class Kind {
        /// After the battle that `subject` names.
        balance,
        /// Of a fighter, the stockpile or the debt.
        state,
        removed,
        added
    };
    Kind kind;
    std::string unit, subject, before, after;
};

/// Replays the books. With `remember`, the state that it finds is what the next call compares with.
std::vector<Change> replay_and_compare(Books& books, bool remember, Diagnostics& diagnostics);

}  // namespace muster
