// Campaigns that are made up from a pack alone, to find its mistakes before a real one does.
#pragma once
#include "campaign/replay.hpp"

namespace muster {

/// Plays many short campaigns with random units, reports, orders and dice, and reports each fault that arises in the
/// pack's own expressions. Returns the view of the one that went furthest, for trying its papers on.
Map rehearse_pack(const Pack& pack, Diagnostics& diagnostics);

}  // namespace muster
