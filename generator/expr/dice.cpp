#include "expr/dice.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "base/number.hpp"

namespace muster {
namespace {

bool accept(std::string_view& text, std::string_view wanted) {
    const bool found = text.starts_with(wanted);
    if (found) text.remove_prefix(wanted.size());
    return found;
}

std::optional<int> read_count(std::string_view& text) {
    int count = 0;
    if (text.empty() || !is_digit(text.front())) return std::nullopt;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return count;
}

}  // namespace

std::vector<std::pair<std::int64_t, double>> Odds::chances() const {
    std::vector<std::pair<std::int64_t, double>> result;
    for (const auto& [value, count] : ways) result.emplace_back(value, static_cast<double>(count / total));
    return result;
}

double Odds::mean() const {
    long double sum = 0;
    for (const auto& [value, count] : ways) sum += static_cast<long double>(value) * count;
    return static_cast<double>(sum / total);
}

std::string Odds::fraction(long double count) const {
    if (total >= 0x1p63L) return "";
    const auto numerator = static_cast<std::int64_t>(count), denominator = static_cast<std::int64_t>(total);
    const auto divisor = std::gcd(numerator, denominator);
    return fmt::format("{}/{}", numerator / divisor, denominator / divisor);
}

bool Dice::read_group(std::string_view& text, int sign) {
    const auto count = read_count(text);
    if (!accept(text, "D")) {
        bonus_ += std::int64_t{sign} * count.value_or(0);
        return count.has_value();
    }
    const auto faces = accept(text, "%") ? 100 : read_count(text);
    if (!faces || *faces < 1) return false;
    Group group{count.value_or(1), *faces, {}, sign};
    if (accept(text, ">=") && !(group.success = read_count(text))) return false;
    if (accept(text, "X") || accept(text, "*") || accept(text, "×")) {
        const auto factor = read_count(text);
        if (!factor) return false;
        group.factor *= *factor;
    }
    if (group.count > 0) groups_.push_back(group);
    return true;
}

std::optional<Dice> Dice::try_parse(std::string_view notation) {
    // "2D6 3" is not 2D63.
    const auto words = split(notation, " ");
    const auto run_together = [](std::string_view a, std::string_view b) {
        return is_digit(a.back()) && is_digit(b.front());
    };
    if (std::adjacent_find(words.begin(), words.end(), run_together) != words.end()) return std::nullopt;
    Dice dice;
    dice.notation_ = replace_all(replace_all(upper_case(trim(notation)), " ", ""), "\u2212", "-");
    std::string_view text = dice.notation_;
    int sign = accept(text, "-") ? -1 : 1;
    accept(text, "+");
    for (;;) {
        if (!dice.read_group(text, sign)) return std::nullopt;
        if (text.empty()) break;
        sign = accept(text, "-") ? -1 : 1;
        if (sign > 0 && !accept(text, "+")) return std::nullopt;
    }
    std::int64_t count = 0;
    for (const auto& group : dice.groups_) {
        if ((count += group.count) > limits::dice_in_a_roll || group.faces > limits::faces_of_a_die)
            fail({}, fmt::format("{} is past the limit of {} dice of {} faces", dice.notation_, limits::dice_in_a_roll,
                                 limits::faces_of_a_die));
    }
    dice.notation_ = replace_all(dice.notation_, "X", "×");
    return dice;
}

Dice Dice::parse(std::string_view notation) {
    auto dice = try_parse(notation);
    if (!dice)
        fail({}, fmt::format("\"{}\" is not a roll of dice", notation),
             "write it like D100, 2D6+1, D66, D6x10 or 7D10>=8");
    return std::move(*dice);
}

std::int64_t Dice::roll(Random& random) const {
    auto total = bonus_;
    for (const auto& group : groups_) {
        for (int i = 0; i < group.count; ++i) {
            const int tens = group.is_d66() ? 10 * random.die(6) : 0;
            total += group.factor * group.score(tens + random.die(group.is_d66() ? 6 : group.faces));
        }
    }
    return total;
}

Odds Dice::odds() const {
    std::size_t work = 0;
    Odds odds{{{bonus_, 1}}};
    for (const auto& group : groups_) {
        std::map<std::int64_t, long double> one_die;
        for (int face = 1; face <= group.faces; ++face) {
            if (!group.is_d66() || (face > 10 && face % 10 >= 1 && face % 10 <= 6))
                ++one_die[group.factor * group.score(face)];
        }
        for (int i = 0; i < group.count; ++i) {
            if ((work += odds.ways.size() * one_die.size()) > limits::expression_steps)
                fail({}, fmt::format("{} has too many results to work out its odds", notation_));
            Odds next{{}, odds.total * (group.is_d66() ? 36 : group.faces)};
            for (const auto& [sum, ways] : odds.ways) {
                for (const auto& [score, faces] : one_die) next.ways[sum + score] += ways * faces;
            }
            odds = std::move(next);
        }
    }
    odds.work = work;
    return odds;
}

std::optional<std::int64_t> Dice::read(std::string_view typed) const {
    const auto number = Number::parse(typed);
    if (!number || !number->is_whole()) return std::nullopt;
    const auto value = number->floor();
    const auto* die = groups_.size() == 1 && bonus_ == 0 ? groups_.data() : nullptr;
    if (!die || die->count != 1 || die->factor != 1 || die->success || die->is_d66())
        return odds().ways.contains(value) ? std::optional(value) : std::nullopt;
    if ((die->faces == 100 && trim(typed) == "00") || (die->faces == 10 && trim(typed) == "0")) return die->faces;
    return value >= 1 && value <= die->faces ? std::optional(value) : std::nullopt;
}

std::string Dice::describe_results() const {
    const auto ways = odds().ways;
    const auto range = fmt::format("{} to {}", ways.begin()->first, ways.rbegin()->first);
    return notation_ == "D66" ? range + ", with each digit from 1 to 6" : range;
}

}  // namespace muster
