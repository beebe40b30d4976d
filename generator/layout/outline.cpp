#include "layout/outline.hpp"

#include <cctype>
#include <charconv>
#include <cmath>
#include <complex>
#include <numbers>

#include "base/diagnostic.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

using Vector = std::complex<double>;
using std::numbers::pi;

Point point_at(Vector v) { return {v.real(), v.imag()}; }

class OutlineReader {
public:
    explicit OutlineReader(std::string_view notation) : rest_(notation) {}

    Outline read() {
        char command = 0;
        while (skip_separators(), !rest_.empty()) {
            if (std::isalpha(static_cast<unsigned char>(rest_.front()))) {
                command = rest_.front();
                rest_.remove_prefix(1);
            }
            const auto verb = static_cast<char>(std::toupper(command));
            if (outline_.segments.empty() && verb != 'M') refuse("it must start with M");
            relative_ = verb != command;
            follow(verb);
            previous_ = verb;
            // More pairs after a move are lines, and nothing repeats a close.
            if (verb == 'M') command = relative_ ? 'l' : 'L';
            if (verb == 'Z') command = '?';
        }
        return std::move(outline_);
    }

private:
    [[noreturn]] void refuse(std::string_view reason) const {
        fail({}, fmt::format("this path cannot be read at \"{}\": {}", rest_.substr(0, 12), reason),
             "paths use SVG's notation, such as \"M 0 0 L 10 5 Z\"");
    }

    void skip_separators() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,\n\t"), rest_.size())); }

    double number() {
        skip_separators();
        if (rest_.starts_with('+')) rest_.remove_prefix(1);
        double value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        constexpr double largest = 1e6;
        if (error != std::errc() || !(std::abs(value) < largest)) refuse("a number should follow");
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    bool flag() {
        skip_separators();
        if (!rest_.starts_with('0') && !rest_.starts_with('1')) refuse("0 or 1 should follow");
        const bool set = rest_.front() == '1';
        rest_.remove_prefix(1);
        return set;
    }

    Vector point() {
        const double x = number();
        return Vector(x, number()) + (relative_ ? pen_ : 0);
    }

    Vector mirrored(std::string_view after) const {
        return after.find(previous_) == std::string_view::npos ? pen_ : 2.0 * pen_ - control_;
    }

    void line(Vector to) { outline_.line_to(point_at(pen_ = to)); }
    void curve(Vector first, Vector second, Vector to) {
        outline_.segments.push_back({Outline::Verb::curve, {point_at(first), point_at(second), point_at(pen_ = to)}});
    }

    void follow(char verb) {
        switch (verb) {
            case 'M': return outline_.move_to(point_at(start_ = pen_ = point()));
            case 'L': return line(point());
            case 'H': return line({number() + (relative_ ? pen_.real() : 0), pen_.imag()});
            case 'V': return line({pen_.real(), number() + (relative_ ? pen_.imag() : 0)});
            case 'C':
            case 'S': {
                const auto first = verb == 'C' ? point() : mirrored("CS");
                control_ = point();
                return curve(first, control_, point());
            }
            case 'Q':
            case 'T': {
                control_ = verb == 'Q' ? point() : mirrored("QT");
                const auto to = point();
                return curve((pen_ + 2.0 * control_) / 3.0, (to + 2.0 * control_) / 3.0, to);
            }
            case 'A': return arc();
            case 'Z': pen_ = start_; return outline_.segments.push_back({Outline::Verb::close});
            default: refuse("a command letter should follow");
        }
    }

    /// Works in the plane where the ellipse is a unit circle.
    void arc() {
        double rx = std::abs(number()), ry = std::abs(number());
        const auto turn = std::polar(1.0, number() * pi / 180);
        const bool large = flag(), clockwise = flag();
        const auto to = point();
        constexpr double least = 1e-9;
        if (rx < least || ry < least || std::abs(to - pen_) < least) return line(to);
        const auto middle = (pen_ + to) / 2.0, offset = (pen_ - middle) / turn;
        Vector half(offset.real() / rx, offset.imag() / ry);
        if (const double reach = std::abs(half); reach > 1) {
            rx *= reach;
            ry *= reach;
            half /= reach;
        }
        const auto centre =
            half * Vector(0, large == clockwise ? 1 : -1) * std::sqrt(std::max(0.0, 1 / std::norm(half) - 1));
        const auto on_page = [&](Vector v) {
            return middle + turn * Vector((v + centre).real() * rx, (v + centre).imag() * ry);
        };
        auto from = half - centre;
        double sweep = std::arg((-half - centre) / from);
        if (clockwise != (sweep > 0)) sweep += clockwise ? 2 * pi : -2 * pi;
        // Eighths of a turn keep a metre-wide arc within 0.01 mm of true.
        const int parts = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / (pi / 4) - 1e-6)));
        const Vector handle(0, 4.0 / 3 * std::tan(sweep / parts / 4));
        for (int i = 1; i <= parts; ++i) {
            const auto next = from * std::polar(1.0, sweep / parts);
            curve(on_page(from * (1.0 + handle)), on_page(next * (1.0 - handle)), i == parts ? to : on_page(next));
            from = next;
        }
    }

    std::string_view rest_;
    Outline outline_;
    Vector pen_, start_, control_;
    bool relative_ = false;
    char previous_ = 0;
};

}  // namespace

Outline Outline::parse(std::string_view notation) { return OutlineReader(notation).read(); }

}  // namespace muster
