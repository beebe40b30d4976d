// This is the only place that knows gdk-pixbuf.
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <new>
#include <stdexcept>

#include "render/picture_modules.hpp"

namespace muster {
namespace {

cairo_surface_t* surface_of(const GdkPixbuf* pixels) {
    const int width = gdk_pixbuf_get_width(pixels), height = gdk_pixbuf_get_height(pixels);
    auto* surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    auto* to = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface));
    if (!to) throw std::bad_alloc();
    const int channels = gdk_pixbuf_get_n_channels(pixels);
    for (int y = 0; y < height; ++y) {
        const auto* from = gdk_pixbuf_read_pixels(pixels) + y * gdk_pixbuf_get_rowstride(pixels);
        for (int x = 0; x < width; ++x, from += channels) *to++ = 0xFF000000U | from[0] << 16 | from[1] << 8 | from[2];
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

cairo_surface_t* decode(std::string_view bytes, int width, int height, int& orientation) {
    const std::unique_ptr<GdkPixbufLoader, decltype(&g_object_unref)> loader(
        gdk_pixbuf_loader_new_with_type("jpeg", nullptr), g_object_unref);
    if (!loader) throw std::runtime_error("gdk-pixbuf has no loader for JPEG");
    gdk_pixbuf_loader_set_size(loader.get(), width, height);
    const bool written =
        gdk_pixbuf_loader_write(loader.get(), reinterpret_cast<const guchar*>(bytes.data()), bytes.size(), nullptr);
    const bool closed = gdk_pixbuf_loader_close(loader.get(), nullptr);
    auto* pixels = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader.get()) : nullptr;
    if (!pixels) throw std::runtime_error("it is damaged");
    const char* turned = gdk_pixbuf_get_option(pixels, "orientation");
    orientation = turned ? std::clamp(turned[0] - '0', 1, 8) : 1;
    return surface_of(pixels);
}

}  // namespace
}  // namespace muster

extern "C" const muster::JpegModule muster_module{muster::decode};
