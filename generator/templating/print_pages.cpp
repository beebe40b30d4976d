// A template's sections into pages, with their running heads and numbers.
#include <utility>

#include "base/format.hpp"
#include "layout/flow/column.hpp"
#include "layout/flow/pages.hpp"
#include "layout/flow/place.hpp"
#include "layout/impose/card_grid.hpp"
#include "layout/impose/tiling.hpp"
#include "templating/properties.hpp"
#include "templating/template_body.hpp"

namespace muster {
namespace {

class PagePrinter {
public:
    PagePrinter(const TemplateBody& body, Press& press, const Map& view, Size paper, const PageSink& sink)
        : body_(body), paper_(paper), sink_(sink), builder_{press, body.theme, scope_} {
        scope_.values = &view;
        scope_.record = &surroundings_;
        scope_.formulas = &body.theme.formulas;
        surroundings_.known = {{"mono", press.settings.mono},
                               {"paper", Map{{"width", Number::approximately(paper.width)},
                                             {"height", Number::approximately(paper.height)}}}};
    }

    void run() {
        surroundings_.known.set("contents", List());
        root_ = body_.root_look(scope_).text;
        if (body_.theme.uses_contents) {
            print_with_contents();
        } else {
            for (const auto& section : body_.sections)
                lay_out_section(section, [&](Sheet page) { take(std::move(page)); });
        }
        surroundings_.page_count = count_;
        for (auto& page : waiting_) send(page, furniture(page));
    }

private:
    /// A page whose body is laid out.
    struct Sheet {
        Frame body;
        const PageRules* rules;
        PageSetup setup;
        std::vector<Map::Entry> bindings;
        int number = 0;
        std::string heading;
    };
    using SheetSink = std::function<void(Sheet)>;

    /// The contents take room themselves, so the pages that they list settle only after a pass or two. Only the
    /// sections that read them are laid out again.
    void print_with_contents() {
        constexpr int most_passes = 4;
        std::vector<std::vector<Sheet>> laid(body_.sections.size());
        std::vector<bool> stale(laid.size(), true);
        List listed;
        for (int pass = 0; pass < most_passes; ++pass) {
            List found;
            int number = 0;
            for (std::size_t i = 0; i < laid.size(); ++i) {
                if (stale[i]) {
                    laid[i].clear();
                    surroundings_.read_contents = false;
                    lay_out_section(body_.sections[i], [&](Sheet page) {
                        laid[i].push_back(std::move(page));
                        check_length(number + std::ssize(laid[i]));
                    });
                    stale[i] = surroundings_.read_contents;
                }
                for (const auto& page : laid[i]) add_contents(page.body, ++number, found);
            }
            if (found == listed) break;
            listed = std::move(found);
            surroundings_.known.set("contents", listed);
        }
        for (auto& section : laid) {
            for (auto& page : section) take(std::move(page));
        }
    }

    static void add_contents(const Frame& page, int number, List& contents) {
        each_landmark(page, [&](const Landmark& landmark, Point) {
            contents.emplace_back(Map{{"title", landmark.title}, {"level", landmark.level}, {"page", number}});
        });
    }

    void check_length(std::ptrdiff_t pages) const {
        if (pages > limits::pages)
            fail(builder_.press.diagnostics.file_in_hand,
                 fmt::format("this document is longer than the limit of {} pages", limits::pages));
    }

    template <class Use>
    void with(const Expression& setting, Use use) {
        const auto value = Node::scalar(setting.text(scope_), setting.where());
        if (!trim(value.text()).empty()) value.blame([&] { use(value); });
    }

    PageSetup setup_for(const PageRules& rules) {
        constexpr auto usual_margin = static_cast<float>(millimetres(15));
        PageSetup setup{paper_, {usual_margin, usual_margin, usual_margin, usual_margin}};
        with(rules.size, [&](const Node& value) { setup.size = parse_paper(value.text()); });
        with(rules.orientation, [&](const Node& value) {
            if ((value.one_of({"portrait", "landscape"}, "orientation") == 1) != (setup.size.width > setup.size.height))
                setup.size = setup.size.turned();
        });
        with(rules.margin, [&](const Node& value) { setup.margin = parse_sides(value.text()); });
        with(rules.columns, [&](const Node& value) { setup.columns = static_cast<int>(value.whole(1, 12)); });
        with(rules.column_gap, [&](const Node& value) { setup.column_gap = value.length(); });
        if (setup.column_width() <= 0 || setup.body().height <= 0)
            fail(rules.margin ? rules.margin.where() : body_.where, "the margins leave no room on the page");
        return setup;
    }

    void describe_room(Size room) {
        surroundings_.known.set(symbol<"width">(), Number::approximately(room.width));
        surroundings_.known.set(symbol<"height">(), Number::approximately(room.height));
    }

    void lay_out_section(const Section& section, const SheetSink& sink) {
        section.repetition.run(scope_, [&] { section.page.canvas ? tile(section, sink) : flow(section, sink); });
    }

