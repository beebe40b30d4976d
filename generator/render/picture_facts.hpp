// What must be known of a picture before it is safe to decode. Each throws std::runtime_error for a damaged file.
#pragma once
#include <string>
#include <string_view>

#include "base/length.hpp"

namespace muster {

/// In pixels.
Size png_size(std::string_view bytes);

struct JpegFacts {
    /// In pixels, as they are stored.
    Size size;
    /// Whether every PDF reader shows it rightly. They disagree about CMYK, and lack the rarer codings.
    bool suits_pdf = false;
};
JpegFacts jpeg_facts(std::string_view bytes);

/// The first file or web address that an SVG would draw, or "". The decoder would leave it out without a word.
std::string outside_reference(std::string_view svg);

}  // namespace muster
