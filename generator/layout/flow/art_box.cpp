#include "layout/flow/art_box.hpp"

#include <algorithm>

namespace muster {

Item scaled(Item art, double scale) {
    if (auto* shape = std::get_if<Shape>(&art.content)) shape->scale *= scale;
    if (auto* image = std::get_if<Image>(&art.content))
        image->size = {image->size.width * scale, image->size.height * scale};
    return art;
}

Widths ArtBox::content_widths(double /*scale*/) const {
    const auto height = style.height.within({});
    if (fit == Fit::none) return {natural.width, natural.width};
    return {height ? (*height - style.padding.down()) * natural.width / natural.height : natural.width, 0};
}

Points ArtBox::draw_content(Layouter& /*layouter*/, const Area& area, Items& items) const {
    if (fit == Fit::none) {
        items.push_back({area.origin, art.content});
        return natural.height;
    }
    const double across = area.width / natural.width, down = area.height ? *area.height / natural.height : across;
    const double scale = fit == Fit::cover ? std::max(across, down) : std::min(across, down);
    const Points height = area.height.value_or(natural.height * scale);
    if (scale > 0) {
        items.push_back(scaled(art, scale));
        items.back().at =
            area.origin + Point{(area.width - natural.width * scale) / 2, (height - natural.height * scale) / 2};
    }
    return height;
}

}  // namespace muster
