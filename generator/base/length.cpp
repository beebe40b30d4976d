#include "base/length.hpp"

#include <array>
#include <cmath>

#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "base/number.hpp"

namespace muster {

std::optional<Points> parse_length(std::string_view text) {
    static constexpr std::array<std::pair<std::string_view, Points>, 6> units{
        {{"", 1}, {"pt", 1}, {"mm", millimetres(1)}, {"cm", millimetres(10)}, {"in", inches(1)}, {"\"", inches(1)}}};
    const auto unit_start = text.find_last_of("0123456789") + 1;
    const auto unit = fold(text.substr(unit_start));
    const auto amount = text.substr(0, unit_start);
    const auto slash = amount.find('/');
    const auto numerator = Number::parse(amount.substr(0, slash));
    const auto denominator = slash == std::string_view::npos ? Number(1) : Number::parse(amount.substr(slash + 1));
    if (!numerator || !denominator || *denominator == 0) return std::nullopt;
    for (const auto& [name, points] : units) {
        if (unit == name) return numerator->to_double() / denominator->to_double() * points;
    }
    return std::nullopt;
}

Points require_length(std::string_view text) {
    const auto length = parse_length(text);
    if (!length)
        fail({}, fmt::format("\"{}\" is not a length", text), "write a number with pt, mm, cm or in, such as 4.5mm");
    if (std::abs(*length) > limits::longest_length_points)
        fail({}, fmt::format("{} is too long", text), "the limit is 200in");
    return *length;
}

}  // namespace muster
