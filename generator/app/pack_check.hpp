// What `muster check` does with a rule pack, beyond what loading it finds.
#pragma once
#include "app/document.hpp"
#include "rules/pack.hpp"

namespace muster {

/// Rehearses the pack, and gives the document a check of the names in each of its papers.
/// Returns the view of a made-up campaign, if the pack is for campaigns.
Map add_pack_checks(const Pack& pack, const Map& view, Opened& opened, Diagnostics& diagnostics);

}  // namespace muster
