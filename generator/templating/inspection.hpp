// Checking the names in every branch of a template, whether or not the data in hand would reach it.
#pragma once
#include "expr/name_check.hpp"

namespace muster {

class Press;
struct Theme;

/// What Builder is to making boxes. Copy it to enter a block.
struct Inspection {
    Press& press;
    const Theme& theme;
    NameCheck names;
    /// A part is checked wherever it is used, which in a tangle of them could take for ever.
    int& elements_left;
};

}  // namespace muster
