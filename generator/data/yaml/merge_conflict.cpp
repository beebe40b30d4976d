#include "data/yaml/merge_conflict.hpp"

#include "base/diagnostic.hpp"

namespace muster {

std::optional<Location> find_merge_conflict(const SourcePtr& source) {
    constexpr std::string_view mark = "\n<<<<<<<";
    const auto& text = source->text;
    const auto before = text.starts_with(mark.substr(1)) ? npos : text.find(mark);
    if (before == npos && !text.starts_with(mark.substr(1))) return std::nullopt;
    return Location(source, before == npos ? 0 : before + 1, mark.size() - 1);
}

SourcePtr merge_side(const SourcePtr& source, MergeSide side) {
    std::string kept;
    bool keeping = true;
    for (std::string_view rest = source->text; !rest.empty();) {
        const auto line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.starts_with("<<<<<<<"))
            keeping = side != MergeSide::theirs;
        else if (line.starts_with("|||||||"))
            keeping = false;
        else if (line.starts_with("======="))
            keeping = side != MergeSide::ours;
        else if (line.starts_with(">>>>>>>"))
            keeping = true;
        else if (keeping)
            kept += line;
        kept += '\n';
    }
    return make_source(source->name, std::move(kept));
}

void refuse_merge_conflict(const SourcePtr& source) {
    const auto start = find_merge_conflict(source);
    if (!start) return;
    Diagnostic fault{*start, "a merge has left a conflict here",
                     "keep one side, and delete the other and the three marks"};
    for (const auto mark : {start->offset(), source->text.find("\n=======", start->offset())}) {
        const auto end = mark == npos ? npos : source->text.find('\n', mark + 1);
        if (end != npos)
            fault.see_also.push_back(
                {{source, end + 1, 1}, fault.see_also.empty() ? "one side has this" : "the other has this"});
    }
    throw Fault(std::move(fault));
}

}  // namespace muster
