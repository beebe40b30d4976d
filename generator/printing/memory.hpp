// What Muster remembers only to report changes. It lives under .muster/, which can be deleted at any time.
#pragma once
#include "base/files.hpp"
#include "data/value.hpp"

namespace muster {

/// An empty map if there is no such memory, or it cannot be read.
Map recall(const Path& folder, std::string_view name);
/// Does nothing if the folder cannot be written to: nothing depends on it.
void remember(const Path& folder, std::string_view name, const Map& memory);

}  // namespace muster
