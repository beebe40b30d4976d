#include "base/number.hpp"

#include <cmath>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

[[noreturn]] void too_large() { fail({}, "a number is too large", "the limit is 1,000,000,000,000,000"); }

}  // namespace

Number Number::reduced(Wide numerator, Wide denominator) {
    if (denominator != 1) {
        Wide divisor = numerator < 0 ? -numerator : numerator;
        for (Wide rest = denominator; rest != 0;) divisor = std::exchange(rest, divisor % rest);
        numerator /= divisor;
        denominator /= divisor;
    }
    constexpr Wide most = limits::largest_number;
    if (numerator <= most && numerator >= -most && denominator <= most)
        return {static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
    if (denominator == 1) too_large();
    return approximately(static_cast<double>(numerator) / static_cast<double>(denominator));
}

Number Number::approximately(double value) {
    constexpr auto most = static_cast<double>(limits::largest_number);
    if (!(std::abs(value) <= most)) too_large();
    std::int64_t scale = 1'000'000'000;
    while (std::abs(value) * static_cast<double>(scale) > most) scale /= 10;
    return reduced(std::llround(value * static_cast<double>(scale)), scale);
}

std::optional<Number> Number::parse(std::string_view text) {
    text = trim(text);
    bool negative = false;
    for (const std::string_view sign : {"-", "\u2212", "+"}) {
        if (!text.starts_with(sign)) continue;
        negative = sign != "+";
        text.remove_prefix(sign.size());
        break;
    }
    constexpr std::size_t most_digits = 30;
    if (text.empty() || text.size() > most_digits || !is_digit(text.back())) return std::nullopt;
    Wide numerator = 0, denominator = 1;
    bool after_point = false;
    for (const char c : text) {
        if (c == '.' && !std::exchange(after_point, true)) continue;
        if (!is_digit(c)) return std::nullopt;
        numerator = numerator * 10 + (c - '0');
        if (after_point) denominator *= 10;
    }
    if (numerator / denominator >= limits::largest_number) return std::nullopt;
    return reduced(negative ? -numerator : numerator, denominator);
}

std::int64_t Number::floor() const {
    if (is_whole()) return numerator_;
    return numerator_ / denominator_ - (numerator_ < 0 ? 1 : 0);
}

std::int64_t Number::round() const {
    const auto magnitude = (2 * std::abs(numerator_) + denominator_) / (2 * denominator_);
    return numerator_ < 0 ? -magnitude : magnitude;
}

std::string Number::to_string() const {
    if (is_whole()) return std::to_string(numerator_);
    auto text = fmt::format("{:.6f}", to_double());
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text == "-0" ? "0" : text;
}

Number operator+(Number a, Number b) {
    using Wide = Number::Wide;
    return Number::reduced(Wide{a.numerator_} * b.denominator_ + Wide{b.numerator_} * a.denominator_,
                           Wide{a.denominator_} * b.denominator_);
}

Number operator*(Number a, Number b) {
    using Wide = Number::Wide;
    return Number::reduced(Wide{a.numerator_} * b.numerator_, Wide{a.denominator_} * b.denominator_);
}

Number operator/(Number a, Number b) {
    if (b.numerator_ == 0) fail({}, "division by zero");
    return a * Number(b.numerator_ < 0 ? -b.denominator_ : b.denominator_, std::abs(b.numerator_));
}

}  // namespace muster
