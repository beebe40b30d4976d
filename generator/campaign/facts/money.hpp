// A sum of money, in whole coins.
#pragma once
#include "base/number.hpp"

namespace muster {

/// Sums go through Number, so that one past the limit is a fault and never wraps round.
class Money {
public:
    Money() = default;
    explicit Money(std::int64_t coins) : coins_(coins) {}
    std::int64_t coins() const { return coins_; }

    Money operator-() const { return Money(-coins_); }
    friend Money operator+(Money a, Money b) { return Money((Number(a.coins_) + b.coins_).floor()); }
    friend Money operator-(Money a, Money b) { return a + -b; }
    Money& operator+=(Money other) { return *this = *this + other; }
    friend bool operator==(Money, Money) = default;
    friend std::strong_ordering operator<=>(Money a, Money b) { return a.coins_ <=> b.coins_; }

private:
    std::int64_t coins_ = 0;
};

}  // namespace muster
