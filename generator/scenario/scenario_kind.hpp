// `kind: scenario`, and bare Markdown files.
#pragma once
#include "printing/document.hpp"

namespace muster {

DocumentKind scenario_kind();

/// A scenario under that pack that has nothing of its own, for trying the pack's papers on.
Opened open_bare_scenario(const Pack& pack, const Library& library, Diagnostics& diagnostics);

}  // namespace muster
