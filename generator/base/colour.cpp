#include "base/colour.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace muster {

std::optional<Colour> Colour::parse(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7 && text.size() != 9)) return std::nullopt;
    const std::size_t digits = text.size() == 4 ? 1 : 2;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; 1 + i * digits < text.size(); ++i) {
        const char* start = text.data() + 1 + i * digits;
        if (std::from_chars(start, start + digits, channels[i], 16).ptr != start + digits) return std::nullopt;
        if (digits == 1) channels[i] *= 0x11;
    }
    return Colour{channels[0], channels[1], channels[2], channels[3]};
}

Colour Colour::grey() const {
    const auto level = static_cast<std::uint8_t>(std::lround(255 * lightness()));
    return {level, level, level, alpha};
}

Colour Colour::tint(double strength) const {
    const auto mixed = [&](std::uint8_t level) {
        return static_cast<std::uint8_t>(std::lround(255 - (255 - level) * strength));
    };
    return {mixed(red), mixed(green), mixed(blue), alpha};
}

}  // namespace muster
