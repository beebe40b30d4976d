#include "data/markdown/prepared_markdown.hpp"

#include <algorithm>
#include <functional>

#include "base/strings.hpp"
#include "data/markdown/markup.hpp"

namespace muster {

PreparedMarkdown::PreparedMarkdown(std::string_view original) : original_(original) {
    for (std::size_t at = 0; at < original.size();) {
        const auto line = original.substr(at, original.find('\n', at) - at);
        amend(line, at);
        at += line.size() + 1;
    }
    if (!copy_.empty()) copy_ += original.substr(copy_.size() - additions_.size());
}

void PreparedMarkdown::amend(std::string_view line, std::size_t start) {
    if (line.starts_with("[^")) add(start, '\\');
    if (line.find_first_not_of("|-:> \t") == npos && line.find('|') != npos) {
        for (auto dash = line.find('-'); dash != npos; dash = line.find('-', line.find('|', dash))) {
            add(start + dash, '-');
            add(start + dash, '-');
        }
    }
    const auto first_picture = line.find("![");
    for (auto i = line.find_first_of("*]"); i != npos; i = line.find_first_of("*]", i + 1)) {
        if (is_times_sign(line, i)) add(start + i, '\\');
        if (i < first_picture || !line.substr(i).starts_with("](")) continue;
        const auto end = std::min(line.find_first_of("()<>\"", i + 2), line.size());
        if (!line.substr(end).starts_with(')') || trim(line.substr(i + 2, end - i - 2)).find(' ') == npos) continue;
        add(start + i + 2, '<');
        add(start + end, '>');
        i = end;
    }
}

std::string_view PreparedMarkdown::as_typed(std::string_view part) const {
    const char* start = original_of(part);
    if (!start) return part;
    const char* end = original_of({part.data() + part.size(), 0});
    return {start, end ? end : original_.data() + original_.size()};
}

void PreparedMarkdown::add(std::size_t at, char letter) {
    const auto copied = copy_.size() - additions_.size();
    copy_ += original_.substr(copied, at - copied);
    additions_.push_back(copy_.size());
    copy_ += letter;
}

const char* PreparedMarkdown::original_of(std::string_view part) const {
    const auto whole = text();
    if (std::less()(part.data(), whole.data()) || !std::less()(part.data(), whole.data() + whole.size()))
        return nullptr;
    const auto offset = part.data() - whole.data();
    const auto later = std::lower_bound(additions_.begin(), additions_.end(), static_cast<std::size_t>(offset));
    return original_.data() + (offset - (later - additions_.begin()));
}

}  // namespace muster
