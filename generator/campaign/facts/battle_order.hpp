// The order in which battles are replayed. Private to this stage.
#pragma once
#include "campaign/facts/facts.hpp"

namespace muster {

/// By round. Within one, a unit's battles go by their dates, and otherwise stay as they are, with a warning.
void put_in_order(std::vector<Battle>& battles, const std::vector<UnitFacts>& units, Diagnostics& diagnostics);

}  // namespace muster
