// The PDF settings that Cairo cannot write. Private to this stage.
#pragma once
#include <span>

#include "render/pdf.hpp"

namespace muster {

struct PageBoxes {
    Size size;
    std::optional<Rect> trim, bleed;
};

/// Appends an incremental update to a PDF 1.4 from Cairo, with the viewer's print settings, the pages' boxes
/// and the letters that ligatures stand for.
/// It costs a fraction of a millisecond, where loading and running a PDF library would add a third to a small job.
void update_pdf(std::string& pdf, Duplex duplex, std::span<const PageBoxes> pages);

}  // namespace muster
