// Pages into a PDF.
#pragma once
#include "layout/frame.hpp"

namespace muster {

enum class Duplex { unspecified, long_edge, short_edge };

struct PdfOptions {
    std::string title;
    bool grey = false;
    /// How the printer is asked to turn the paper over.
    Duplex duplex = Duplex::unspecified;
};

/// Returns the bytes of a PDF of the pages that `produce` gives to its sink. They are drawn on a second thread while
/// it works on the next. The same pages always give the same bytes, and the file asks to be printed unscaled.
std::string render_pdf(const PdfOptions& options, const std::function<void(const PageSink&)>& produce);

/// Whether these are the bytes of a PDF that `render_pdf` made, and that no other program has saved since.
bool is_as_rendered(std::string_view pdf);

}  // namespace muster
