// What the readers of the two formats of workbook share. Private to this stage.
#pragma once
#include <functional>

#include "data/tables/grid.hpp"
#include "data/tables/zipped_xml.hpp"

namespace muster {

/// Reads an entry of the workbook's archive, and returns false if there is none of that name.
using WorkbookParts = std::function<bool(const std::string& entry, XmlListener& listener)>;

struct WorkbookSheet {
    std::string name;
    bool hidden = false;
    /// Its cells, which have no source yet.
    std::function<Grid()> read;
};

/// Each gives no sheets if the archive is not of its format.
std::vector<WorkbookSheet> xlsx_sheets(const WorkbookParts& parts);
std::vector<WorkbookSheet> ods_sheets(const WorkbookParts& parts);

/// No spreadsheet has more rows or columns than this.
inline constexpr std::size_t sheet_extent = 1 << 20;
/// A count or an index from an attribute, kept within `sheet_extent`.
std::size_t attribute_number(std::string_view text, std::size_t otherwise);

/// Adds up the text that a workbook's cells expand to, and throws past the limit.
class TextBudget {
public:
    void spend(std::size_t bytes);

private:
    std::size_t spent_ = 0;
};

}  // namespace muster
