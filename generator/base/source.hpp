// Text that was read from a file, and places in it.
#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace muster {

/// `text` is valid UTF-8 with no byte-order mark, and its lines end in "\n".
struct Source {
    std::string name;
    std::string text;
};
using SourcePtr = std::shared_ptr<const Source>;

SourcePtr make_source(std::string name, std::string text);

/// A stretch of a source, in bytes. It may be nowhere, or a file as a whole.
class Location {
public:
    Location() = default;
    Location(SourcePtr source, std::size_t offset, std::size_t length);
    static Location whole_file(std::string name);

    const SourcePtr& source() const { return source_; }
    bool has_line() const { return source_ && !source_->text.empty(); }
    std::size_t offset() const { return offset_; }
    std::size_t length() const { return length_; }
    int line() const;
    /// Counted in characters, from 1.
    int column() const;
    std::string_view line_text() const;
    /// The part of the line that comes before this place.
    std::string_view line_before() const;
    /// "file:line:column", "file" or "".
    std::string describe() const;

    /// Where `text[start, start + length)` stands, given that `text` was written here, perhaps quoted or folded.
    Location narrowed(std::string_view text, std::size_t start, std::size_t length) const;

private:
    SourcePtr source_;
    std::uint32_t offset_ = 0;
    std::uint32_t length_ = 0;
};

}  // namespace muster
