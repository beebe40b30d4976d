// `kind: campaign`.
#pragma once
#include "printing/document.hpp"

namespace muster {

DocumentKind campaign_kind();

/// Rehearses the pack, and gives the document a check of the names in each of its papers. `view` may be empty.
/// Returns the view of a made-up campaign.
Map add_campaign_checks(const Pack& pack, const Map& view, Opened& opened, Diagnostics& diagnostics);

}  // namespace muster
