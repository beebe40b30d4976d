// `muster battle`: the next battle's file, ready to be filled in.
#pragma once
#include "printing/document.hpp"

namespace muster {

struct BattlePlan {
    /// "Round N" if empty.
    std::string name;
    /// Every unit that can fight, if empty.
    Strings units;
    /// By default, the latest round if none of the units has fought in it, and otherwise the next.
    std::string round;
};

/// Returns the file that it made. It never replaces one.
Path write_next_battle(const Path& path, const BattlePlan& plan, Diagnostics& diagnostics);

}  // namespace muster
