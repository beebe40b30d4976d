#include "render/png.hpp"

#include <png.h>

#include <bit>
#include <cmath>

#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "render/painter.hpp"
#include "render/pictures.hpp"

namespace muster {
namespace {

void append(png_structp png, png_bytep data, std::size_t size) {
    try {
        static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
        return;
    } catch (const std::bad_alloc&) {
        // It cannot be thrown through libpng, which has its own way out.
    }
    png_longjmp(png, 1);
}

/// Cairo's own writer cannot record the resolution, and spends most of a job on compression.
bool encode(cairo_surface_t* surface, double dots_an_inch, std::string& bytes) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    if (!info || setjmp(png_jmpbuf(png)) != 0) {
        png_destroy_write_struct(&png, &info);
        return false;
    }
    const int height = cairo_image_surface_get_height(surface);
    const auto dots_a_metre = static_cast<png_uint_32>(std::lround(dots_an_inch / 0.0254));
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_IHDR(png, info, cairo_image_surface_get_width(surface), height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, dots_a_metre, dots_a_metre, PNG_RESOLUTION_METER);
    png_set_filter(png, 0, PNG_FILTER_UP);
    png_set_compression_level(png, 2);
    png_write_info(png, info);
    constexpr bool blue_first = std::endian::native == std::endian::little;
    png_set_filler(png, 0, blue_first ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (blue_first) png_set_bgr(png);
    for (std::ptrdiff_t y = 0; y < height; ++y)
        png_write_row(png, cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface));
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return true;
}

}  // namespace

std::string render_png(const Frame& frame, double dots_an_inch, bool grey) {
    constexpr double most_pixels = 100e6;
    const double scale = dots_an_inch / inches(1);
    const double width = std::max(std::round(frame.size.width * scale), 1.0),
                 height = std::max(std::round(frame.size.height * scale), 1.0);
    if (width * height > most_pixels || std::max(width, height) > limits::picture_side)
        fail({},
             fmt::format("a picture of {} × {} pixels is past the limit of 100 million, or of {} a side", width, height,
                         limits::picture_side),
             "ask for fewer dots an inch");
    const CairoSurface surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width), static_cast<int>(height)),
        cairo_surface_destroy);
    const CairoContext cairo(cairo_create(surface.get()), cairo_destroy);
    cairo_set_source_rgb(cairo.get(), 1, 1, 1);
    cairo_paint(cairo.get());
    cairo_scale(cairo.get(), width / frame.size.width, height / frame.size.height);
    Painter(grey, false).paint(cairo.get(), frame);
    cairo_surface_flush(surface.get());
    std::string bytes;
    if (!encode(surface.get(), dots_an_inch, bytes)) throw std::bad_alloc();
    return bytes;
}

}  // namespace muster
