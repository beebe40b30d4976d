// `muster explain`: the rule and the lines behind a figure or a fighter's state.
#pragma once
#include "printing/document.hpp"

namespace muster {

/// Each topic is a unit, a fighter, a battle, a ledger column or a sum, in any order. Together they narrow the answer.
std::string explain(const Path& path, const Strings& topics, Diagnostics& diagnostics);

}  // namespace muster
