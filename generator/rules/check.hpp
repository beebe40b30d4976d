// What a pack does not allow, or warns of, in a force's record or a roll's circumstances.
#pragma once
#include "expr/repetition.hpp"

namespace muster {

struct Check {
    static Check read(const Node& node, Diagnostics& diagnostics);
    void check_names(const NameCheck& outside) const;
    /// Reports each case in which something is wrong. `record` is what was written, and has the words to blame.
    void run(Scope& scope, const Node& record, Diagnostics& diagnostics) const;

    Repetition repetition;
    Expression message, hint;
    Severity severity = Severity::error;
    /// The keys that lead from the record to the words to blame.
    std::vector<Expression> at;
};

}  // namespace muster
