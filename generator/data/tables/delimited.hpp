// CSV and TSV into rows of cells. This is the only place that knows libcsv.
#pragma once
#include "data/tables/grid.hpp"

namespace muster {

/// Without a `separator`, it is the one that a "sep=" line names, or else the comma, semicolon or tab that divides
/// the first rows most evenly.
Grid parse_delimited(const SourcePtr& source, std::optional<char> separator = {});

}  // namespace muster
