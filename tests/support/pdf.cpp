#include "support/pdf.hpp"

#include <algorithm>
#include <sstream>

#include "base/format.hpp"

namespace muster {
namespace {

double attribute(std::string_view tag, const std::string& name) {
    return std::stod(std::string(tag.substr(tag.find(name + "=\"") + name.size() + 2)));
}

std::string unescaped(std::string text) {
    for (const auto& [code, character] :
         {std::pair("&lt;", "<"), {"&gt;", ">"}, {"&quot;", "\""}, {"&apos;", "'"}, {"&amp;", "&"}})
        text = replace_all(text, code, character);
    return text;
}

}  // namespace

Colour Raster::at(Point point) const {
    const auto pixel = static_cast<std::size_t>(point.y * dots_a_point) * static_cast<std::size_t>(width) +
                       static_cast<std::size_t>(point.x * dots_a_point);
    const auto channel = [&](std::size_t i) { return static_cast<std::uint8_t>(bytes.at(3 * pixel + i)); };
    return {channel(0), channel(1), channel(2)};
}

Rect Raster::ink() const {
    int left = width, top = height, right = 0, bottom = 0;
    for (auto at = bytes.find_first_not_of('\xFF'); at != std::string::npos;
         at = bytes.find_first_not_of('\xFF', at + 1)) {
        const int x = static_cast<int>(at / 3) % width, y = static_cast<int>(at / 3) / width;
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x + 1);
        bottom = std::max(bottom, y + 1);
    }
    return {left / dots_a_point, top / dots_a_point, (right - left) / dots_a_point, (bottom - top) / dots_a_point};
}

Pdf::Pdf(const Path& file) : quoted_(fmt::format("'{}'", std::filesystem::absolute(file).string())) {
    const auto checked = shell("qpdf --check " + quoted_);
    CAPTURE(checked.out, checked.err);
    REQUIRE(checked.status == 0);
    const auto listing = shell(fmt::format("pdftotext -bbox {} -", quoted_)).out;
    for (const auto line : split(listing, "\n")) {
        if (line.starts_with("<page")) sizes_.push_back({attribute(line, "width"), attribute(line, "height")});
        if (!line.starts_with("<word")) continue;
        const auto start = line.find('>') + 1;
        const double x = attribute(line, "xMin"), y = attribute(line, "yMin");
        words_.push_back({unescaped(std::string(line.substr(start, line.rfind('<') - start))),
                          pages(),
                          {x, y, attribute(line, "xMax") - x, attribute(line, "yMax") - y}});
    }
}

std::vector<PdfWord> Pdf::find(std::string_view text) const {
    std::vector<PdfWord> found;
    std::copy_if(words_.begin(), words_.end(), std::back_inserter(found),
                 [&](const PdfWord& word) { return word.text == text; });
    return found;
}

PdfWord Pdf::word(std::string_view text) const {
    const auto found = find(text);
    CAPTURE(text);
    REQUIRE(!found.empty());
    return found.front();
}

std::string Pdf::text(int page) const {
    const auto raw = shell(fmt::format("pdftotext -raw -f {0} -l {0} {1} -", page, quoted_)).out;
    const auto spaced = replace_all(raw, "\u00A0", " ");
    const auto parts = split(spaced, " \n\f");
    return join({parts.begin(), parts.end()}, " ");
}

Raster Pdf::raster(int page, int dots_an_inch) const {
    shell(fmt::format("pdftoppm -r {0} -f {1} -l {1} {2} > {2}.ppm", dots_an_inch, page, quoted_));
    const Path file = quoted_.substr(1, quoted_.size() - 2) + ".ppm";
    const auto bytes = read_bytes(file);
    std::filesystem::remove(file);
    Raster raster{.dots_a_point = dots_an_inch / inches(1)};
    std::istringstream(bytes.substr(2, 20)) >> raster.width >> raster.height;
    raster.bytes = bytes.substr(bytes.size() -
                                3 * static_cast<std::size_t>(raster.width) * static_cast<std::size_t>(raster.height));
    return raster;
}

std::string Pdf::source() const {
    return shell(fmt::format("qpdf --qdf --object-streams=disable {} - | tr -d '\\000'", quoted_)).out;
}

}  // namespace muster
