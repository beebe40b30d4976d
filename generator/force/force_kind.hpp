// `kind: force`: a list of troops under some rule pack.
#pragma once
#include "printing/document.hpp"

namespace muster {

DocumentKind force_kind();

/// Gives the document a check of the names in each of the pack's papers. `view` may be empty.
void add_force_checks(const Pack& pack, const Map& view, Opened& opened);

}  // namespace muster
