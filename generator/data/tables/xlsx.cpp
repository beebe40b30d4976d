// Excel's workbooks, which keep their text, their number formats and each sheet in separate parts.
#include <charconv>
#include <map>

#include "base/format.hpp"
#include "data/tables/number_format.hpp"
#include "data/tables/workbook_formats.hpp"

namespace muster {
namespace {

/// For a part whose attributes say everything.
void each_element(const WorkbookParts& parts, const std::string& entry,
                  const std::function<void(const XmlElement&)>& visit) {
    struct Listener final : XmlListener {
        void open(const XmlElement& element) override { (*visit)(element); }
        const std::function<void(const XmlElement&)>* visit = nullptr;
    } listener;
    listener.visit = &visit;
    parts(entry, listener);
}

/// Gathers the text of <t> and <v> elements, without the phonetic guides.
class TextGatherer : public XmlListener {
public:
    void open(const XmlElement& element) override {
        if (element.name == "rPh") phonetic_ = true;
        wanted_ = !phonetic_ && (element.name == "t" || element.name == "v");
    }
    void close(std::string_view name) override {
        if (name == "rPh") phonetic_ = false;
        wanted_ = false;
    }
    void text(std::string_view text) final {
        if (wanted_) text_ += text;
    }

protected:
    ~TextGatherer() = default;
    std::string take_text() {
        auto text = replace_all(replace_all(replace_all(text_, "_x000D_", ""), "_x005F_", "_"), "\r", "");
        text_.clear();
        return text;
    }

private:
    std::string text_;
    bool wanted_ = false, phonetic_ = false;
};

/// What all the sheets draw on.
struct Shared final : TextGatherer {
    void close(std::string_view name) override {
        TextGatherer::close(name);
        if (name != "si") return;
        budget.spend(1);
        strings.push_back(take_text());
    }

    void read_formats(const WorkbookParts& parts, const std::string& entry) {
        std::map<std::size_t, std::string> own;
        bool of_cells = false;
        each_element(parts, entry, [&](const XmlElement& element) {
            const auto id = attribute_number(element["numFmtId"], 0);
            if (element.name == "numFmt" && !of_cells) own[id] = element["formatCode"].substr(0, 255);
            if (element.name.ends_with("Xfs")) of_cells = element.name == "cellXfs";
            if (element.name == "xf" && of_cells && formats.size() < sheet_extent)
                formats.emplace_back(own.contains(id) ? own[id] : built_in_format(id));
        });
    }

    Strings strings, formats;
    bool dates_from_1904 = false;
    TextBudget budget;
};

class SheetReader final : public TextGatherer {
public:
    SheetReader(Shared& shared, std::string name) : shared_(shared), name_(std::move(name)) {}
    Grid grid;

    void open(const XmlElement& element) override {
        TextGatherer::open(element);
        if (element.name == "row") {
            row_ = std::max(attribute_number(element["r"], 0), row_ + 1);
            column_ = 0;
        } else if (element.name == "c") {
            std::size_t column = 0;
            for (const char letter : element["r"].substr(0, 3)) {
                if (letter >= 'A') column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
            }
            column_ = std::max(column, column_ + 1);
            type_ = element["t"];
            style_ = attribute_number(element["s"], 0);
            has_formula_ = false;
        } else if (element.name == "f") {
            has_formula_ = true;
        }
    }

    void close(std::string_view name) override {
        TextGatherer::close(name);
        if (name != "c") return;
        auto text = shown_text(take_text());
        shared_.budget.spend(text.size());
        grid.add(row_, {column_ - 1, std::move(text)});
    }

private:
    std::string shown_text(std::string stored) const {
        if (stored.empty() && has_formula_ && type_ != "str")
            fail({},
                 fmt::format("the formula in {}{} of the sheet \"{}\" has no stored value", column_letters(column_ - 1),
                             row_, name_),
                 "open the file in a spreadsheet program, and save it again");
        if (stored.empty()) return stored;
        if (type_ == "s") return shared_.strings.at(attribute_number(stored, 0));
        if (type_ == "b") return stored == "0" ? "FALSE" : "TRUE";
        double number = 0;
        if ((!type_.empty() && type_ != "n") ||
            std::from_chars(stored.data(), stored.data() + stored.size(), number).ec != std::errc())
            return stored;
        return formatted_number(number, style_ < shared_.formats.size() ? shared_.formats[style_] : "",
                                shared_.dates_from_1904);
    }

    Shared& shared_;
    std::string name_, type_;
    /// Both from 1.
    std::size_t row_ = 0, column_ = 0;
    std::size_t style_ = 0;
    bool has_formula_ = false;
};

}  // namespace

std::vector<WorkbookSheet> xlsx_sheets(const WorkbookParts& parts) {
    std::map<std::string, std::string, std::less<>> by_id, by_type;
    each_element(parts, "xl/_rels/workbook.xml.rels", [&](const XmlElement& element) {
        const auto target = element["Target"], type = element["Type"];
        by_id[std::string(element["Id"])] = by_type[std::string(type.substr(type.rfind('/') + 1))] =
            target.starts_with('/') ? std::string(target.substr(1)) : fmt::format("xl/{}", target);
    });
    const auto shared = std::make_shared<Shared>();
    parts(by_type["sharedStrings"], *shared);
    shared->read_formats(parts, by_type["styles"]);

    std::vector<WorkbookSheet> sheets;
    each_element(parts, "xl/workbook.xml", [&](const XmlElement& element) {
        if (element.name == "workbookPr")
            shared->dates_from_1904 = element["date1904"] == "1" || element["date1904"] == "true";
        if (element.name != "sheet") return;
        const std::string name(element["name"]);
        sheets.push_back({name, element["state"] == "hidden" || element["state"] == "veryHidden",
                          [&parts, shared, name, entry = by_id[std::string(element["id"])]] {
                              SheetReader reader(*shared, name);
                              parts(entry, reader);
                              return std::move(reader.grid);
                          }});
    });
    return sheets;
}

}  // namespace muster
