#include "layout/flow/list_item.hpp"

#include <algorithm>

#include "layout/flow/place.hpp"
#include "layout/flow/slice.hpp"

namespace muster {

Widths ListItemBox::content_widths(double scale) const {
    const auto widths = body.content_widths(scale);
    return {widths.natural + hang, widths.least + hang};
}

Points ListItemBox::draw_content(Layouter& layouter, const Area& area, Items& items) const {
    const Points marker_height = place(*marker, layouter, {area.origin, hang}, items);
    return std::max(marker_height,
                    body.draw_content(layouter, {area.origin + Point{hang, 0}, area.width - hang}, items));
}

void ListItemBox::slice_content(Slicer& slicer, Points x, Points width) const {
    place(*marker, slicer.layouter, {{x, 0}, hang}, slicer.with_next);
    body.slice_content(slicer, x + hang, width - hang);
}

}  // namespace muster
