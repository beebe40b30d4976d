// The kinds of document. Each is defined in the file of its name.
#pragma once
#include "app/document.hpp"

namespace muster {

DocumentKind campaign_kind();
DocumentKind deck_kind();
DocumentKind force_kind();
DocumentKind scenario_kind();
DocumentKind sheet_kind();

/// A scenario under that pack that has nothing of its own, for trying the pack's papers on.
Opened open_bare_scenario(const Pack& pack, const Library& library, Diagnostics& diagnostics);

}  // namespace muster
