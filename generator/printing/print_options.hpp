// What is to be printed, and how.
#pragma once
#include "printing/document.hpp"

namespace muster {

inline constexpr double usual_png_dots = 300;

struct PrintOptions {
    Request request;
    Path output = "output";
    /// By name, or as a width and a height.
    std::string paper;
    bool mono = false;
    /// If set, pages come out as PNG at this many dots an inch.
    std::optional<double> png_dots;
    /// What to print, by the names of papers. Empty means all but those that are on request.
    Strings only;
    /// Whether to bind the papers for a club night into one PDF.
    bool night_pack = false;
    /// Whether each of those papers starts on a fresh sheet, for printing on both sides.
    bool two_sided = false;
    /// Told of each page, from any thread but never from two at once.
    std::function<void(std::string_view file, int pages)> progress;
    /// Asked often, from any thread. Once it says yes, printing throws Cancelled and changes nothing.
    std::function<bool()> is_cancelled;
};

class Cancelled : public std::exception {};

}  // namespace muster
