#include "printing/presses.hpp"

#include <deque>

#include "base/format.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "layout/fingerprint.hpp"
#include "render/pictures.hpp"
#include "rules/rulebook.hpp"
#include "templating/press.hpp"
#include "templating/properties.hpp"

namespace muster {
namespace {

struct Worker {
    Worker(const Library& library, const PressSettings& settings) : press(library, settings, diagnostics) {}
    Diagnostics diagnostics;
    Press press;
};

/// Where a record has that name, or a key is that name.
Location place_within(const Node& node, Symbol name) {
    if (const auto& own = node[symbol<"name">()]; own.is_scalar() && Symbol(trim(own.text())) == name)
        return own.where();
    for (const auto& item : node.is_list() ? node.items() : std::span<const Node>()) {
        if (auto found = place_within(item, name); found.source()) return found;
    }
    for (const auto& entry : node.is_map() ? node.entries() : std::span<const NodeEntry>()) {
        if (auto found = place_within(entry.value, name); found.source()) return found;
    }
    return {};
}

}  // namespace

Presses::Presses(const Document& document, const Opened& opened, const PrintOptions& options)
    : document_(document), opened_(opened), settings_{.mono = options.mono, .load_picture = load_picture} {
    const auto paper =
        options.paper.empty() ? opened.paper : Node::scalar(options.paper, Location::whole_file("--paper"));
    if (paper) settings_.paper = paper.blame([&] { return parse_paper(as_one_value(paper).text()); });
}

std::vector<Diagnostics> Presses::faults_of(std::size_t count, const Work& work) const {
    std::vector<Diagnostics> found(count);
    if (count == 0) return found;
    // Freeing fonts takes a twentieth of a small job, so each job's presses are left for the next one to free.
    static auto& workers = *new std::deque<Worker>;
    workers.clear();
    for (std::size_t i = 0; i < worker_count(count); ++i) workers.emplace_back(opened_.library, settings_);
    in_parallel(count, [&](std::size_t job, std::size_t index) {
        auto& worker = workers[index];
        worker.diagnostics.file_in_hand = Location::whole_file(shown(document_.file));
        worker.diagnostics.attempt_all([&] { work(job, worker.press); });
        found[job] = std::exchange(worker.diagnostics, {});
    });
    return found;
}

void Presses::run(std::size_t count, Diagnostics& diagnostics, const Work& work) const {
    for (const auto& each : faults_of(count, work)) diagnostics.add_all(each);
}

void Presses::run(const std::vector<const Printout*>& printouts, Diagnostics& diagnostics, const Work& work) const {
    const auto found = faults_of(printouts.size(), work);
    for (std::size_t job = 0; job < found.size(); ++job) {
        for (auto fault : found[job].all()) {
            if (is_shipped(fault.where)) blame_record(*printouts[job], fault);
            diagnostics.add(std::move(fault));
        }
    }
}

Location Presses::place_of(std::string_view subject) const {
    const auto quote = subject.find('"');
    const Symbol name(quote == npos ? subject : subject.substr(quote + 1, subject.size() - quote - 2));
    if (name.empty()) return {};
    if (auto found = opened_.place_of ? opened_.place_of(name) : place_within(document_.root, name); found.source())
        return found;
    for (const auto& table : opened_.rules ? std::span(opened_.rules->tables()) : std::span<const Table>()) {
        if ((table.name == name || Symbol(table.title) == name) && !is_shipped(table.where)) return table.where;
    }
    return {};
}

void Presses::blame_record(const Printout& printout, Diagnostic& fault) const {
    auto place = place_of(fault.subject);
    if (!place.source()) place = place_of(printout.owner);
    if (!place.source()) place = Location::whole_file(shown(document_.file));
    if (!fault.message.starts_with(fault.subject)) fault.message = fmt::format("{}: {}", fault.subject, fault.message);
    fault.see_also.push_back({std::exchange(fault.where, std::move(place)),
                              fmt::format("this is the template's line, in printing \"{}\"", printout.title)});
}

std::uint64_t rehearse(const Printout& printout, Press& press) {
    if (printout.text) return stable_hash(printout.text());
    std::uint64_t hash = 0;
    printout.pages(press, [&](const Page& page) { hash = fingerprint(page.frame, hash); });
    return hash;
}

}  // namespace muster
