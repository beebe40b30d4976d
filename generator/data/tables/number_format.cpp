#include "data/tables/number_format.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "base/format.hpp"
#include "base/strings.hpp"

namespace muster {
namespace {

/// One section of a format: its placeholders, and the text on either side of them.
struct Pattern {
    std::string before, places, after;

    explicit Pattern(std::string_view code) {
        for (std::size_t i = 0; i < code.size(); ++i) {
            auto& literal = places.empty() ? before : after;
            const char c = code[i];
            if (c == '"' || c == '[') {
                const auto end = std::min(code.find(c == '"' ? '"' : ']', i + 1), code.size());
                const auto inside = code.substr(i + 1, end - i - 1);
                if (c == '"') literal += inside;
                if (c == '[' && inside.starts_with('$')) literal += inside.substr(1, inside.find('-') - 1);
                i = end;
            } else if (c == '\\' || c == '_' || c == '*') {
                if (++i < code.size() && c == '\\') literal += code[i];
            } else if (std::string_view("+-()$% ").find(c) != std::string_view::npos || (c & 0x80) != 0) {
                literal += c;
                if (c == '%') places += c;
            } else {
                places += c;
            }
        }
        places = lower_case(places);
    }
    bool has_any(std::string_view letters) const { return places.find_first_of(letters) != std::string::npos; }
};

/// The day as the Julian calendar names it, which is how spreadsheets show those before the reform of 1582.
std::chrono::year_month_day calendar_date(std::chrono::sys_days day) {
    using namespace std::chrono;
    if (day >= sys_days(1582y / 10 / 15)) return day;
    // Every fourth year is then a leap year, as it is in our own calendar from March 2000 to 2004.
    constexpr int four_years = 1461;
    const auto since_start = (day - sys_days(0y / 2 / 28)).count();
    const year_month_day like(sys_days(2000y / 3 / 1) + days(since_start % four_years));
    return {like.year() + years(since_start / four_years * 4 - 2000), like.month(), like.day()};
}

std::string as_date(double serial, const Pattern& pattern, bool from_1904) {
    using namespace std::chrono;
    const auto moment = sys_days(from_1904 ? 1904y / 1 / 1 : 1899y / 12 / 30) + seconds(std::llround(serial * 86400));
    const auto date = calendar_date(floor<days>(moment));
    const auto time = (moment - floor<days>(moment)).count();
    Strings parts;
    if (pattern.has_any("yd") || !pattern.has_any("hs"))
        parts.push_back(fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()}));
    if (pattern.has_any("hs")) parts.push_back(fmt::format("{}:{:02}", time / 3600, time / 60 % 60));
    if (pattern.has_any("s")) parts.back() += fmt::format(":{:02}", time % 60);
    return join(parts, " ");
}

/// To the 15 digits that a spreadsheet keeps, which hides the error in a sum such as 0.1 + 0.2.
std::string as_general(double value) { return fmt::format("{:.15g}", value); }

std::string as_decimal(double value, std::string_view places) {
    constexpr std::ptrdiff_t most_digits = 15;
    const auto point = std::min(places.find('.'), places.size());
    const auto count = [&](std::string_view part, char c) {
        return std::min(std::count(part.begin(), part.end(), c), most_digits);
    };
    const auto fixed = count(places.substr(point), '0'), optional = count(places.substr(point), '#');
    // Spreadsheets round a half away from zero.
    const double scale = std::pow(10, fixed + optional);
    auto text = fmt::format("{:.{}f}", std::round(value * scale * (1 + 1e-15)) / scale, fixed + optional);
    const auto whole_digits = std::ssize(text.substr(0, text.find('.')));
    for (auto spare = optional; spare > 0 && text.ends_with('0'); --spare) text.pop_back();
    if (text.ends_with('.')) text.pop_back();
    return std::string(static_cast<std::size_t>(
                           std::max<std::ptrdiff_t>(count(places.substr(0, point), '0') - whole_digits, 0)),
                       '0') +
           text;
}

}  // namespace

std::string_view built_in_format(std::size_t id) {
    switch (id) {
        case 1:
        case 3:
        case 37:
        case 38: return "0";
        case 2:
        case 4:
        case 39:
        case 40: return "0.00";
        case 9: return "0%";
        case 10: return "0.00%";
        case 14:
        case 15:
        case 16:
        case 17: return "ymd";
        case 18:
        case 20: return "hm";
        case 19:
        case 21:
        case 45:
        case 46:
        case 47: return "hms";
        case 22: return "ymd hm";
        default: return "";
    }
}

std::string formatted_number(double value, std::string_view code, bool dates_from_1904) {
    const auto sections = split(code, ";");
    if (sections.empty() || !std::isfinite(value)) return as_general(value);
    const std::size_t wanted = value < 0 ? 1 : value == 0 ? 2 : 0, used = wanted < sections.size() ? wanted : 0;
    const Pattern pattern(sections[used]);
    const bool general = pattern.places.starts_with("general");
    // From the year 1 to the year 9999. A time alone cannot be negative.
    const double first_day = pattern.has_any("yd") ? -693595 : 0, last_day = 2958465;
    if (!general && pattern.has_any("ymdhs"))
        return value >= first_day && value <= last_day ? as_date(value, pattern, dates_from_1904) : as_general(value);
    if (!general && (pattern.has_any("e/@") || !pattern.has_any("0#"))) return as_general(value);
    const double size = std::abs(value) * (pattern.has_any("%") ? 100 : 1);
    // A format may show that a number is negative by colour alone.
    const bool shows_sign = used == 1 && (pattern.before + pattern.after).find_first_of("-(") != std::string::npos;
    return fmt::format("{}{}{}{}", value < 0 && !shows_sign ? "-" : "", pattern.before,
                       general ? as_general(size) : as_decimal(size, pattern.places), pattern.after);
}

}  // namespace muster
