// Finding the constant parts of cards, so that they are stored once. Private to this stage.
#pragma once
#include <deque>

#include "layout/frame.hpp"

namespace muster {

/// Cards from one template start with the same background, and those of one suit with still more. This notices that by
/// comparing frames, so it needs no help from the template.
class SharedStarts {
public:
    /// A frame of the items that this one starts with in common with earlier ones, or null if they are too few to
    /// matter.
    std::shared_ptr<const Frame> shared_by(const std::shared_ptr<const Frame>& frame);

private:
    struct Start {
        std::shared_ptr<const Frame> frame;
        /// The items that have been drawn afresh for want of it.
        std::size_t redrawn = 0;

        std::size_t size() const { return frame->items.size(); }
        /// It is stored once that would have paid for itself.
        bool is_stored() const { return redrawn >= size(); }
    };

    Start* longest_of(const Frame& frame, bool stored);
    /// A new start of at least so many items, which the frame has in common with a recent one.
    Start* discover(const Frame& frame, std::size_t least);

    std::deque<std::shared_ptr<const Frame>> recent_;
    std::deque<Start> starts_;
};

}  // namespace muster
