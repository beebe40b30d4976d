#include "render/shared_starts.hpp"

#include <algorithm>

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

std::size_t common_start(const Frame& a, const Frame& b) {
    if (a.size != b.size) return 0;
    return static_cast<std::size_t>(
        std::mismatch(a.items.begin(), a.items.end(), b.items.begin(), b.items.end(), is_same_item).first -
        a.items.begin());
}

}  // namespace

std::shared_ptr<const Frame> SharedStarts::shared_by(const std::shared_ptr<const Frame>& frame) {
    // Using a stored drawing costs about as much as drawing a few things afresh.
    constexpr std::size_t fewest_items = 5, most_recent = 4, most_starts = 32;
    if (frame->items.size() < fewest_items) return nullptr;
    for (const auto& start : starts_) {
        if (common_start(*start, *frame) == start->items.size()) return start;
    }
    for (const auto& earlier : recent_) {
        const auto count = common_start(*earlier, *frame);
        if (count < fewest_items || starts_.size() == most_starts) continue;
        return starts_.emplace_back(std::make_shared<Frame>(
            Frame{frame->size, {frame->items.begin(), frame->items.begin() + static_cast<std::ptrdiff_t>(count)}}));
    }
    if (recent_.size() == most_recent) recent_.erase(recent_.begin());
    recent_.push_back(frame);
    return nullptr;
}

}  // namespace muster
