// A paragraph of styled text.
#pragma once
#include "layout/flow/box.hpp"

namespace muster {

class TextBox final : public Box {
public:
    explicit TextBox(std::vector<Span> spans) : paragraph(std::move(spans)) {}

    Widths content_widths(double scale) const override;
    Points draw_content(Layouter& layouter, const Area& area, Items& items) const override;
    bool is_breakable() const override { return !paragraph.empty(); }
    void slice_content(Slicer& slicer, Points x, Points width) const override;

    Paragraph paragraph;
    /// What each span that is an object shows, by the span's index. Each is one em tall and in ems.
    std::vector<std::pair<std::size_t, std::shared_ptr<const Frame>>> objects;
    Align align = Align::start;
    /// The distance between baselines, as a multiple of the size.
    float leading = 1.2F;
    float indent = 0;
    const Hyphenator* hyphenator = nullptr;

private:
    const std::vector<Line>& lines(Layouter& layouter, Points width) const;
    Points draw_line(const Line& line, Point top_left, double scale, Items& items) const;
};

}  // namespace muster
