// The looks that a table gives to the cells of its rows.
#pragma once
#include "templating/look.hpp"

namespace muster {

struct CellLooks {
    /// The table's own, from which each row starts.
    TextLook table;
    /// What a cell in each column starts from.
    std::vector<Look> columns;
};

}  // namespace muster
