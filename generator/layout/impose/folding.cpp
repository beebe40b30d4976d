#include "layout/impose/folding.hpp"

#include <cmath>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

void put_on_side(Frame page, bool is_left, Points creep, Frame& side) {
    const auto size = page.size;
    const Points spine = side.size.width / 2;
    if (size.width > spine + length_tolerance || size.height > side.size.height + length_tolerance)
        fail({},
             fmt::format("a page of {:.0f} × {:.0f} mm does not fit on half a sheet", size.width / millimetres(1),
                         size.height / millimetres(1)),
             "choose larger paper, or take the size out of the template");
    // Bookmarks would come out in the order of the sheets.
    std::erase_if(page.items, [](const Item& item) { return std::holds_alternative<Landmark>(item.content); });
    side.items.push_back({{is_left ? spine - size.width + creep : spine - creep, (side.size.height - size.height) / 2},
                          Group{std::make_shared<Frame>(std::move(page))}});
}

}  // namespace

Size half_of(Size paper) {
    const double length = paper.height / millimetres(1), whole = std::round(length);
    const bool is_metric = std::abs(length - whole) < length_tolerance;
    return {is_metric ? millimetres(std::floor(whole / 2)) : paper.height / 2, paper.width};
}

void impose_folded(std::vector<Frame> pages, Size paper, const Folding& folding, const PageSink& sink) {
    pages.resize((pages.size() + 3) / 4 * 4);
    const auto size = paper.turned();
    for (std::size_t early = 0; early < pages.size() / 2; ++early) {
        const auto late = pages.size() - 1 - early, sheet = early / 2;
        const bool is_back = early % 2 == 1;
        const Points creep = folding.creep * static_cast<double>(sheet);
        Frame side{size};
        put_on_side(std::move(pages[is_back ? early : late]), true, creep, side);
        put_on_side(std::move(pages[is_back ? late : early]), false, creep, side);
        if (is_back && folding.flips_on_long_edge)
            side = {size,
                    {turned_about_middle(std::make_shared<Frame>(std::move(side)), {size.width / 2, size.height / 2},
                                         180)}};
        sink({std::move(side)});
    }
}

}  // namespace muster
