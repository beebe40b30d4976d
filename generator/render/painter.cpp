#include "render/painter.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <span>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

using std::numbers::pi;

void trace_rectangle(cairo_t* cairo, Point at, Size size, Points radius) {
    radius = std::min({radius, size.width / 2, size.height / 2});
    if (radius <= 0) return cairo_rectangle(cairo, at.x, at.y, size.width, size.height);
    const Points left = at.x + radius, right = at.x + size.width - radius, top = at.y + radius,
                 bottom = at.y + size.height - radius;
    cairo_new_sub_path(cairo);
    if (right <= left && bottom <= top) {
        // A circle needs none of the straight sides.
        cairo_arc(cairo, left, top, radius, 0, 2 * pi);
    } else {
        cairo_arc(cairo, right, top, radius, -pi / 2, 0);
        cairo_arc(cairo, right, bottom, radius, 0, pi / 2);
        cairo_arc(cairo, left, bottom, radius, pi / 2, pi);
        cairo_arc(cairo, left, top, radius, pi, 3 * pi / 2);
    }
    cairo_close_path(cairo);
}

void trace_outline(cairo_t* cairo, Point at, const Shape& shape) {
    for (const auto& [verb, points] : shape.outline->segments) {
        const auto x = [&, &points = points](std::size_t i) { return at.x + points[i].x * shape.scale; };
        const auto y = [&, &points = points](std::size_t i) { return at.y + points[i].y * shape.scale; };
        switch (verb) {
            case Outline::Verb::move: cairo_move_to(cairo, x(0), y(0)); break;
            case Outline::Verb::line: cairo_line_to(cairo, x(0), y(0)); break;
            case Outline::Verb::curve: cairo_curve_to(cairo, x(0), y(0), x(1), y(1), x(2), y(2)); break;
            case Outline::Verb::close: cairo_close_path(cairo); break;
        }
    }
}

}  // namespace

void check_cairo(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS)
        fail({}, fmt::format("the page could not be drawn: {}", cairo_status_to_string(status)));
}

/// The drawing of one page or recording.
class Painter::Pass {
public:
    Pass(Painter& painter, cairo_t* cairo, Size room) : painter_(painter), cairo_(cairo), room_(room) {
        const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
            cairo_font_options_create(), cairo_font_options_destroy);
        cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
        cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
        cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
        cairo_set_font_options(cairo, options.get());
    }

    void draw(std::span<const Item> items, Point origin) {
        for (const auto& item : items)
            std::visit([&](const auto& content) { draw(content, origin + item.at); }, item.content);
    }

    /// Draws the text that is waiting.
    void flush() {
        for (const auto& waiting : waiting_) add_words(*waiting.line, waiting.at);
        waiting_.clear();
        show_run();
    }

