// Reading a PDF back, with Poppler and qpdf.
#pragma once
#include "base/colour.hpp"
#include "base/length.hpp"
#include "support/sandbox.hpp"

namespace muster {

struct PdfWord {
    std::string text;
    /// Counted from 1.
    int page = 0;
    /// In points from the top left of the page.
    Rect box;
};

/// A page as pixels.
struct Raster {
    int width = 0, height = 0;
    double dots_a_point = 1;
    std::string bytes;

    Colour at(Point point) const;
    /// The smallest rectangle that holds all that is not white, in points.
    Rect ink() const;
};

class Pdf {
public:
    /// Requires the file to pass `qpdf --check` with status 0.
    explicit Pdf(const Path& file);

    int pages() const { return static_cast<int>(sizes_.size()); }
    Size size(int page = 1) const { return sizes_.at(static_cast<std::size_t>(page - 1)); }
    const std::vector<PdfWord>& words() const { return words_; }
    /// Every place where the word is. `word` requires there to be at least one, and gives the first.
    std::vector<PdfWord> find(std::string_view text) const;
    PdfWord word(std::string_view text) const;
    /// In the order in which it was drawn, with single spaces for all white space. Page 0 is every page.
    std::string text(int page = 0) const;
    Raster raster(int page = 1, int dots_an_inch = 72) const;
    /// The file with its streams uncompressed.
    std::string source() const;

private:
    std::string quoted_;
    std::vector<Size> sizes_;
    std::vector<PdfWord> words_;
};

}  // namespace muster
