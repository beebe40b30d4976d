#include "app/data_file.hpp"

#include "data/yaml.hpp"

namespace muster {

Node read_data(const Document& document, Keys& keys, Diagnostics& diagnostics) {
    const auto& data = keys["data"];
    if (!document.data_file && !data.is_scalar()) return data;
    return read_yaml(document.data_path(data), diagnostics, document.data_file ? Location() : data.where());
}

}  // namespace muster
