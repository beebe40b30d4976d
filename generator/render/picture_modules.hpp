// The modules that decode JPEG and SVG. Each surface that they return is the caller's. Private to this stage.
#pragma once
#include <cairo.h>

#include <string_view>

namespace muster {

struct JpegModule {
    static constexpr const char* file = "jpeg";
    /// The pixels as they are stored, scaled to this size. `orientation` gets the file's EXIF orientation, 1 to 8.
    cairo_surface_t* (*decode)(std::string_view bytes, int width, int height, int& orientation);
};

struct SvgModule {
    static constexpr const char* file = "svg";
    /// A recording of the drawing, whose extent has its proportions. It can reach no file and no network.
    /// `width` gets its natural width in points.
    cairo_surface_t* (*record)(std::string_view bytes, double& width);
};

}  // namespace muster