    void tile(const Section& section, const SheetSink& sink) {
        auto setup = setup_for(section.page);
        Size size = setup.body().size();
        Points overlap = millimetres(12);
        with(section.page.canvas, [&](const Node& value) { size = parse_paper(value.text()); });
        with(section.page.overlap, [&](const Node& value) { overlap = value.length(); });
        const auto tiling_on = [&](const PageSetup& page) {
            return blame(section.page.canvas.where(), [&] { return Tiling(size, page.body().size(), overlap); });
        };
        auto turned = setup;
        turned.size = setup.size.turned();
        if (!section.page.orientation && tiling_on(turned).count() < tiling_on(setup).count()) setup = turned;
        const auto tiling = tiling_on(setup);
        const auto canvas = std::make_shared<Frame>(fitted(section.body, size, VerticalAlign::top));
        for (int i = 0; i < tiling.count(); ++i) {
            const int row = i / tiling.columns(), column = i % tiling.columns();
            auto bindings = scope_.bindings();
            bindings.emplace_back(
                "tile",
                Map{{"row", row + 1}, {"column", column + 1}, {"rows", tiling.rows()}, {"columns", tiling.columns()}});
            sink({{setup.size, {{setup.body().origin(), tiling.tile(canvas, row, column)}}},
                  &section.page,
                  setup,
                  std::move(bindings)});
        }
    }

    void flow(const Section& section, const SheetSink& sink) {
        const auto setup = setup_for(section.page);
        const auto bindings = scope_.bindings();
        const Size room{setup.column_width(), setup.body().height};
        describe_room(room);
        ColumnBox placed;
        Paginator paginator(setup, builder_.press.diagnostics, [&](Frame frame) {
            add_placed(placed, setup, frame);
            sink({std::move(frame), &section.page, setup, bindings});
            describe_room(room);
        });
        const auto add = [&](BoxPtr box) {
            if (box->style.extra().is_placed())
                placed.add(std::move(box));
            else
                paginator.add(std::move(box));
        };
        Into inside(root_, add, true);
        section.body.build(builder_, inside);
        paginator.finish();
    }

    /// Boxes that the body places go on the page that is being filled when they are met.
    void add_placed(ColumnBox& placed, const PageSetup& setup, Frame& frame) const {
        if (placed.placed.empty()) return;
        frame.items.push_back({setup.body().origin(), Group{std::make_shared<Frame>(lay_out(
                                                          placed, setup.body().size(), builder_.press.diagnostics))}});
        placed.placed.clear();
    }

    void take(Sheet page) {
        page.number = ++count_;
        check_length(count_);
        page.heading = heading_;
        bool first = true;
        each_landmark(page.body, [&](const Landmark& landmark, Point) {
            if (landmark.level > 1) return;
            heading_ = landmark.title;
            if (std::exchange(first, false)) page.heading = heading_;
        });
        if (waiting_.empty()) {
            auto parts = furniture(page);
            if (!surroundings_.wants_page_count) return send(page, std::move(parts));
        }
        waiting_.push_back(std::move(page));
    }

    /// The background, header and footer.
    Items furniture(const Sheet& page) {
        // A page can fill up inside one of the body's loops, whose names are nothing to its running heads.
        const Scope::Apart apart(scope_);
        const Temporarily running(surroundings_.in_running_head, true);
        for (const auto& [name, value] : page.bindings) scope_.bind(name, value);
        surroundings_.known.set(symbol<"page">(), page.number);
        surroundings_.known.set(symbol<"heading">(), page.heading);
        const auto body = page.setup.body();
        const auto& size = page.setup.size;
        constexpr Points clearance = millimetres(2.5);
        Items items;
        add_part(page.rules->background, {0, 0, size.width, size.height}, VerticalAlign::top, items);
        add_part(page.rules->header, {body.x, printer_margin, body.width, body.y - clearance - printer_margin},
                 VerticalAlign::bottom, items);
        add_part(
            page.rules->footer,
            {body.x, body.bottom() + clearance, body.width, size.height - body.bottom() - clearance - printer_margin},
            VerticalAlign::top, items);
        return items;
    }

    void add_part(const Elements& elements, const Rect& rect, VerticalAlign align, Items& items) {
        if (!elements.empty())
            items.push_back({rect.origin(), Group{std::make_shared<Frame>(fitted(elements, rect.size(), align))}});
    }

    Frame fitted(const Elements& elements, Size size, VerticalAlign align) {
        describe_room(size);
        ColumnBox column;
        column.style.valign = align;
        Into inside(root_, [&](BoxPtr child) {
            column.origin = child->origin;
            column.add(std::move(child));
        });
        elements.build(builder_, inside);
        return lay_out(column, size, builder_.press.diagnostics);
    }

    void send(Sheet& page, Items parts) const {
        // The background goes behind the body. The footer goes after it, which is the order in which text is copied.
        const auto footer = parts.end() - (page.rules->footer.empty() ? 0 : 1);
        auto& items = page.body.items;
        items.insert(items.begin(), std::make_move_iterator(parts.begin()), std::make_move_iterator(footer));
        items.insert(items.end(), std::make_move_iterator(footer), std::make_move_iterator(parts.end()));
        sink_({std::move(page.body)});
    }

    const TemplateBody& body_;
    Size paper_;
    const PageSink& sink_;
    Surroundings surroundings_;
    Scope scope_;
    Builder builder_;
    TextLook root_;
    int count_ = 0;
    std::string heading_;
    /// Pages whose running heads need the number of pages.
    std::vector<Sheet> waiting_;
};

}  // namespace

void print_pages(const TemplateBody& body, Press& press, const Map& view, Size paper, const PageSink& sink) {
    PagePrinter(body, press, view, paper, sink).run();
}

}  // namespace muster
