// Finding the constant parts of cards, so that they are stored once. Private to this stage.
#pragma once
#include "layout/frame.hpp"

namespace muster {

/// Cards from one template start with the same background, whatever their data. This notices that by comparing frames,
/// so it needs no help from the template.
class SharedStarts {
public:
    /// A frame of the items that this one starts with in common with earlier ones, or null if they are too few to
    /// matter.
    std::shared_ptr<const Frame> shared_by(const std::shared_ptr<const Frame>& frame);

private:
    /// The last few frames that matched nothing, and the starts that have been found.
    std::vector<std::shared_ptr<const Frame>> recent_, starts_;
};

}  // namespace muster
