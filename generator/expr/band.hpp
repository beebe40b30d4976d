// A range of whole numbers as a table's row names it.
#pragma once
#include <cstdint>
#include <optional>
#include <string_view>

namespace muster {

struct Band {
    std::int64_t low, high;

    /// Reads "7", "3-6", "3–6", "16+" and "2 or less". "00" is 100.
    static std::optional<Band> parse(std::string_view text);
    bool contains(std::int64_t value) const { return value >= low && value <= high; }
};

}  // namespace muster
