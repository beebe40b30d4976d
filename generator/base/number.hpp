// Exact numbers. A tenth of 30 must round up to 3, which in binary floating point it does not.
#pragma once
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/limits.hpp"

namespace muster {

/// A fraction in its lowest terms. One whose terms outgrow the limit on numbers keeps nine decimal places.
/// Dividing by zero, or a result past that limit, throws a Fault that has no location.
class Number {
public:
    constexpr Number() = default;
    constexpr Number(std::int64_t whole) : numerator_(whole) {}  // NOLINT(google-explicit-constructor)
    static Number approximately(double value);
    /// Decimal notation only, with an optional sign: "010" is ten.
    static std::optional<Number> parse(std::string_view text);

    bool is_whole() const { return denominator_ == 1; }
    std::int64_t floor() const;
    std::int64_t ceil() const { return -(-*this).floor(); }
    /// Halves go away from zero.
    std::int64_t round() const;
    double to_double() const { return static_cast<double>(numerator_) / static_cast<double>(denominator_); }
    /// With at most six decimal places.
    std::string to_string() const;

    Number operator-() const { return {-numerator_, denominator_}; }
    friend Number operator+(Number a, Number b);
    friend Number operator-(Number a, Number b) { return a + -b; }
    friend Number operator*(Number a, Number b);
    friend Number operator/(Number a, Number b);
    friend bool operator==(Number a, Number b) = default;
    friend std::strong_ordering operator<=>(Number a, Number b) {
        return Wide{a.numerator_} * b.denominator_ <=> Wide{b.numerator_} * a.denominator_;
    }

private:
    __extension__ using Wide = __int128;
    constexpr Number(std::int64_t numerator, std::int64_t denominator)
        : numerator_(numerator), denominator_(denominator) {}
    static Number reduced(Wide numerator, Wide denominator);

    std::int64_t numerator_ = 0;
    std::int64_t denominator_ = 1;
};

}  // namespace muster
