// Picture files into things that can be drawn.
#pragma once
#include "base/files.hpp"
#include "layout/frame.hpp"

namespace muster {

class Fonts;

namespace limits {
inline constexpr double picture_pixels = 64e6;
inline constexpr int picture_side = 32767;
}  // namespace limits

/// Reads PNG, JPEG or SVG, whatever the file is called. The fonts are for an SVG's text.
/// Throws a Fault at `named_at` if the file is missing, too large or not a picture.
std::shared_ptr<const Picture> load_picture(const Path& file, const Location& named_at, Fonts& fonts);

}  // namespace muster
