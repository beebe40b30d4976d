// This is the only place that knows librsvg.
#include <librsvg/rsvg.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <stdexcept>
#include <string>

#include "render/picture_modules.hpp"

namespace muster {
namespace {

[[noreturn]] void give_up(GError* error) {
    const std::string reason = error ? error->message : "it is damaged";
    g_clear_error(&error);
    throw std::runtime_error(reason);
}

cairo_surface_t* record(std::string_view bytes, double& width) {
    // With no address of its own, the drawing may refer to nothing but the data that is inside it.
    GError* error = nullptr;
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> handle(
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(bytes.data()), bytes.size(), &error), g_object_unref);
    if (!handle) give_up(error);
    constexpr double pixels_an_inch = 96;
    rsvg_handle_set_dpi(handle.get(), pixels_an_inch);
    double height = 0;
    if (!rsvg_handle_get_intrinsic_size_in_pixels(handle.get(), &width, &height)) {
        gboolean has_view = FALSE;
        RsvgRectangle view{};
        rsvg_handle_get_intrinsic_dimensions(handle.get(), nullptr, nullptr, nullptr, nullptr, &has_view, &view);
        width = has_view ? view.width : 0;
        height = view.height;
    }
    if (!(width > 0 && height > 0)) throw std::runtime_error("it has neither a viewBox nor a width and a height");

    // Filters and masks become pixels, one for each unit of the recording.
    constexpr double longer_side = 1200;
    const double scale = longer_side / std::max(width, height);
    const cairo_rectangle_t extent{0, 0, std::max(std::round(width * scale), 1.0),
                                   std::max(std::round(height * scale), 1.0)};
    auto* surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent);
    auto* cairo = cairo_create(surface);
    cairo_scale(cairo, extent.width / width, extent.height / height);
    const RsvgRectangle viewport{0, 0, width, height};
    const bool drawn = rsvg_handle_render_document(handle.get(), cairo, &viewport, &error);
    cairo_destroy(cairo);
    width *= 72 / pixels_an_inch;
    if (drawn) return surface;
    cairo_surface_destroy(surface);
    give_up(error);
}

}  // namespace
}  // namespace muster

extern "C" const muster::SvgModule muster_module{muster::record};
