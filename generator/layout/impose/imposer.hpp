// Cards onto pages. Each page goes to the sink as soon as it is full.
#pragma once
#include "layout/impose/card_face.hpp"
#include "layout/impose/card_grid.hpp"

namespace muster {

struct PrintedCard {
    CardFace front, back;
    std::string name;
};

class Imposer {
public:
    virtual ~Imposer() = default;
    virtual void add(const PrintedCard& card, int copies) = 0;
    /// Sends the last page, if it is not full.
    virtual void finish() {}
};

/// Makes what is written in the margin of a sheet, counted from 1, at the given size.
using MarginNote = std::function<Frame(Size size, int sheet)>;

/// Sheets to cut up. If `two_sided`, every sheet is followed by its backs, so that the two never fall out of step.
std::unique_ptr<Imposer> onto_sheets(const SheetRules& rules, Size paper, bool two_sided, MarginNote note,
                                     const PageSink& sink);
/// One side of one card a page, with trim and bleed boxes.
std::unique_ptr<Imposer> onto_single_pages(const SheetRules& rules, bool two_sided, const PageSink& sink);
/// A named page for each different side, however many copies there are.
std::unique_ptr<Imposer> onto_named_pages(const PageSink& sink);

inline constexpr int tabletop_columns = 10, tabletop_rows = 7, tabletop_pixels = 4096;
/// Tabletop Simulator's sheets, one point a pixel. The last slot is left for the face of a hidden card.
std::unique_ptr<Imposer> onto_tabletop_sheets(Size card, bool two_sided, const PageSink& sink);

}  // namespace muster
