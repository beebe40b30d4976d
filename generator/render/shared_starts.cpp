#include "render/shared_starts.hpp"

#include <algorithm>
#include <span>

namespace muster {
namespace {

bool is_same(const TextLine::Entry& a, const TextLine::Entry& b) {
    return a.word == b.word && a.x == b.x && a.y == b.y && a.size == b.size && a.colour == b.colour;
}

bool is_same_item(const Item& a, const Item& b) {
    if (a.at != b.at || a.content.index() != b.content.index()) return false;
    if (const auto* rectangle = std::get_if<Rectangle>(&a.content)) {
        const auto& other = std::get<Rectangle>(b.content);
        return rectangle->size == other.size && rectangle->radius == other.radius && rectangle->paint == other.paint;
    }
    if (const auto* shape = std::get_if<Shape>(&a.content)) {
        const auto& other = std::get<Shape>(b.content);
        return shape->outline == other.outline && shape->scale == other.scale && shape->paint == other.paint;
    }
    if (const auto* line = std::get_if<TextLine>(&a.content)) {
        const auto& other = std::get<TextLine>(b.content).words;
        return std::equal(line->words.begin(), line->words.end(), other.begin(), other.end(), is_same);
    }
    return std::holds_alternative<std::monostate>(a.content);
}

/// How many items the two start with in common, or 0 if that is fewer than `least`.
std::size_t common_start(const Frame& a, const Frame& b, std::size_t least) {
    // Frames that differ at all are likeliest to differ late.
    if (a.size != b.size || std::min(a.items.size(), b.items.size()) < least ||
        !is_same_item(a.items[least - 1], b.items[least - 1]))
        return 0;
    const auto end = std::mismatch(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(), is_same_item).first;
    const auto common = static_cast<std::size_t>(end - a.items.begin());
    return common < least ? 0 : common;
}

/// A stored drawing is cut off at its edges, so what reaches past the frame's must be drawn afresh.
bool stays_inside(const Item& item, Size size) {
    const auto inside = [&](Point point) {
        const auto [x, y] = item.at + point;
        return x > -1 && y > -1 && x < size.width + 1 && y < size.height + 1;
    };
    if (const auto* rectangle = std::get_if<Rectangle>(&item.content))
        return inside({}) && inside({rectangle->size.width, rectangle->size.height});
    if (const auto* line = std::get_if<TextLine>(&item.content))
        return inside({line->words.front().x, 0}) &&
               inside({line->words.back().x + line->words.back().word->width * line->words.back().size, 0});
    const auto* shape = std::get_if<Shape>(&item.content);
    return !shape || std::all_of(shape->outline->segments.begin(), shape->outline->segments.end(),
                                 [&](const Outline::Segment& segment) {
                                     return std::all_of(segment.points.begin(), segment.points.end(), [&](Point point) {
                                         return inside({point.x * shape->scale, point.y * shape->scale});
                                     });
                                 });
}

}  // namespace

SharedStarts::Start* SharedStarts::longest_of(const Frame& frame, bool stored) {
    Start* longest = nullptr;
    for (auto& start : starts_) {
        if ((start.is_stored() || !stored) && start.size() > (longest ? longest->size() : 0) &&
            common_start(*start.frame, frame, start.size()) > 0)
            longest = &start;
    }
    return longest;
}

SharedStarts::Start* SharedStarts::discover(const Frame& frame, std::size_t least) {
    constexpr std::size_t most_starts = 32;
    if (starts_.size() == most_starts) return nullptr;
    for (const auto& earlier : recent_) {
        const auto common = std::span(frame.items).first(common_start(*earlier, frame, least));
        const auto end = std::find_if_not(common.begin(), common.end(),
                                          [&](const Item& item) { return stays_inside(item, frame.size); });
        if (static_cast<std::size_t>(end - common.begin()) >= least)
            return &starts_.emplace_back(Start{std::make_shared<Frame>(Frame{frame.size, {common.begin(), end}})});
    }
    return nullptr;
}

std::shared_ptr<const Frame> SharedStarts::shared_by(const std::shared_ptr<const Frame>& frame) {
    // Using a stored drawing costs about as much as drawing a few things afresh.
    constexpr std::size_t fewest_items = 5, fewest_more = 2, most_recent = 6;
    if (frame->items.size() < fewest_items) return nullptr;
    auto* longest = longest_of(*frame, false);
    if (auto* longer = discover(*frame, longest ? longest->size() + fewest_more : fewest_items)) longest = longer;
    if (recent_.size() == most_recent) recent_.pop_front();
    recent_.push_back(frame);
    if (!longest) return nullptr;
    if (longest->is_stored()) return longest->frame;

    const auto* stored = longest_of(*frame, true);
    longest->redrawn += longest->size() - (stored ? stored->size() : 0);
    return longest->is_stored() ? longest->frame : stored ? stored->frame : nullptr;
}

}  // namespace muster
