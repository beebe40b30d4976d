// `muster check`: every fault at once, with nothing written.
#pragma once
#include "printing/document.hpp"

namespace muster {

/// Reads each document, pack and template at the path, and lays out all that would be printed.
/// Returns how many it looked at.
std::size_t check(const Path& path, Request request, Diagnostics& diagnostics);

}  // namespace muster
