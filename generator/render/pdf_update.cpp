#include "render/pdf_update.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "base/diagnostic.hpp"

namespace muster {
namespace {

constexpr auto npos = std::string_view::npos;

[[noreturn]] void unfamiliar() {
    fail({}, "this version of Cairo wrote a PDF that Muster cannot finish", "please report it as a bug");
}

/// The text after the first `marker`.
std::string_view after(std::string_view text, std::string_view marker) {
    const auto found = text.find(marker);
    if (found == npos) unfamiliar();
    return text.substr(found + marker.size());
}

std::size_t leading_number(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \r\n"), text.size()));
    std::size_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) unfamiliar();
    return number;
}

class PdfFile {
public:
    explicit PdfFile(std::string& bytes) : bytes_(bytes) {
        const std::string_view all = bytes;
        table_offset_ = leading_number(after(all.substr(all.rfind("startxref")), "startxref"));
        const auto header = after(all.substr(table_offset_), "xref\n0 ");
        object_count_ = leading_number(header);
        entries_ = after(header, "\n");
        trailer_ = dictionary_in(after(entries_, "trailer"));
    }

    std::size_t object_count() const { return object_count_; }
    std::string_view trailer() const { return trailer_; }

    /// What stands between the outermost << and >> of an object, or "" if it is not a dictionary alone.
    std::string_view dictionary(std::size_t object) const {
        constexpr std::size_t entry_size = 20, kind_column = 17;
        const auto entry = entries_.substr(object * entry_size, entry_size);
        if (entry.size() < entry_size || entry[kind_column] != 'n') return "";
        const auto body = after(std::string_view(bytes_).substr(leading_number(entry)), "obj\n");
        return body.starts_with("<<") ? dictionary_in(body) : "";
    }

    void blank(std::string_view part) { std::fill_n(bytes_.begin() + (part.data() - bytes_.data()), part.size(), ' '); }

    void extend(std::size_t object, std::string_view entries) {
        changed_[object] = fmt::format("{}{}", dictionary(object), entries);
    }

    void append_changes() {
        std::string objects, table = "xref\n0 1\n0000000000 65535 f \n";
        for (const auto& [object, entries] : changed_) {
            table += fmt::format("{} 1\n{:010} 00000 n \n", object, bytes_.size() + objects.size());
            objects += fmt::format("{} 0 obj\n<<{}>>\nendobj\n", object, entries);
        }
        bytes_ += fmt::format("{}{}trailer\n<<{}   /Prev {}\n>>\nstartxref\n{}\n%%EOF\n", objects, table, trailer_,
                              table_offset_, bytes_.size() + objects.size());
    }

private:
    static std::string_view dictionary_in(std::string_view text) {
        const auto inside = after(text, "<<");
        for (std::size_t at = 0, depth = 1; (at = inside.find_first_of("<>", at)) != npos; ++at) {
            if (at + 1 == inside.size() || inside[at + 1] != inside[at]) continue;
            if (inside[at] == '<')
                ++depth;
            else if (--depth == 0)
                return inside.substr(0, at);
            ++at;
        }
        return "";
    }

    std::string& bytes_;
    std::size_t table_offset_, object_count_;
    std::string_view entries_, trailer_;
    std::map<std::size_t, std::string> changed_;
};

/// Cairo lists a form, image or graphics state in a page's resources once for each use, and repeated keys are invalid.
void drop_repeated_resources(PdfFile& file, std::string_view resources) {
    std::set<std::string_view> seen;
    for (auto end = resources.find(" 0 R"); end != npos; end = resources.find(" 0 R", end + 1)) {
        const auto start = resources.rfind('/', end);
        if (const auto entry = resources.substr(start, end + 4 - start); !seen.insert(entry).second) file.blank(entry);
    }
}

std::string box_entry(std::string_view name, const std::optional<Rect>& box, Size page) {
    if (!box) return "";
    return fmt::format("   /{} [ {:.3f} {:.3f} {:.3f} {:.3f} ]\n", name, box->x, page.height - box->bottom(),
                       box->right(), page.height - box->y);
}

}  // namespace

void update_pdf(std::string& pdf, Duplex duplex, std::span<const PageBoxes> pages) {
    PdfFile file(pdf);
    for (std::size_t object = 1; object < file.object_count(); ++object) {
        const auto entries = file.dictionary(object);
        if (trim(entries).starts_with("/ExtGState <<") || trim(entries).starts_with("/XObject <<"))
            drop_repeated_resources(file, entries);
    }

    const auto catalogue = leading_number(after(file.trailer(), "/Root"));
    const auto* turning = duplex == Duplex::long_edge    ? " /Duplex /DuplexFlipLongEdge"
                          : duplex == Duplex::short_edge ? " /Duplex /DuplexFlipShortEdge"
                                                         : "";
    file.extend(catalogue,
                fmt::format("   /Version /1.7\n   /ViewerPreferences << /PrintScaling /None{} >>\n", turning));

    auto kids =
        after(after(file.dictionary(leading_number(after(file.dictionary(catalogue), "/Pages"))), "/Kids"), "[");
    for (const auto& page : pages) {
        if (page.trim || page.bleed)
            file.extend(leading_number(kids),
                        box_entry("TrimBox", page.trim, page.size) + box_entry("BleedBox", page.bleed, page.size));
        kids = after(kids, "R");
    }
    file.append_changes();
}

}  // namespace muster
