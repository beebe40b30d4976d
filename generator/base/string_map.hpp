// A hash map keyed by text that can be searched without copying the key.
#pragma once
#include <string>
#include <string_view>
#include <unordered_map>

namespace muster {

struct StringHash {
    using is_transparent = void;  // NOLINT(readability-identifier-naming)
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>()(text); }
};

template <class Mapped>
using StringMap = std::unordered_map<std::string, Mapped, StringHash, std::equal_to<>>;

}  // namespace muster
