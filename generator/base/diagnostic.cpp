#include "base/diagnostic.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/limits.hpp"

namespace muster {
namespace {

std::string painted(std::string_view text, std::string_view code, bool colour) {
    return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::size_t character_start(std::string_view text, std::size_t at) {
    while (at > 0 && at < text.size() && (text[at] & 0xC0) == 0x80) --at;
    return at;
}

std::string excerpt(const Location& where, std::string_view code, bool colour) {
    constexpr std::size_t context = 100;
    const auto line = where.line_text();
    const auto start = where.line_before().size();
    const auto from = character_start(line, start > context ? start - context : 0);
    const auto to = character_start(line, std::min(line.size(), start + context));
    const auto before = (from > 0 ? "…" : "") + printable(line.substr(from, start - from));
    const auto rest = line.substr(start, std::max(to, start) - start);
    const auto marked = std::max<std::size_t>(display_width(printable(rest.substr(0, where.length()))), 1);
    const auto number = fmt::format("{:>5}", where.line());
    return fmt::format("{} | {}{}{}\n{} | {}{}\n", number, before, printable(rest), to < line.size() ? "…" : "",
                       std::string(number.size(), ' '), std::string(display_width(before), ' '),
                       painted(std::string(marked, '^'), code, colour));
}

std::string one_line(std::string_view text) {
    constexpr std::size_t longest = 1000;
    const auto kept = text.substr(0, character_start(text, std::min(text.size(), longest)));
    return printable(replace_all(trim(kept), "\n", " ")) + (kept.size() < text.size() ? "…" : "");
}

std::string entry(const Location& where, std::string_view label, std::string_view code, std::string_view message,
                  bool colour) {
    const auto place = one_line(where.describe());
    return fmt::format("{}{}: {}\n{}", place.empty() ? "" : place + ": ", painted(label, code, colour),
                       one_line(message), where.has_line() ? excerpt(where, code, colour) : "");
}

}  // namespace

std::string render(const Diagnostic& diagnostic, bool colour) {
    const bool is_error = diagnostic.severity == Severity::error;
    auto text =
        entry(diagnostic.where, is_error ? "error" : "warning", is_error ? "1;31" : "1;33", diagnostic.message, colour);
    for (const auto& remark : diagnostic.see_also) text += entry(remark.where, "note", "1;36", remark.message, colour);
    if (!diagnostic.hint.empty())
        text += fmt::format("  {}: {}\n", painted("hint", "1;36", colour), one_line(diagnostic.hint));
    return text;
}

std::string suggest(std::string_view word, const Strings& known) {
    constexpr std::size_t most_listed = 80;
    if (const auto near = nearest(word, known); !near.empty()) return fmt::format("did you mean \"{}\"?", near);
    return known.empty() || known.size() > most_listed ? "" : "expected " + join_sentence(known, "or");
}

void fail(Location where, std::string message, std::string hint) {
    throw Fault({std::move(where), std::move(message), std::move(hint)});
}

void Diagnostics::add(Diagnostic diagnostic) {
    const bool is_error = diagnostic.severity == Severity::error;
    if (is_error) ++error_count_;
    if (!is_error && list_.size() >= limits::faults_shown / 2) return;
    if (full()) throw AlreadyReported();
    const auto& where = diagnostic.where;
    if (seen_
            .insert(
                fmt::format("{}:{}:{}", where.source() ? where.source()->name : "", where.offset(), diagnostic.message))
            .second)
        list_.push_back(std::move(diagnostic));
}

void Diagnostics::add_all(const Diagnostics& others) {
    for (const auto& diagnostic : others.list_) add(diagnostic);
}

void Diagnostics::error(Location where, std::string message, std::string hint) {
    add({std::move(where), std::move(message), std::move(hint)});
}

void Diagnostics::warn(Location where, std::string message, std::string hint) {
    add({std::move(where), std::move(message), std::move(hint), {}, Severity::warning});
}

void Diagnostics::stop_if_errors(std::size_t allowed) const {
    if (error_count_ > allowed) throw AlreadyReported();
}

bool Diagnostics::full() const { return list_.size() >= limits::faults_shown; }

}  // namespace muster
