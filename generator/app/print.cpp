#include "app/print.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "app/file_names.hpp"
#include "app/memory.hpp"
#include "app/print_run.hpp"
#include "base/format.hpp"
#include "base/parallel.hpp"
#include "base/random.hpp"
#include "layout/fingerprint.hpp"
#include "render/png.hpp"
#include "templating/press.hpp"

namespace muster {
namespace {

bool is_wanted(const Printout& printout, const PrintOptions& options) {
    if (options.night_pack && printout.text) return false;
    if (options.only.empty()) return options.night_pack ? printout.in_night_pack : !printout.on_request;
    return std::any_of(options.only.begin(), options.only.end(),
                       [&](const std::string& name) { return fold(name) == fold(printout.what); });
}

/// The printing of one document.
class Job {
public:
    Job(const Document& document, const Opened& opened, const PrintOptions& options, FileNames& names,
        Diagnostics& diagnostics)
        : folder_(document.file.parent_path()),
          memory_name_("printed-" + document.file.filename().string()),
          opened_(opened),
          options_(options),
          names_(names),
          diagnostics_(diagnostics) {
        for (const auto& printout : opened.printouts) {
            if (is_wanted(printout, options))
                parts_.push_back(
                    {&printout, Symbol(fmt::format("{} {} {}", printout.owner, printout.what, printout.extension))});
        }
    }

    bool has_work() const { return !parts_.empty(); }

    void run(std::vector<Path>& written) {
        const auto errors = diagnostics_.error_count();
        auto last_time = recall(folder_, memory_name_);
        if (options_.request.only_changed) drop_unchanged(last_time);
        plan_files();
        on_presses(opened_, options_, files_.size(), diagnostics_,
                   [&](std::size_t i, Press& press) { make(files_[i], press); });
        diagnostics_.stop_if_errors(errors);

        for (auto& file : files_) {
            for (auto& staged : file.staged) {
                staged.commit();
                written.push_back(staged.path());
            }
        }
        remove_leftovers();
        for (const auto& part : parts_) last_time.set(part.key, std::to_string(part.fingerprint));
        remember(folder_, memory_name_, last_time);
        if (opened_.printed) opened_.printed();
    }

private:
    struct Part {
        const Printout* printout;
        Symbol key;
        std::uint64_t fingerprint = 0;
    };
    /// One PDF or text file, or a run of PNG files.
    struct File {
        std::span<Part> parts;
        std::string name, title;
        std::optional<double> png_dots;
        std::deque<StagedFile> staged;
    };

    void drop_unchanged(const Map& last_time) {
        on_presses(opened_, options_, parts_.size(), diagnostics_, [&](std::size_t i, Press& press) {
            if (!parts_[i].printout->picks_own_changes) parts_[i].fingerprint = rehearse(*parts_[i].printout, press);
        });
        std::erase_if(parts_, [&](const Part& part) {
            const auto* before = last_time.find(part.key);
            return !part.printout->picks_own_changes && before && before->is_text() &&
                   before->text_ref() == std::to_string(part.fingerprint);
        });
    }

    void remove_leftovers() {
        for (const auto& what : opened_.unsafe_leftovers) {
            const auto stem = Path(names_.claim(opened_.name, what, "pdf")).stem().string();
            for (const auto& file : list_folder(options_.output)) {
                const auto name = file.filename().string();
                const bool is_page =
                    name.starts_with(stem + "-") && name.ends_with(".png") && is_digit(name[stem.size() + 1]);
                if (std::error_code ignored;
                    (is_page || name == stem + ".pdf") && std::filesystem::remove(file, ignored))
                    diagnostics_.warn(Location::whole_file(shown(file)),
                                      "this older file has been removed, because it may show what is now secret");
            }
        }
    }

    void plan_files() {
        if (options_.night_pack && !parts_.empty()) {
            // Each player's papers lie together, so that the pile can be dealt out.
            const auto first_of = [parts = parts_](const Part& part) {
                return std::find_if(parts.begin(), parts.end(),
                                    [&](const Part& other) { return other.printout->owner == part.printout->owner; }) -
                       parts.begin();
            };
            std::stable_sort(parts_.begin(), parts_.end(),
                             [&](const Part& a, const Part& b) { return first_of(a) < first_of(b); });
            files_.push_back({parts_, names_.claim(opened_.name, "night-pack", options_.png_dots ? "png" : "pdf"),
                              opened_.name, options_.png_dots});
            return;
        }
        for (auto& part : parts_) {
            const auto& printout = *part.printout;
            auto dots = printout.text ? std::nullopt : printout.png_dots ? printout.png_dots : options_.png_dots;
            if (!dots && printout.extension == "png") dots = usual_png_dots;
            files_.push_back({{&part, 1},
                              names_.claim(printout.owner, printout.what, dots ? "png" : printout.extension),
                              printout.title,
                              dots});
        }
    }

