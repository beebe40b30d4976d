// OpenDocument spreadsheets, which store each cell's text as it is shown.
#include "data/tables/workbook_formats.hpp"

namespace muster {
namespace {

bool is_cell(std::string_view name) { return name == "table-cell" || name == "covered-table-cell"; }
/// Comments and drawings have paragraphs too.
bool is_aside(std::string_view name) { return name == "annotation" || name == "frame" || name == "custom-shape"; }

class ContentReader final : public XmlListener {
public:
    std::vector<WorkbookSheet> sheets;

    void open(const XmlElement& element) override {
        const auto name = element.name;
        if (is_aside(name)) ++asides_;
        if (asides_ > 0) return;
        if (name == "table") {
            grid_ = std::make_shared<Grid>();
            sheets.push_back({std::string(element["name"]), false, [grid = grid_] { return *grid; }});
            row_ = 1;
        } else if (name == "table-row") {
            row_repeats_ = std::max<std::size_t>(attribute_number(element["number-rows-repeated"], 1), 1);
            cells_.clear();
            column_ = 0;
        } else if (is_cell(name)) {
            cell_repeats_ = std::max<std::size_t>(attribute_number(element["number-columns-repeated"], 1), 1);
            stored_ = element["value"];
            text_.clear();
        } else if (name == "p") {
            in_paragraph_ = true;
        } else if (name == "s") {
            text(std::string(attribute_number(element["c"], 1), ' '));
        } else if (name == "tab" || name == "line-break") {
            text(name == "tab" ? "\t" : "\n");
        }
    }

    void text(std::string_view text) override {
        if (!in_paragraph_ || asides_ > 0) return;
        budget_.spend(text.size());
        text_ += text;
    }

    void close(std::string_view name) override {
        if (is_aside(name)) --asides_;
        if (asides_ > 0) return;
        if (name == "p") {
            text("\n");
            in_paragraph_ = false;
        } else if (is_cell(name)) {
            end_cell();
        } else if (name == "table-row" && grid_) {
            end_row();
        }
    }

private:
    void end_cell() {
        // A number in too narrow a column is saved as it is shown.
        if (text_.empty() || (text_.starts_with("###") && !stored_.empty())) text_ = stored_;
        if (!trim(text_).empty()) {
            budget_.spend((cell_repeats_ - 1) * (text_.size() + sizeof(Grid::Cell)));
            for (std::size_t i = 0; i < cell_repeats_; ++i) cells_.push_back({column_ + i, text_});
        }
        column_ += cell_repeats_;
    }

    void end_row() {
        for (const auto& cell : cells_) budget_.spend((row_repeats_ - 1) * cell.text.size());
        for (std::size_t i = 0; i < row_repeats_ && !cells_.empty(); ++i) {
            for (const auto& cell : cells_) grid_->add(row_ + i, cell);
        }
        row_ = std::min(row_ + row_repeats_, 2 * sheet_extent);
    }

    std::shared_ptr<Grid> grid_;
    std::vector<Grid::Cell> cells_;
    std::string text_, stored_;
    std::size_t row_ = 1, column_ = 0, row_repeats_ = 1, cell_repeats_ = 1;
    int asides_ = 0;
    bool in_paragraph_ = false;
    TextBudget budget_;
};

}  // namespace

std::vector<WorkbookSheet> ods_sheets(const WorkbookParts& parts) {
    ContentReader reader;
    parts("content.xml", reader);
    return std::move(reader.sheets);
}

}  // namespace muster
