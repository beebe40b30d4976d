#include "layout/frame.hpp"

#include <cmath>
#include <numbers>

namespace muster {

Item turned_about_middle(std::shared_ptr<const Frame> frame, Point middle, double degrees) {
    const double cosine = std::cos(degrees * std::numbers::pi / 180), sine = std::sin(degrees * std::numbers::pi / 180);
    const Point half{frame->size.width / 2, frame->size.height / 2};
    return {middle - Point{half.x * cosine - half.y * sine, half.x * sine + half.y * cosine},
            Group{std::move(frame), degrees}};
}

void each_landmark(const Frame& frame, const std::function<void(const Landmark&, Point)>& visit) {
    for (const auto& item : frame.items) {
        if (const auto* landmark = std::get_if<Landmark>(&item.content)) visit(*landmark, item.at);
        if (const auto* group = std::get_if<Group>(&item.content))
            each_landmark(*group->frame, [&](const Landmark& inner, Point) { visit(inner, item.at); });
    }
}

}  // namespace muster