    void make(File& file, Press& press) {
        const auto& first = *file.parts.front().printout;
        if (first.text) {
            const auto text = first.text();
            file.parts.front().fingerprint = stable_hash(text);
            file.staged.emplace_back(options_.output / file.name, text);
        } else if (file.png_dots) {
            make_pictures(file, press);
        } else {
            int pages = 0;
            const auto pdf =
                render_pdf({file.title, options_.mono, file.parts.size() == 1 ? first.duplex : Duplex::unspecified},
                           [&](const PageSink& sink) { pages = produce(file, press, sink); });
            if (pages > 0 && press.diagnostics.error_count() == 0)
                file.staged.emplace_back(options_.output / file.name, pdf);
        }
    }

    void make_pictures(File& file, Press& press) {
        const auto stem = Path(file.name).stem().string();
        std::vector<Page> waiting;
        const auto write_waiting = [&] {
            Strings pictures(waiting.size());
            in_parallel(waiting.size(), [&](std::size_t i, std::size_t /*worker*/) {
                pictures[i] = render_png(waiting[i].frame, *file.png_dots, options_.mono);
            });
            for (std::size_t i = 0; i < waiting.size(); ++i) {
                const auto own =
                    waiting[i].name.empty() ? fmt::format("{:03}", file.staged.size() + 1) : waiting[i].name;
                const std::scoped_lock lock(mutex_);
                file.staged.emplace_back(options_.output / names_.claim(fmt::format("{} {}", stem, own), "", "png"),
                                         pictures[i]);
            }
            waiting.clear();
        };
        constexpr std::size_t batch = 16;
        produce(file, press, [&](Page page) {
            waiting.push_back(std::move(page));
            if (waiting.size() == batch) write_waiting();
        });
        if (press.diagnostics.error_count() == 0) write_waiting();
    }

    int produce(File& file, Press& press, const PageSink& sink) {
        int pages = 0;
        for (auto& part : file.parts) {
            part.fingerprint = 0;
            bool first_page = true;
            if (options_.two_sided && pages % 2 == 1) {
                sink({Frame{press.settings.paper}});
                ++pages;
            }
            part.printout->pages(press, [&](Page page) {
                part.fingerprint = fingerprint(page.frame, part.fingerprint);
                if (std::exchange(first_page, false) && file.parts.size() > 1)
                    page.frame.items.push_back({{}, Landmark{part.printout->title}});
                ++pages;
                // After a fault nothing will be written, so the rest is laid out only to find the other faults.
                if (press.diagnostics.error_count() == 0) sink(std::move(page));
                if (const std::scoped_lock lock(mutex_); options_.progress) options_.progress(file.name, pages);
            });
        }
        return pages;
    }

    Path folder_;
    std::string memory_name_;
    const Opened& opened_;
    const PrintOptions& options_;
    FileNames& names_;
    Diagnostics& diagnostics_;
    std::vector<Part> parts_;
    std::deque<File> files_;
    /// For `names_` and for progress, while files are made side by side.
    std::mutex mutex_;
};

}  // namespace

std::vector<Path> print(const Path& path, const PrintOptions& options, Diagnostics& diagnostics) {
    std::vector<Path> written;
    FileNames names;
    Symbols papers;
    bool had_work = false;
    for (const auto& document : find_documents(path, options.request, diagnostics)) {
        diagnostics.file_in_hand = Location::whole_file(shown(document.file));
        diagnostics.attempt([&] {
            const auto errors = diagnostics.error_count();
            const FontPreload fonts(document.library().font_folders());
            const auto opened = document.kind->open(document, options.request, diagnostics);
            diagnostics.stop_if_errors(errors);
            for (const auto& printout : opened.printouts) {
                if (const Symbol what(printout.what); !what.empty() && !contains(papers, what)) papers.push_back(what);
            }
            Job job(document, opened, options, names, diagnostics);
            had_work = had_work || job.has_work();
            if (job.has_work()) job.run(written);
        });
    }
    if (diagnostics.error_count() > 0) return written;
    for (const auto& name : options.only) {
        if (!contains(papers, Symbol(name)))
            diagnostics.error({}, fmt::format("there is no paper called \"{}\"", name),
                              suggest(name, spellings(papers)));
    }
    if (options.night_pack && !had_work)
        diagnostics.error({}, "nothing here has papers for a club night", "--night is for campaigns");
    return written;
}

}  // namespace muster
