#include "base/source.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/strings.hpp"

namespace muster {

SourcePtr make_source(std::string name, std::string text) {
    return std::make_shared<const Source>(Source{std::move(name), std::move(text)});
}

Location::Location(SourcePtr source, std::size_t offset, std::size_t length)
    : source_(std::move(source)),
      offset_(static_cast<std::uint32_t>(std::min(offset, source_->text.size()))),
      length_(static_cast<std::uint32_t>(length)) {}

Location Location::whole_file(std::string name) { return {make_source(std::move(name), ""), 0, 0}; }

int Location::line() const {
    return 1 + static_cast<int>(std::count(source_->text.begin(), source_->text.begin() + offset_, '\n'));
}

int Location::column() const { return 1 + static_cast<int>(count_characters(line_before())); }

std::string_view Location::line_before() const {
    const auto before = std::string_view(source_->text).substr(0, offset_);
    return before.substr(before.rfind('\n') + 1);
}

std::string_view Location::line_text() const {
    const auto rest = std::string_view(source_->text).substr(offset_ - line_before().size());
    return rest.substr(0, rest.find('\n'));
}

std::string Location::describe() const {
    if (!source_) return "";
    return has_line() ? fmt::format("{}:{}:{}", source_->name, line(), column()) : source_->name;
}

Location Location::narrowed(std::string_view text, std::size_t start, std::size_t length) const {
    if (!has_line() || start >= text.size()) return *this;
    // Quotes and folding only add bytes, so the word stands at or after its place in the parsed text.
    const auto room = std::string_view(source_->text).substr(offset_, 4 * text.size() + 80);
    const auto found = room.find(text.substr(start, length), start);
    return found == std::string_view::npos ? *this : Location(source_, offset_ + found, length);
}

}  // namespace muster
