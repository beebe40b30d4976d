// `muster print`: documents into files.
#pragma once
#include "printing/output_folder.hpp"
#include "printing/print_options.hpp"

namespace muster {

/// After any fault, in any document, it changes nothing.
OutputChanges print(const Path& path, const PrintOptions& options, Diagnostics& diagnostics);

}  // namespace muster
