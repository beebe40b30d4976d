// `muster new`: a commented, working document to start from.
#pragma once
#include "app/document.hpp"

namespace muster {

/// Copies a starter into the folder, and returns the files that it made. If any is there already, it makes none.
/// `pack` chooses among the rule packs that have a starter of that kind.
std::vector<Path> start_document(const std::string& kind, const std::string& pack, const Path& folder,
                                 Diagnostics& diagnostics);

}  // namespace muster
