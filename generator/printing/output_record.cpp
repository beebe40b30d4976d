#include "printing/output_record.hpp"

#include <charconv>

#include "base/content_hash.hpp"
#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "base/random.hpp"
#include "data/yaml/json.hpp"
#include "printing/memory.hpp"
#include "render/pdf.hpp"

namespace muster {
namespace {

/// JSON's numbers cannot hold 64 bits.
std::uint64_t hash_in(const Value& digits) {
    const auto text = digits.text();
    std::uint64_t hash = 0;
    std::from_chars(text.data(), text.data() + text.size(), hash);
    return hash;
}

Printing printing_from(const Value& entry) {
    Printing printing{.document = entry["document"].text(),
                      .title = entry["title"].text(),
                      .edition = entry["edition"].text(),
                      .name = entry["name"].text(),
                      .form = entry["form"].text(),
                      .contents = hash_in(entry["contents"]),
                      .tally = entry["tally"].text(),
                      .based_on = entry["based_on"].text(),
                      .is_incomplete = entry["incomplete"].truthy()};
    for (const auto& [paper, fingerprint] : entry["papers"].map()) printing.papers[paper.text()] = hash_in(fingerprint);
    for (const auto& file : entry["files"].list()) {
        const auto name = file["name"].text();
        // The folder may have come from someone else.
        if (!name.empty() && !name.starts_with('.') && name.find('/') == npos)
            printing.files.push_back({name, file["usual_name"].truthy() ? file["usual_name"].text() : name,
                                      hash_in(file["hash"]), hash_in(file["page"])});
    }
    return printing;
}

Map entry_from(const Printing& printing) {
    Map papers;
    for (const auto& [paper, fingerprint] : printing.papers) papers.add(Symbol(paper), std::to_string(fingerprint));
    const auto file_entry = [](const Printing::File& file) {
        Map entry{{"name", file.name}, {"hash", std::to_string(file.hash)}};
        if (file.usual_name != file.name) entry.set("usual_name", file.usual_name);
        if (file.page_fingerprint != 0) entry.set("page", std::to_string(file.page_fingerprint));
        return entry;
    };
    return {{"document", printing.document},
            {"title", printing.title},
            {"edition", printing.edition},
            {"name", printing.name},
            {"form", printing.form},
            {"contents", std::to_string(printing.contents)},
            {"papers", std::move(papers)},
            {"tally", printing.tally},
            {"based_on", printing.based_on},
            {"incomplete", printing.is_incomplete},
            {"files", list_of(printing.files, file_entry)}};
}

}  // namespace

std::vector<Printing> read_record(const Path& output_folder) {
    std::vector<Printing> printings;
    if (!is_file(output_folder / record_name)) return printings;
    Diagnostics().attempt([&] {
        const auto record = parse_json(read_bytes(output_folder / record_name)).value_or(Value());
        for (const auto& entry : record["printings"].list()) printings.push_back(printing_from(entry));
    });
    return printings;
}

std::string record_text(const std::vector<Printing>& printings) {
    return to_json(Map{{"format", 1}, {"printings", list_of(printings, entry_from)}});
}

bool is_untouched_pdf(const Path& file) {
    bool untouched = false;
    if (extension_of(file) == "pdf" && content_hash_of(file))
        Diagnostics().attempt([&] { untouched = is_as_rendered(read_bytes(file)); });
    return untouched;
}

std::vector<Printing> unrecorded_printings(const Path& document, const Path& output_folder) {
    std::vector<Printing> printings;
    for (const auto& [key, fingerprint] : recall(document.parent_path(), "printed-" + document.filename().string())) {
        // The key is the words of the file's name, and then its extension.
        const auto space = key.text().rfind(' ');
        const auto stem = slug(key.text().substr(0, space)), extension = slug(key.text().substr(space + 1));
        const auto name = fmt::format("{}.{}", stem, extension);
        const auto file = output_folder / name;
        const auto hash = content_hash_of(file);
        if (!hash || !fingerprint.is_text() ||
            !(extension == "pdf" ? is_untouched_pdf(file) : stable_hash(read_bytes(file)) == hash_in(fingerprint)))
            continue;
        printings.push_back({.name = name,
                             .form = extension,
                             .papers = {{extension == "pdf" ? stem : name, hash_in(fingerprint)}},
                             .files = {{name, name, *hash}}});
    }
    return printings;
}

}  // namespace muster
