// A picture or a vector shape, scaled to its box.
#pragma once
#include "layout/flow/box.hpp"

namespace muster {

class ArtBox final : public Box {
public:
    enum class Fit : std::uint8_t {
        /// As large as fits whole.
        contain,
        /// As small as covers the box. The box must clip.
        cover,
        /// At its own size, from the box's corner.
        none
    };

    Widths content_widths(double scale) const override;
    Points draw_content(Layouter& layouter, const Area& area, Items& items) const override;

    /// A Shape or an Image, at the size `natural`.
    Item art;
    Size natural;
    Fit fit = Fit::contain;
};

/// The Shape or Image scaled about its origin.
Item scaled(Item art, double scale);

}  // namespace muster
