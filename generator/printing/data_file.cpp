#include "printing/data_file.hpp"

#include "base/format.hpp"
#include "data/tables/delimited.hpp"
#include "data/tables/workbook.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {
namespace {

std::optional<char> read_separator(const Node& node) {
    if (!node) return std::nullopt;
    constexpr std::string_view marks = ",;\t|";
    if (node.text().size() == 1 && marks.find(node.text()) != std::string_view::npos) return node.text().front();
    return marks[node.one_of({"comma", "semicolon", "tab", "bar"}, "separator")];
}

}  // namespace

Node read_data(const Document& document, Keys& keys, Diagnostics& diagnostics) {
    const auto &data = keys["data"], &encoding = keys["encoding"], &separator = keys["separator"],
               &sheet = keys["sheet"];
    const HeaderSettings header{keys["header"], keys["columns"]};
    // --data may bring a file of another sort, for which the document's settings were never meant.
    const auto refuse = [&](std::string_view what, std::initializer_list<std::string_view> settings) {
        for (const auto key : settings) {
            if (keys[key] && !document.data_file) keys[key].fail(fmt::format("\"{}\" does not apply to {}", key, what));
        }
    };
    if (!document.data_file && !data.is_scalar()) {
        refuse("data that is written in the document", {"encoding", "separator", "sheet", "header", "columns"});
        return data;
    }
    const auto file = document.data_path(data);
    const auto named_at = document.data_file ? Location() : data.where();
    const auto extension = extension_of(file);
    const auto source = [&] { return read_source(file, named_at, encoding ? encoding.text() : ""); };
    if (is_yaml(file) || extension == "json") {
        refuse("a YAML file", {"separator", "sheet", "header", "columns"});
        return parse_yaml(source(), diagnostics);
    }
    if (extension == "xlsx" || extension == "ods") {
        refuse("a workbook", {"encoding", "separator"});
        return records_of(read_workbook(file, named_at, sheet, diagnostics), header, diagnostics);
    }
    if (extension != "csv" && extension != "tsv" && extension != "txt")
        fail(named_at.source() ? named_at : Location::whole_file(shown(file)),
             "Muster does not read data from files of this type", "save it as .csv, .tsv, .xlsx, .ods or .yaml");
    refuse("a file of text", {"sheet"});
    const auto text = source();
    const bool has_tabs = extension == "tsv" && text->text.find('\t') != std::string::npos;
    const auto mark = !separator && has_tabs ? '\t' : read_separator(separator);
    return records_of(blame(Location::whole_file(shown(file)), [&] { return parse_delimited(text, mark); }), header,
                      diagnostics);
}

}  // namespace muster
