#include "printing/document.hpp"

#include "base/format.hpp"

namespace muster {

Path Document::data_path(const Node& named) const {
    return data_file ? *data_file : path_within(file.parent_path(), named.text(), named.where());
}

Node Request::option(std::string_view name) const {
    const auto found = options.find(name);
    if (found == options.end()) return {};
    const auto where = Location::whole_file(fmt::format("--{}", name));
    std::vector<Node> values;
    for (const auto& value : found->second) values.push_back(Node::scalar(as_utf8(value), where));
    return values.size() == 1 ? values.front() : Node::list(std::move(values), where);
}

}  // namespace muster
