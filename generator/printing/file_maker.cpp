#include "printing/file_maker.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "layout/fingerprint.hpp"
#include "printing/file_names.hpp"
#include "render/pdf.hpp"
#include "render/png.hpp"
#include "templating/press.hpp"

namespace muster {

void FileMaker::make(PlannedFile& file, Press& press) {
    const auto& first = *file.papers.front()->printout;
    if (file.png_dots) return make_pictures(file, press);
    std::string bytes;
    if (first.text) {
        bytes = first.text();
        file.papers.front()->fingerprint = stable_hash(bytes);
    } else {
        int pages = 0;
        bytes = render_pdf({file.title, options_.mono, file.papers.size() == 1 ? first.duplex : Duplex::unspecified},
                           [&](const PageSink& sink) { pages = produce(file, press, sink); });
        if (pages == 0 || press.diagnostics.error_count() > 0) return;
    }
    file.made.push_back(output_.stage(file.owner, file.what, file.extension, bytes));
}

void FileMaker::make_pictures(PlannedFile& file, Press& press) {
    const auto stem = Path(file.name).stem().string();
    std::map<std::string, const Printing::File*> before;
    for (const auto& picture : file.before ? std::span(file.before->files) : std::span<const Printing::File>())
        before[picture.usual_name] = &picture;
    FileNames names;
    std::vector<Page> waiting;
    const auto write_waiting = [&] {
        const auto first = file.made.size();
        for (const auto& page : waiting)
            file.made.push_back({names.claim(
                fmt::format("{} {}", stem, page.name.empty() ? fmt::format("{:03}", file.made.size() + 1) : page.name),
                "", "")});
        in_parallel(waiting.size(), [&](std::size_t i, std::size_t /*worker*/) {
            if (options_.is_cancelled && options_.is_cancelled()) throw Cancelled();
            auto& made = file.made[first + i];
            const auto look =
                fingerprint(waiting[i].frame, stable_hash(fmt::format("{} {}", *file.png_dots, options_.mono)));
            const auto old = before.find(file_name(made.owner, "", "png"));
            if (old != before.end() && old->second->page_fingerprint == look && output_.is_as_written(*old->second))
                made.record = *old->second;
            else
                made =
                    output_.stage(made.owner, "", "png", render_png(waiting[i].frame, *file.png_dots, options_.mono));
            made.record.page_fingerprint = look;
        });
        waiting.clear();
    };
    constexpr std::size_t batch = 16;
    produce(file, press, [&](Page page) {
        waiting.push_back(std::move(page));
        if (waiting.size() == batch) write_waiting();
    });
    if (press.diagnostics.error_count() == 0) write_waiting();
}

int FileMaker::produce(PlannedFile& file, Press& press, const PageSink& sink) {
    int pages = 0;
    for (auto* paper : file.papers) {
        paper->fingerprint = 0;
        bool first_page = true;
        if (options_.two_sided && pages % 2 == 1) {
            sink({Frame{press.settings.paper}});
            ++pages;
        }
        paper->printout->pages(press, [&](Page page) {
            if (options_.is_cancelled && options_.is_cancelled()) throw Cancelled();
            paper->fingerprint = fingerprint(page.frame, *paper->fingerprint);
            if (std::exchange(first_page, false) && file.papers.size() > 1)
                page.frame.items.emplace_back().content = Landmark{paper->printout->title};
            ++pages;
            // After a fault nothing will be written, so the rest is laid out only to find the other faults.
            if (press.diagnostics.error_count() == 0) sink(std::move(page));
            if (const std::scoped_lock lock(progress_mutex_); options_.progress) options_.progress(file.name, pages);
        });
    }
    return pages;
}

}  // namespace muster
