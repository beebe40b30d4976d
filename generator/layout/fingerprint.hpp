// Telling whether something would print as it did last time.
#pragma once
#include "layout/frame.hpp"

namespace muster {

/// A hash of all that the frame shows, carried on from `so_far`.
std::uint64_t fingerprint(const Frame& frame, std::uint64_t so_far = 0);

}  // namespace muster
