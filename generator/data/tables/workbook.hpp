// XLSX and ODS files into rows of cells. A formula gives the value that was stored with it.
#pragma once
#include "base/files.hpp"
#include "data/tables/grid.hpp"

namespace muster {

namespace limits {
/// Of all the parts of a workbook that are read.
inline constexpr std::size_t unzipped_bytes = std::size_t{128} << 20;
}  // namespace limits

/// The sheet that `sheet` names, or else the first that holds a table. Its source has a line for each row.
Grid read_workbook(const Path& file, const Location& named_at, const Node& sheet, Diagnostics& diagnostics);

}  // namespace muster
