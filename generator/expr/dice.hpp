// Dice notation, rolls and exact odds.
#pragma once
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/random.hpp"

namespace muster {

/// The number of ways in which each result can fall. Counts are exact up to 2^64, and good to 19 figures beyond.
struct Odds {
    std::map<std::int64_t, long double> ways;
    long double total = 1;
    /// The steps that it took to count them.
    std::size_t work = 0;

    /// Each result with its chance, from 0 to 1.
    std::vector<std::pair<std::int64_t, double>> chances() const;
    double mean() const;
    /// "5/36" in lowest terms, or "" if the total is too large to be exact.
    std::string fraction(long double count) const;
};

/// A sum of dice and numbers, such as "D100", "2D6+1", "D66", "D6x10" or "7D10>=8", which counts successes.
class Dice {
public:
    static std::optional<Dice> try_parse(std::string_view notation);
    /// Throws a Fault that has no location.
    static Dice parse(std::string_view notation);

    const std::string& notation() const { return notation_; }
    /// Whether it is a plain number, with nothing to roll.
    bool is_fixed() const { return groups_.empty(); }
    std::int64_t roll(Random& random) const;
    Odds odds() const;
    /// What a person typed as the result, if these dice can show it. "00" on a D100 and "0" on a D10 are the highest.
    std::optional<std::int64_t> read(std::string_view typed) const;
    /// Such as "1 to 100".
    std::string describe_results() const;

private:
    struct Group {
        int count = 1;
        int faces = 6;
        /// Each die counts 1 if it shows at least this, and otherwise 0.
        std::optional<int> success;
        std::int64_t factor = 1;

        /// Two six-sided dice, read as tens and units.
        bool is_d66() const { return faces == 66; }
        int score(int face) const { return success ? int{face >= *success} : face; }
    };
    bool read_group(std::string_view& text, int sign);

    std::string notation_;
    std::vector<Group> groups_;
    std::int64_t bonus_ = 0;
};

}  // namespace muster
