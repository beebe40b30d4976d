#include "printing/output_folder.hpp"

#include <algorithm>

#include "base/content_hash.hpp"
#include "base/format.hpp"
#include "printing/file_names.hpp"

namespace muster {
namespace {

bool is_there(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
}

Path real_path(const Path& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path.empty() ? "." : path));
}

void move_file(const Path& from, const Path& to) {
    std::error_code error;
    if (const auto old = std::filesystem::status(to, error); !error)
        std::filesystem::permissions(from, old.permissions(), error);
    std::filesystem::rename(from, to, error);
    if (error) fail(Location::whole_file(shown(to)), "cannot write it: " + lower_case(error.message()));
}

}  // namespace

OutputFolder::OutputFolder(Path folder) : folder_(std::move(folder)) {
    for (auto missing = folder_; !missing.empty() && !is_there(missing); missing = missing.parent_path())
        made_.push_back(missing);
    std::error_code ignored;
    std::filesystem::create_directories(folder_, ignored);
    // Some network folders cannot be locked, and one that cannot be made is reported when it is written to.
    Diagnostics().attempt([&] { lock_.emplace(folder_); });
    // Only a run that was killed outright leaves this behind.
    std::filesystem::remove_all(staging(), ignored);
    record_ = read_record(folder_);
}

OutputFolder::~OutputFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(staging(), ignored);
    for (const auto& folder : made_) std::filesystem::remove(folder, ignored);
}

std::string OutputFolder::key_for(const Path& document) const {
    return as_utf8(real_path(document).lexically_relative(real_path(folder_)).string());
}

bool OutputFolder::is_gone(const std::string& document) const {
    return !is_there((real_path(folder_) / document).lexically_normal());
}

std::string OutputFolder::introduce(const Path& document, const std::string& title) {
    auto key = key_for(document);
    if (!printings_of(key).empty()) return key;
    const auto moved = std::find_if(record_.begin(), record_.end(), [&](const Printing& printing) {
        return printing.title == title && is_gone(printing.document);
    });
    const auto old_key = moved == record_.end() ? key : moved->document;
    std::set<std::string> recorded;
    for (auto& printing : record_) {
        if (printing.document == old_key) printing.document = key;
        for (const auto& file : printing.files) recorded.insert(file.name);
    }
    for (auto& printing : unrecorded_printings(document, folder_)) {
        printing.document = key;
        if (!recorded.contains(printing.name)) record_.push_back(std::move(printing));
    }
    return key;
}

std::vector<const Printing*> OutputFolder::printings_of(const std::string& document) const {
    std::vector<const Printing*> found;
    for (const auto& printing : record_) {
        if (printing.document == document) found.push_back(&printing);
    }
    return found;
}

bool OutputFolder::is_as_written(const Printing::File& file) const {
    return content_hash_of(folder_ / file.name) == file.hash;
}

NewFile OutputFolder::stage(std::string owner, std::string what, std::string extension, std::string_view bytes) {
    const auto name = file_name(owner, what, extension);
    NewFile file{std::move(owner),
                 std::move(what),
                 std::move(extension),
                 staging() / std::to_string(++staged_),
                 {name, name, content_hash(bytes)}};
    try {
        create_file(file.staged, bytes);
    } catch (Fault& fault) {
        fault.diagnostic.where = Location::whole_file(shown(is_folder(folder_) ? folder_ / name : folder_));
        throw;
    }
    return file;
}

std::optional<Diagnostic> OutputFolder::obstacle(const std::string& name, const std::string& document,
                                                 std::uint64_t hash) const {
    const auto path = folder_ / name;
    if (!is_there(path)) return std::nullopt;
    const auto where = Location::whole_file(shown(path));
    const auto holder = holders_.find(name);
    if (holder != holders_.end() && holder->second.document != document)
        return Diagnostic{where, fmt::format("this was printed from {}", shown(folder_ / holder->second.document)),
                          "give one of the two documents another name"};
    const auto now = content_hash_of(path);
    if (now == hash || (holder == holders_.end() ? is_untouched_pdf(path) : now == holder->second.file.hash))
        return std::nullopt;
    return Diagnostic{where, "this is not as Muster printed it",
                      "it may be out of date, or show what is now secret; move it or delete it"};
}

void OutputFolder::settle_name(NewFile& file, const std::string& document, std::set<std::string>& taken,
                               Diagnostics& diagnostics) const {
    std::optional<Diagnostic> first_obstacle;
    for (int number = 1;; ++number) {
        file.record.name = file_name(file.owner, file.what, file.extension, number);
        if (taken.contains(file.record.name)) continue;
        const auto found = obstacle(file.record.name, document, file.record.hash);
        if (!found) break;
        if (!first_obstacle) first_obstacle = found;
    }
    taken.insert(file.record.name);
    if (first_obstacle)
        diagnostics.warn(
            first_obstacle->where,
            fmt::format("{}, so it is left alone, and the new one is {}", first_obstacle->message, file.record.name),
            first_obstacle->hint);
}

