// Colours in sRGB.
#pragma once
#include <cstdint>
#include <optional>
#include <string_view>

namespace muster {

struct Colour {
    std::uint8_t red = 0, green = 0, blue = 0, alpha = 255;

    /// Reads "#a00", "#aa0000" and "#aa000080".
    static std::optional<Colour> parse(std::string_view text);
    static constexpr Colour none() { return {0, 0, 0, 0}; }
    static constexpr Colour white() { return {255, 255, 255}; }

    bool visible() const { return alpha > 0; }
    /// Perceived lightness, from 0 for black to 1 for white.
    double lightness() const { return (0.299 * red + 0.587 * green + 0.114 * blue) / 255; }
    Colour grey() const;
    /// Mixed with white, keeping `strength` (0 to 1) of the colour.
    Colour tint(double strength) const;
    friend bool operator==(Colour, Colour) = default;
};

}  // namespace muster
