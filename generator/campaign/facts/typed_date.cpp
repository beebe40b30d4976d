#include "campaign/facts/typed_date.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/strings.hpp"

namespace muster {
namespace {

struct Moment {
    std::optional<int> year;
    int month = 0, day = 0;
    std::optional<int> minutes;
};

/// By its first letters, in English, German, French, Spanish or Italian.
int month_named(std::string_view word) {
    static const auto months = split(
        "jan jän ene gen,feb fév fev,mar mär mrz,apr avr abr,may mai mag,jun juin giu,jul juil lug,aug aoû aou ago,sep "
        "set,oct okt ott,nov,dec dez déc dic",
        ",");
    // The days "mardi", "martes" and "martedì" are not March.
    if (word.starts_with("mard") || word.starts_with("mart")) return 0;
    for (std::size_t i = 0; i < months.size(); ++i) {
        for (const auto start : split(months[i], " ")) {
            if (word.starts_with(start)) return static_cast<int>(i) + 1;
        }
    }
    return 0;
}

std::optional<Moment> read_moment(std::string_view typed, bool month_first) {
    Moment moment;
    std::vector<int> numbers;
    auto text = lower_case(typed);
    if (text.size() > 10 && text[10] == 't' && is_digit(text[9])) text[10] = ' ';
    text = replace_all(replace_all(text, " pm", "pm"), " am", "am");
    for (const auto word : split(text, " ,./-")) {
        int number = 0, minutes = 0;
        const char* end = word.data() + word.size();
        const char* rest = std::from_chars(word.data(), end, number).ptr;
        const bool is_of_twelve = word.ends_with("am") || word.ends_with("pm");
        if (rest == word.data()) {
            moment.month = std::max(moment.month, month_named(word));
        } else if (rest != end && (*rest == ':' || *rest == 'h' || is_of_twelve)) {
            std::from_chars(rest + 1, end, minutes);
            moment.minutes =
                (is_of_twelve ? number % 12 + (word.ends_with("pm") ? 12 : 0) : number % 24) * 60 + minutes % 60;
        } else {
            numbers.push_back(number);
        }
    }
    const bool year_first = !numbers.empty() && numbers.front() > 31;
    if (year_first || numbers.size() == (moment.month > 0 ? 2U : 3U)) {
        const auto year = year_first ? numbers.begin() : numbers.end() - 1;
        moment.year = *year < 100 ? *year + 2000 : *year;
        numbers.erase(year);
    }
    if (numbers.size() != (moment.month > 0 ? 1U : 2U)) return std::nullopt;
    const bool day_last = moment.month == 0 && (year_first || (month_first && typed.find('.') == npos));
    moment.day = day_last ? numbers.back() : numbers.front();
    if (moment.month == 0) moment.month = day_last ? numbers.front() : numbers.back();
    return moment.month >= 1 && moment.month <= 12 && moment.day >= 1 && moment.day <= 31 ? std::optional(moment)
                                                                                          : std::nullopt;
}

bool comes_before(const Moment& a, const Moment& b) {
    if (a.year && b.year && a.year != b.year) return a.year < b.year;
    if (a.month == b.month && a.day == b.day) return a.minutes && b.minutes && a.minutes < b.minutes;
    const int days = 31 * (b.month - a.month) + b.day - a.day;
    // With no year, December is before January.
    constexpr int half_a_year = 6 * 31;
    return (a.year && b.year) || std::abs(days) <= half_a_year ? days > 0 : days < 0;
}

}  // namespace

bool is_earlier(std::string_view first, std::string_view second) {
    bool can_be_read = false;
    for (const bool month_first : {false, true}) {
        const auto a = read_moment(first, month_first), b = read_moment(second, month_first);
        if (a && b && !comes_before(*a, *b)) return false;
        can_be_read = can_be_read || (a && b);
    }
    return can_be_read;
}

}  // namespace muster