/// Takes the printings that the delivery replaces or outdates off the record, and returns their files.
std::vector<Printing::File> OutputFolder::retire(const Delivery& delivery) {
    auto names = delivery.stale;
    for (const auto& made : delivery.printings) names.insert(made.first.name);
    std::vector<Printing::File> files;
    std::erase_if(record_, [&](const Printing& printing) {
        const bool is_retired = printing.document == delivery.document && names.contains(printing.name);
        if (is_retired) files.insert(files.end(), printing.files.begin(), printing.files.end());
        return is_retired;
    });
    return files;
}

/// A secret may be in files that the record does not have as this document's.
void OutputFolder::retire_unsafe(const Delivery& delivery, std::vector<Printing::File>& files,
                                 Diagnostics& diagnostics) {
    for (const auto& name : delivery.unsafe_names) {
        if (holders_.contains(name) || !is_there(folder_ / name)) continue;
        // One that has been changed is given a hash that it cannot have, so that it is pointed out and left.
        files.push_back(
            {name, name, is_untouched_pdf(folder_ / name) ? content_hash_of(folder_ / name).value_or(0) : 0});
    }
    std::erase_if(record_, [&](const Printing& printing) {
        if (printing.document == delivery.document || printing.files.empty() || printing.name.find("gm-") != npos)
            return false;
        const bool is_part =
            std::find(delivery.parts.begin(), delivery.parts.end(), printing.document) != delivery.parts.end();
        if (is_part)
            files.insert(files.end(), printing.files.begin(), printing.files.end());
        else if (printing.name.find("booklet") != npos && is_gone(printing.document) &&
                 is_there(folder_ / printing.files.front().name))
            diagnostics.warn(Location::whole_file(shown(folder_ / printing.files.front().name)),
                             fmt::format("this was printed from {}, which is gone", shown(folder_ / printing.document)),
                             "if that is this document, it may show what is now secret; move it or delete it");
        return is_part;
    });
}

OutputChanges OutputFolder::deliver(std::vector<Delivery>&& deliveries, Diagnostics& diagnostics) {
    for (const auto& printing : record_) {
        for (const auto& file : printing.files) holders_[file.name] = {printing.document, file};
    }
    std::set<std::string> taken, wanted;
    std::vector<std::pair<Path, Path>> moves;
    std::vector<Printing::File> retired;
    std::vector<Printing> added;
    for (auto& delivery : deliveries) {
        for (auto& file : retire(delivery)) retired.push_back(std::move(file));
        if (!delivery.unsafe_names.empty()) retire_unsafe(delivery, retired, diagnostics);
        for (const auto& made : delivery.printings) {
            for (const auto& file : made.second) {
                if (file.staged.empty()) taken.insert(file.record.name);
            }
        }
        for (auto& [printing, files] : delivery.printings) {
            for (auto& file : files) {
                if (!file.staged.empty()) settle_name(file, delivery.document, taken, diagnostics);
                if (!file.staged.empty()) moves.emplace_back(file.staged, folder_ / file.record.name);
                wanted.insert(file.record.usual_name);
                printing.files.push_back(file.record);
            }
            if (!files.empty()) added.push_back(std::move(printing));
        }
    }
    if (moves.empty() && retired.empty()) return {};

    for (auto& printing : record_) {
        const auto lost =
            std::erase_if(printing.files, [&](const Printing::File& file) { return taken.contains(file.name); });
        printing.is_incomplete = printing.is_incomplete || lost > 0;
    }
    std::erase_if(record_, [&](const Printing& printing) {
        return std::none_of(printing.files.begin(), printing.files.end(),
                            [&](const Printing::File& file) { return is_there(folder_ / file.name); });
    });
    record_.insert(record_.end(), added.begin(), added.end());
    // A full disk must show itself before anything is replaced.
    const auto record = stage("record", "", "json", record_text(record_));

    OutputChanges changes;
    for (const auto& [from, to] : moves) move_file(from, changes.written.emplace_back(to));
    for (const auto& file : retired) {
        const auto path = folder_ / file.name;
        if (!taken.insert(file.name).second || !is_there(path)) continue;
        if (std::error_code ignored; is_as_written(file) && std::filesystem::remove(path, ignored))
            changes.removed.push_back(path);
        else if (!wanted.contains(file.name))
            diagnostics.warn(Location::whole_file(shown(path)),
                             "this is out of date, but it is not as Muster printed it, so it is left alone",
                             "it may show what is now secret; move it or delete it");
    }
    move_file(record.staged, folder_ / record_name);
    made_.clear();
    return changes;
}

}  // namespace muster
