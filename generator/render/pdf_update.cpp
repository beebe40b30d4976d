#include "render/pdf_update.hpp"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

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
        table_offset_ = leading_number(after(all.substr(std::min(all.rfind("startxref"), all.size())), "startxref"));
        const auto header = after(all.substr(table_offset_), "xref\n0 ");
        object_count_ = leading_number(header);
        entries_ = after(header, "\n");
        trailer_ = dictionary_in(after(entries_, "trailer"));
    }

    std::size_t object_count() const { return object_count_; }
    std::string_view trailer() const { return trailer_; }

    /// What stands between the outermost << and >> of an object, or "" if it does not start with a dictionary.
    std::string_view dictionary(std::size_t object) const {
        return body(object).starts_with("<<") ? dictionary_in(body(object)) : "";
    }

    std::string inflated_stream(std::size_t object) const {
        const auto packed = after(body(object), "stream\n");
        std::string text(4096, '\0');
        for (int status = Z_BUF_ERROR; status != Z_OK;) {
            uLongf size = 4 * text.size();
            text.resize(size);
            status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                                reinterpret_cast<const Bytef*>(packed.data()), packed.size());
            if (status != Z_OK && status != Z_BUF_ERROR) unfamiliar();
            if (status == Z_OK) text.resize(size);
        }
        return text;
    }

    void replace_stream(std::size_t object, std::string_view text) {
        changed_[object] = fmt::format("<< /Length {} >>\nstream\n{}\nendstream", text.size(), text);
    }

    void blank(std::string_view part) { std::fill_n(bytes_.begin() + (part.data() - bytes_.data()), part.size(), ' '); }

    void extend(std::size_t object, std::string_view entries) {
        changed_[object] = fmt::format("<<{}{}>>", dictionary(object), entries);
    }

    void append_changes() {
        std::string objects, table = "xref\n0 1\n0000000000 65535 f \n";
        for (const auto& [object, content] : changed_) {
            table += fmt::format("{} 1\n{:010} 00000 n \n", object, bytes_.size() + objects.size());
            objects += fmt::format("{} 0 obj\n{}\nendobj\n", object, content);
        }
        bytes_ += fmt::format("{}{}trailer\n<<{}   /Prev {}\n>>\nstartxref\n{}\n%%EOF\n", objects, table, trailer_,
                              table_offset_, bytes_.size() + objects.size());
    }

private:
    /// From the start of an object's content to the end of the file, or "" for a free one.
    std::string_view body(std::size_t object) const {
        constexpr std::size_t entry_size = 20, kind_column = 17;
        const auto entry = entries_.substr(object * entry_size, entry_size);
        if (entry.size() < entry_size || entry[kind_column] != 'n') return "";
        return after(std::string_view(bytes_).substr(leading_number(entry)), "obj\n");
    }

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

/// Where a font gives a ligature a code of its own, Cairo has it copy as that code, and a search for "office" fails.
void spell_out_ligatures(PdfFile& file, std::size_t text_map) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 7> ligatures{
        {{"> <fb00>", "> <00660066>"},
         {"> <fb01>", "> <00660069>"},
         {"> <fb02>", "> <0066006c>"},
         {"> <fb03>", "> <006600660069>"},
         {"> <fb04>", "> <00660066006c>"},
         {"> <fb05>", "> <017f0074>"},
         {"> <fb06>", "> <00730074>"}}};
    auto text = file.inflated_stream(text_map);
    if (text.find("> <fb0") == npos) return;
    for (const auto& [code, letters] : ligatures) text = replace_all(text, code, letters);
    file.replace_stream(text_map, text);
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
        if (trim(entries).starts_with("/Type /Font\n") && entries.find("/ToUnicode") != npos)
            spell_out_ligatures(file, leading_number(after(entries, "/ToUnicode")));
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
