#include "app/print_run.hpp"

#include <deque>

#include "base/parallel.hpp"
#include "base/random.hpp"
#include "layout/fingerprint.hpp"
#include "render/pictures.hpp"
#include "templating/press.hpp"
#include "templating/properties.hpp"

namespace muster {
namespace {

struct Worker {
    Worker(const Library& library, const PressSettings& settings) : press(library, settings, diagnostics) {}
    Diagnostics diagnostics;
    Press press;
};

}  // namespace

void on_presses(const Opened& document, const PrintOptions& options, std::size_t count, Diagnostics& diagnostics,
                const std::function<void(std::size_t, Press&)>& work) {
    PressSettings settings{.mono = options.mono, .load_picture = load_picture};
    const auto paper =
        options.paper.empty() ? document.paper : Node::scalar(options.paper, Location::whole_file("--paper"));
    if (paper) settings.paper = paper.blame([&] { return parse_paper(as_one_value(paper).text()); });

    // Freeing fonts takes a twentieth of a small job, so each job's presses are left for the next one to free.
    static auto& workers = *new std::deque<Worker>;
    workers.clear();
    for (std::size_t i = 0; i < worker_count(count); ++i) workers.emplace_back(document.library, settings);
    std::vector<Diagnostics> found(count);
    in_parallel(count, [&](std::size_t job, std::size_t index) {
        auto& worker = workers[index];
        worker.diagnostics.file_in_hand = diagnostics.file_in_hand;
        worker.diagnostics.attempt_all([&] { work(job, worker.press); });
        found[job] = std::exchange(worker.diagnostics, {});
    });
    for (const auto& each : found) diagnostics.add_all(each);
}

std::uint64_t rehearse(const Printout& printout, Press& press) {
    if (printout.text) return stable_hash(printout.text());
    std::uint64_t hash = 0;
    printout.pages(press, [&](const Page& page) { hash = fingerprint(page.frame, hash); });
    return hash;
}

}  // namespace muster
