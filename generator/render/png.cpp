#include "render/png.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/diagnostic.hpp"
#include "render/painter.hpp"

namespace muster {

std::string render_png(const Frame& frame, double dots_an_inch, bool grey) {
    constexpr double most_pixels = 100e6;
    const double scale = dots_an_inch / inches(1);
    const double width = std::max(std::round(frame.size.width * scale), 1.0),
                 height = std::max(std::round(frame.size.height * scale), 1.0);
    if (width * height > most_pixels)
        fail({}, fmt::format("a picture of {} × {} pixels is past the limit of 100 million", width, height),
             "ask for fewer dots an inch");
    const CairoSurface surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width), static_cast<int>(height)),
        cairo_surface_destroy);
    const CairoContext cairo(cairo_create(surface.get()), cairo_destroy);
    cairo_set_source_rgb(cairo.get(), 1, 1, 1);
    cairo_paint(cairo.get());
    cairo_scale(cairo.get(), width / frame.size.width, height / frame.size.height);
    Painter(grey, false).paint(cairo.get(), frame);

    std::string bytes;
    const auto append = [](void* into, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(into)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    };
    check_cairo(cairo_surface_write_to_png_stream(surface.get(), append, &bytes));
    return bytes;
}

}  // namespace muster
