#include "render/pdf.hpp"

#include <cairo-pdf.h>

#include "base/format.hpp"
#include "base/strings.hpp"
#include "render/channel.hpp"
#include "render/painter.hpp"
#include "render/pdf_update.hpp"

namespace muster {
namespace {

class PdfWriter {
public:
    explicit PdfWriter(const PdfOptions& options)
        : options_(options),
          surface_(cairo_pdf_surface_create_for_stream(append, &bytes_, 1, 1), cairo_surface_destroy),
          painter_(options.grey, true) {
        // In version 1.4 every Cairo writes a plain cross-reference table, which pdf_update.cpp relies on.
        cairo_pdf_surface_restrict_to_version(surface_.get(), CAIRO_PDF_VERSION_1_4);
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE, printable(options.title).c_str());
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATOR, "Muster");
        // With no date, the same input gives the same bytes.
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
    }

    void add(const Page& page) {
        cairo_pdf_surface_set_size(surface_.get(), page.frame.size.width, page.frame.size.height);
        const CairoContext cairo(cairo_create(surface_.get()), cairo_destroy);
        painter_.paint(cairo.get(), page.frame);
        cairo_show_page(cairo.get());
        boxes_.push_back({page.frame.size, page.trim, page.bleed});
        each_landmark(page.frame, [&](const Landmark& landmark, Point at) {
            bookmarks_.push_back({landmark, boxes_.size(), at});
        });
    }

    std::string finish() {
        add_bookmarks();
        cairo_surface_finish(surface_.get());
        check_cairo(cairo_surface_status(surface_.get()));
        update_pdf(bytes_, options_.duplex, boxes_);
        return std::move(bytes_);
    }

private:
    struct Bookmark {
        Landmark landmark;
        std::size_t page;
        Point at;
    };

    static cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) noexcept {
        try {
            static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
            return CAIRO_STATUS_SUCCESS;
        } catch (const std::bad_alloc&) {
            return CAIRO_STATUS_NO_MEMORY;
        }
    }

    /// Cairo loses the target of a link to a page that it has not yet seen, so these come last.
    void add_bookmarks() {
        std::vector<std::pair<int, int>> open_levels;
        for (const auto& [landmark, page, at] : bookmarks_) {
            while (!open_levels.empty() && open_levels.back().first >= landmark.level) open_levels.pop_back();
            const int parent = open_levels.empty() ? CAIRO_PDF_OUTLINE_ROOT : open_levels.back().second;
            const auto link = fmt::format("page={} pos=[{:.0f} {:.0f}]", page, at.x, at.y);
            open_levels.emplace_back(
                landmark.level, cairo_pdf_surface_add_outline(surface_.get(), parent, printable(landmark.title).c_str(),
                                                              link.c_str(), CAIRO_PDF_OUTLINE_FLAG_OPEN));
        }
    }

    const PdfOptions& options_;
    std::string bytes_;
    CairoSurface surface_;
    Painter painter_;
    std::vector<PageBoxes> boxes_;
    std::vector<Bookmark> bookmarks_;
};

}  // namespace

std::string render_pdf(const PdfOptions& options, const std::function<void(const PageSink&)>& produce) {
    PdfWriter writer(options);
    Channel<Page> pages([&](const Page& page) { writer.add(page); });
    produce([&](Page page) { pages.send(std::move(page)); });
    pages.close();
    return writer.finish();
}

bool is_as_rendered(std::string_view pdf) {
    constexpr std::string_view end = "%%EOF\n";
    if (!pdf.ends_with(end) || pdf.find("/Producer (cairo") == npos || pdf.find("/Creator (Muster)") == npos)
        return false;
    // Editors append to a file. So does Muster, but at most once, and never an annotation.
    const auto added = pdf.substr(pdf.find(end) + end.size());
    return added.empty() || (added.find(end) + end.size() == added.size() && added.find("/Annots") == npos &&
                             added.find("stream") == npos);
}

}  // namespace muster
