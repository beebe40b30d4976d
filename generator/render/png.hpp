// Frames into PNG.
#pragma once
#include "layout/frame.hpp"

namespace muster {

/// The bytes of a PNG of the frame on white.
std::string render_png(const Frame& frame, double dots_an_inch, bool grey);

}  // namespace muster
