// Chance that is the same on every platform. Seeds are stored by users, so neither function may ever change.
#pragma once
#include <cstdint>
#include <string_view>

namespace muster {

/// FNV-1a, 64 bits.
constexpr std::uint64_t stable_hash(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325) {
    for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    return hash;
}

/// SplitMix64. The standard library's distributions differ between platforms.
class Random {
public:
    explicit Random(std::uint64_t state) : state_(state) {}
    /// A stream of its own for each purpose, so that one roll never moves another.
    Random(std::string_view seed, std::string_view purpose)
        : state_(stable_hash(purpose, stable_hash("\n", stable_hash(seed)))) {}

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
        z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
        return z ^ (z >> 31);
    }
    /// From 1 to `faces`. The bias of the remainder is under one part in 10^15.
    int die(int faces) { return 1 + static_cast<int>(next() % static_cast<std::uint64_t>(faces)); }
    /// From 0 up to, but not including, 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

private:
    std::uint64_t state_;
};

}  // namespace muster