private:
    struct WaitingLine {
        const TextLine* line;
        Point at;
        Rect extent;
    };

    void draw(std::monostate /*slot*/, Point /*at*/) {}
    void draw(const Landmark& /*landmark*/, Point /*at*/) {}

    /// Text waits until something is to be drawn over it, so that a table's words are not divided by its cells' fills.
    void draw(const TextLine& line, Point at) {
        constexpr std::size_t most_waiting = 1024;
        if (waiting_.size() == most_waiting) flush();
        const auto &first = line.words.front(), &last = line.words.back();
        const Points size = std::max(first.size, last.size);
        waiting_.push_back(
            {&line, at, {at.x + first.x, at.y - 0.8 * size, last.x + last.word->width * last.size - first.x, size}});
    }

    void flush_if_under(const Rect& area) {
        const auto is_under = [&](const WaitingLine& waiting) {
            const auto& text = waiting.extent;
            return text.bottom() > area.y && text.y < area.bottom() && text.right() > area.x && text.x < area.right();
        };
        if (std::any_of(waiting_.begin(), waiting_.end(), is_under)) flush();
    }

    void add_words(const TextLine& line, Point at) {
        for (const auto& entry : line.words) {
            const auto& word = *entry.word;
            if (!glyphs_.empty() &&
                (word.font != run_.word->font || entry.size != run_.size || entry.colour != run_.colour))
                show_run();
            run_ = entry;
            const Point origin = at + Point{entry.x, entry.y};
            const double size = entry.size;
            for (const auto& glyph : word.glyphs) {
                glyphs_.push_back({glyph.index, origin.x + glyph.x * size, origin.y + glyph.y * size});
                if (glyph.text_size > 0 || clusters_.empty()) clusters_.push_back({glyph.text_size, 0});
                ++clusters_.back().num_glyphs;
                for (int i = 0; i < glyph.text_size; ++i) text_ += word.text[glyph.text_start + i];
            }
        }
    }

    void show_run() {
        if (glyphs_.empty()) return;
        set_colour(run_.colour);
        cairo_set_font_face(cairo_, run_.word->font);
        cairo_set_font_size(cairo_, run_.size);
        cairo_show_text_glyphs(cairo_, text_.data(), static_cast<int>(text_.size()), glyphs_.data(),
                               static_cast<int>(glyphs_.size()), clusters_.data(), static_cast<int>(clusters_.size()),
                               {});
        text_.clear();
        glyphs_.clear();
        clusters_.clear();
    }

    void draw(const Rectangle& rectangle, Point at) {
        flush_if_under({at.x, at.y, rectangle.size.width, rectangle.size.height});
        trace_rectangle(cairo_, at, rectangle.size, rectangle.radius);
        apply(rectangle.paint, CAIRO_FILL_RULE_WINDING);
    }

    void draw(const Shape& shape, Point at) {
        flush();
        trace_outline(cairo_, at, shape);
        apply(shape.paint, CAIRO_FILL_RULE_EVEN_ODD);
    }

    void draw(const Image& image, Point at) {
        flush();
        cairo_save(cairo_);
        cairo_translate(cairo_, at.x, at.y);
        static_cast<const DrawablePicture&>(*image.picture).draw(cairo_, image.size, painter_.grey_);
        cairo_restore(cairo_);
    }

    void draw(const Group& group, Point at) {
        const bool shared = group.repeated && can_share(*group.frame);
        if (group.rotation == 0 && group.scale == 1 && !group.clip && !shared) return draw_in_place(group.frame, at);
        if (group.scale <= 0) return;
        flush();
        cairo_save(cairo_);
        cairo_translate(cairo_, at.x, at.y);
        cairo_rotate(cairo_, group.rotation * pi / 180);
        cairo_scale(cairo_, group.scale, group.scale);
        if (group.clip) {
            trace_rectangle(cairo_, {}, group.frame->size, *group.clip);
            cairo_clip(cairo_);
        }
        if (shared) {
            stamp(painter_.recording_of(group.frame), {});
        } else {
            draw(group.frame->items, {});
            flush();
        }
        cairo_restore(cairo_);
    }

    /// Cairo drops the parts of a stored drawing that lie beyond the size of the page.
    bool can_share(const Frame& frame) const {
        return painter_.share_repeats_ && frame.size.width <= room_.width + length_tolerance &&
               frame.size.height <= room_.height + length_tolerance;
    }

    void draw_in_place(const std::shared_ptr<const Frame>& frame, Point at) {
        std::span<const Item> items = frame->items;
        if (const auto start = can_share(*frame) ? painter_.starts_.shared_by(frame) : nullptr) {
            flush_if_under({at.x, at.y, frame->size.width, frame->size.height});
            stamp(painter_.recording_of(start), at);
            items = items.subspan(start->items.size());
        }
        draw(items, at);
    }

    void stamp(cairo_surface_t* recording, Point at) {
        cairo_set_source_surface(cairo_, recording, at.x, at.y);
        cairo_paint(cairo_);
    }

    void set_colour(Colour colour) {
        if (painter_.grey_) colour = colour.grey();
        cairo_set_source_rgba(cairo_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                              colour.alpha / 255.0);
    }

    void apply(const Paint& paint, cairo_fill_rule_t rule) {
        if (paint.fill.visible()) {
            set_colour(paint.fill);
            cairo_set_fill_rule(cairo_, rule);
            cairo_fill_preserve(cairo_);
        }
        if (const auto& stroke = paint.stroke; stroke.visible()) {
            const bool dotted = stroke.pattern == Stroke::Pattern::dotted;
            const double unit = std::max<double>(stroke.width, 0.5);
            const std::array<double, 2> dashes{dotted ? 0 : 5 * unit, 3 * unit};
            set_colour(stroke.colour);
            cairo_set_line_width(cairo_, stroke.width);
            cairo_set_line_cap(cairo_, dotted ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
            cairo_set_dash(cairo_, dashes.data(), stroke.pattern == Stroke::Pattern::solid ? 0 : 2, 0);
            cairo_stroke_preserve(cairo_);
        }
        cairo_new_path(cairo_);
    }

    Painter& painter_;
    cairo_t* cairo_;
    Size room_;
    std::vector<WaitingLine> waiting_;
    /// The glyphs for the next call to Cairo, all in the font, size and colour of `run_`.
    TextLine::Entry run_{};
    std::string text_;
    std::vector<cairo_glyph_t> glyphs_;
    std::vector<cairo_text_cluster_t> clusters_;
};

void Painter::paint(cairo_t* cairo, const Frame& frame) {
    Pass pass(*this, cairo, frame.size);
    pass.draw(frame.items, {});
    pass.flush();
    check_cairo(cairo_status(cairo));
}

cairo_surface_t* Painter::recording_of(const std::shared_ptr<const Frame>& frame) {
    if (const auto found = recordings_.find(frame); found != recordings_.end()) return found->second.get();
    // Strokes and bleed reach a little past a frame's size.
    constexpr Points overhang = 36;
    const cairo_rectangle_t extent{-overhang, -overhang, frame->size.width + 2 * overhang,
                                   frame->size.height + 2 * overhang};
    CairoSurface recording(cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extent), cairo_surface_destroy);
    paint(CairoContext(cairo_create(recording.get()), cairo_destroy).get(), *frame);
    return recordings_.emplace(frame, std::move(recording)).first->second.get();
}

}  // namespace muster
