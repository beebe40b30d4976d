// Drawing frames with Cairo, for every kind of output. Private to this stage.
#pragma once
#include <cairo.h>

#include <map>

#include "render/shared_starts.hpp"

namespace muster {

using CairoSurface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using CairoContext = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

/// Throws a Fault unless all is well.
void check_cairo(cairo_status_t status);

/// Every Picture is one of these.
class DrawablePicture : public Picture {
public:
    /// Draws it from the origin, stretched to `size`. Pictures are shared, so two threads may call this at once.
    virtual void draw(cairo_t* cairo, Size size, bool grey) const = 0;
};

/// Cairo's cost is mostly per call, so neighbouring words and shapes that look alike go to it together.
class Painter {
public:
    /// With `share_repeats`, a repeated group, or what many groups start with, is recorded once and a PDF stores it
    /// once.
    Painter(bool grey, bool share_repeats) : grey_(grey), share_repeats_(share_repeats) {}
    void paint(cairo_t* cairo, const Frame& frame);

private:
    class Pass;
    cairo_surface_t* recording_of(const std::shared_ptr<const Frame>& frame);

    bool grey_, share_repeats_;
    SharedStarts starts_;
    std::map<std::shared_ptr<const Frame>, CairoSurface> recordings_;
};

}  // namespace muster
