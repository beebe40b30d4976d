#include "expr/band.hpp"

#include "base/number.hpp"
#include "base/strings.hpp"

namespace muster {
namespace {

std::optional<std::int64_t> bound(std::string_view text) {
    if (trim(text) == "00") return 100;
    const auto number = Number::parse(text);
    return number && number->is_whole() ? std::optional(number->floor()) : std::nullopt;
}

}  // namespace

std::optional<Band> Band::parse(std::string_view text) {
    text = trim(text);
    if (const auto only = bound(text)) return Band{*only, *only};
    for (const std::string_view ending : {"+", " or more", " or less"}) {
        const auto edge = text.ends_with(ending) ? bound(text.substr(0, text.size() - ending.size())) : std::nullopt;
        if (edge)
            return ending == " or less" ? Band{-limits::largest_number, *edge} : Band{*edge, limits::largest_number};
    }
    for (const std::string_view dash : {"\u2013", " to ", "-"}) {
        const auto at = text.find(dash, 1);
        if (at == std::string_view::npos) continue;
        const auto low = bound(text.substr(0, at)), high = bound(text.substr(at + dash.size()));
        if (low && high && *low <= *high) return Band{*low, *high};
    }
    return std::nullopt;
}

}  // namespace muster
