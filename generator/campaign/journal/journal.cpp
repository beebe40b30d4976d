// The journal's file. What its entries mean is in journal_entries.cpp.
#include "campaign/journal/journal.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/random.hpp"
#include "data/keys.hpp"
#include "data/yaml/merge_conflict.hpp"
#include "data/yaml/yaml.hpp"

namespace muster {
namespace {

constexpr std::string_view heading =
    "# Every roll and decision of this campaign, in the order in which it was given.\n"
    "# Muster only adds lines here. To take one back, use \"muster undo\".\n";

/// Whether the text after the last line end is whole: an editor may have dropped only the line end.
bool is_whole_entry(std::string_view line) {
    try {
        Diagnostics ignored;
        const auto parsed = parse_yaml(decode_source("", line), ignored);
        return trim(line).ends_with('}') && parsed.is_list();
    } catch (const Fault&) {
        return false;
    }
}

std::string entry_for(const JournalLine& line) {
    const auto id = yaml_scalar(line.id), dice = line.dice.empty() ? "" : ", dice: " + yaml_scalar(line.dice);
    switch (line.kind) {
        case JournalLine::Kind::undo: return fmt::format("{{undo: {}, value: {}}}", id, line.value);
        case JournalLine::Kind::move: return fmt::format("{{was: {}, now: {}{}}}", id, yaml_scalar(line.value), dice);
        case JournalLine::Kind::reuse: return fmt::format("{{reused: {}}}", id);
        case JournalLine::Kind::upgrade:
            return fmt::format("{{format: {}{}{}}}", Journal::newest_format,
                               line.value.empty() ? "" : ", except: ", line.value);
        default:
            return fmt::format("{{step: {}, value: {}{}, {}by: {}}}", line.id, line.value, dice,
                               line.after > 0 ? fmt::format("after: {}, ", line.after) : "",
                               line.kind == JournalLine::Kind::by_muster ? "muster" : "person");
    }
}

}  // namespace

Journal Journal::read(const Path& folder, Diagnostics& diagnostics) {
    Journal journal;
    journal.refresh(folder, diagnostics);
    return journal;
}

void Journal::refresh(const Path& folder, Diagnostics& diagnostics) {
    const auto file = file_in(folder);
    std::error_code ignored;
    auto bytes =
        std::filesystem::exists(behind_links(file), ignored) ? read_bytes(file, {}, limits::text_file_bytes) : "";
    if (const auto hash = stable_hash(bytes); hash != hash_) {
        *this = parse(shown(file), std::move(bytes), diagnostics);
        hash_ = hash;
    }
    read_copies(folder, diagnostics);
}

void Journal::read_copies(const Path& folder, Diagnostics& diagnostics) {
    in_copies_.clear();
    const auto own = file_in(folder), real = behind_links(own);
    auto files = list_folder(folder);
    // A sync program leaves its copy beside the file that a link leads to.
    for (const auto& file : real == own ? std::vector<Path>() : list_folder(real.parent_path())) {
        if (std::error_code ignored;
            !std::filesystem::equivalent(file.parent_path(), folder.empty() ? "." : folder, ignored) &&
            file.filename().string().starts_with(real.stem().string()))
            files.push_back(file);
    }
    for (const auto& file : files) {
        const auto name = lower_case(file.filename().string());
        const bool is_named_so =
            name.find("journal") != npos || file.filename().string().starts_with(real.stem().string());
        if (std::error_code ignored; !is_named_so || (!is_yaml(file) && name.find("conflict") == npos) ||
                                     !is_file(file) || std::filesystem::equivalent(file, own, ignored))
            continue;
        const auto bytes = read_bytes(file, {}, limits::text_file_bytes);
        if (!is_conflicted_copy(file) && bytes.find("{step:") == npos) continue;
        const auto before = in_copies_.size();
        for (auto& answer : parse(shown(file), bytes, diagnostics).answers_) {
            answer.in_copy = true;
            follow_renamings(answer);
            if (!answer.taken_back && !has_had(answer)) in_copies_.push_back(std::move(answer));
        }
        const auto found = in_copies_.size() - before;
        diagnostics.warn(Location::whole_file(shown(file)),
                         found == 0
                             ? "this is a copy of the journal, and has nothing that the journal lacks"
                             : fmt::format("this is a conflicting copy of the journal, with {} that the journal lacks",
                                           found == 1 ? "an answer" : fmt::format("{} answers", found)),
                         found == 0 ? "delete it, or move it out of the campaign's folder"
                                    : "\"muster resolve\" asks which answers stand; then delete it");
    }
}

Journal Journal::parse(const std::string& name, std::string bytes, Diagnostics& diagnostics) {
    const auto errors = diagnostics.error_count();
    Journal journal;
    // In UTF-16 a line end is two bytes, one of them zero.
    const auto tail = bytes.find('\0') < 4 ? bytes.size() : bytes.find_last_of("\r\n") + 1;
    if (const auto last = std::string_view(bytes).substr(tail);
        !trim(last).empty() && !last.starts_with(">>>>>>>") && !is_whole_entry(last)) {
        journal.torn_ = replace_all(printable(last), "\n", " ");
        bytes.resize(tail);
    }
    auto source = decode_source(name, bytes);
    journal.text_ = bytes.find('\0') < 4 ? source->text : bytes;
    if (!journal.torn_.empty()) {
        diagnostics.warn({make_source(name, source->text + journal.torn_), source->text.size(), journal.torn_.size()},
                         "the journal's last line is cut short, so it is ignored; every answer above it stands",
                         "run \"muster resolve\" to give that answer again");
    }
    if (const auto conflict = find_merge_conflict(source)) {
        diagnostics.warn(*conflict, "a merge has left a conflict here, so the lines of both sides are read",
                         "delete the lines of <<<<<<<, ======= and >>>>>>>, and keep all the others");
        source = merge_side(source, MergeSide::both);
    }
    const auto root = parse_yaml(source, diagnostics);
    Keys keys(root, "a journal", diagnostics);
    keys.accept_header(newest_format);
    const auto& entries = keys["entries"];
    journal.has_format_ = static_cast<bool>(root["format"]);
    journal.has_list_ = entries.where().source() != nullptr;
    if (journal.has_format_ || journal.has_list_)
        journal.format_ = journal.has_format_ ? static_cast<int>(root["format"].whole()) : 1;
    if (journal.has_list_ && (root.entries().back().name != symbol<"entries">() ||
                              (entries && (!entries.is_list() || source->text[entries.where().offset()] != '-'))))
        entries.fail("a journal's entries must come last in it, as a list with a dash before each");
    if (entries) journal.indent_ = entries.where().line_before();
    journal.answers_.reserve(entries.items().size());
    keys.each_item("entries", [&](const Node& entry) { journal.add(entry, journal.format_, diagnostics); });
    keys.finish();
    journal.format_in_file_ = journal.format_;
    diagnostics.stop_if_errors(errors);
    return journal;
}

void Journal::assume(const JournalLine& line) {
    hash_ = 0;
    Diagnostics none;
    add(parse_yaml(make_source(std::string(assumed_source), entry_for(line)), none), newest_format, none);
}

std::string Journal::with(std::span<const JournalLine> lines) const {
    auto text = text_.empty() ? std::string(heading) : text_;
    if (!text.ends_with('\n') && !text.ends_with('\r')) text += '\n';
    if (!torn_.empty()) text += fmt::format("# cut short: {}\n", torn_);
    if (!has_list_) text += has_format_ ? "entries:\n" : fmt::format("format: {}\nentries:\n", newest_format);
    for (const auto& line : lines) text += fmt::format("{}- {}\n", indent_, entry_for(line));
    return text;
}

void Journal::append(const Path& folder, std::span<const JournalLine> lines) const {
    if (lines.empty()) return;
    const auto text = with(lines);
    if (text.size() > limits::text_file_bytes)
        fail(Location::whole_file(shown(file_in(folder))), "the journal would grow past the limit on a file's size");
    // After a hand's edit, new lines might not belong to the list. Better to refuse than to write what cannot be read.
    if (Diagnostics found; !text_.ends_with("}\n") && !found.attempt([&] { parse("", text, found); }))
        fail(Location::whole_file(shown(file_in(folder))), "nothing can be added to this journal as it ends now",
             "its last line should be \"entries:\", or an entry");
    write_file(behind_links(file_in(folder)), text, Durability::precious);
}

std::string yaml_flow(const Node& value) { return yaml_flow(to_value(value)); }

}  // namespace muster
