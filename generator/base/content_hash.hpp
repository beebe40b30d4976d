// Telling whether a file still holds the bytes that were written to it. Records store it, so it may never change.
#pragma once
#include <cstdint>
#include <optional>

#include "base/files.hpp"

namespace muster {

std::uint64_t content_hash(std::string_view bytes);
/// Nothing unless it is an ordinary file, and not a link, that can be read.
std::optional<std::uint64_t> content_hash_of(const Path& file);

}  // namespace muster
