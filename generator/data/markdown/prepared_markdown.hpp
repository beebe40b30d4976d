// Markdown as people write it, amended where md4c would misread it.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace muster {

/// md4c wants three dashes under each of a table's headings, where other programs are content with one. It takes a
/// short footnote for the address of a link, and the stars of 2*D6*10 for emphasis, and drops both. It sees no picture
/// whose name has a space. The text is copied only if it has any of those.
class PreparedMarkdown {
public:
    explicit PreparedMarkdown(std::string_view original);

    std::string_view text() const { return copy_.empty() ? original_ : copy_; }
    /// Where a part of `text` stands in the original. Null for what md4c gives from its own memory, such as line ends.
    const char* original_of(std::string_view part) const;
    /// The part without its amendments, for code, in which they would show.
    std::string_view as_typed(std::string_view part) const;

private:
    void amend(std::string_view line, std::size_t start);
    void add(std::size_t at, char letter);

    std::string_view original_;
    std::string copy_;
    /// The place in the copy of each letter that was added.
    std::vector<std::size_t> additions_;
};

}  // namespace muster
