#include "render/pictures.hpp"

#include <fmt/core.h>

#include "base/diagnostic.hpp"
#include "base/random.hpp"
#include "render/painter.hpp"

namespace muster {
namespace {

class RasterPicture final : public DrawablePicture {
public:
    RasterPicture(CairoSurface surface, std::uint64_t fingerprint)
        : surface_(std::move(surface)), fingerprint_(fingerprint) {}

    std::uint64_t fingerprint() const override { return fingerprint_; }

    Size size() const override {
        return {static_cast<Points>(cairo_image_surface_get_width(surface_.get())),
                static_cast<Points>(cairo_image_surface_get_height(surface_.get()))};
    }

    void draw(cairo_t* cairo, Size wanted, bool /*grey*/) const override {
        cairo_scale(cairo, wanted.width / size().width, wanted.height / size().height);
        cairo_set_source_surface(cairo, surface_.get(), 0, 0);
        cairo_paint(cairo);
    }

private:
    CairoSurface surface_;
    std::uint64_t fingerprint_;
};

}  // namespace

std::shared_ptr<const Picture> load_picture(const Path& file, const Location& named_at) {
    CairoSurface surface(cairo_image_surface_create_from_png(file.c_str()), cairo_surface_destroy);
    if (cairo_surface_status(surface.get()) != CAIRO_STATUS_SUCCESS)
        fail(named_at, fmt::format("cannot read {} as a PNG picture", shown(file)));
    return std::make_shared<RasterPicture>(std::move(surface), stable_hash(read_bytes(file, named_at)));
}

}  // namespace muster
