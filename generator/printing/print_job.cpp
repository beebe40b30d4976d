#include "printing/print_job.hpp"

#include <algorithm>
#include <charconv>

#include "base/format.hpp"
#include "printing/file_names.hpp"

namespace muster {
namespace {

bool is_wanted(const Printout& printout, const PrintOptions& options) {
    if (printout.is_left_out || (options.night_pack && printout.text)) return false;
    if (options.only.empty()) return options.night_pack ? printout.in_night_pack : !printout.on_request;
    return std::any_of(options.only.begin(), options.only.end(),
                       [&](const std::string& name) { return fold(name) == fold(printout.what); });
}

std::string words_of(Strings words) {
    std::erase(words, "");
    return join(words, " ");
}

CardTally parse_tally(std::string_view text) {
    CardTally tally;
    for (const auto word : split(text, " ")) {
        const auto* end = word.data() + word.size();
        std::uint64_t card = 0;
        if (const auto* colon = std::from_chars(word.data(), end, card).ptr; colon != end)
            std::from_chars(colon + 1, end, tally[card]);
    }
    return tally;
}

}  // namespace

PrintJob::PrintJob(const Document& document, const Opened& opened, const PrintOptions& options, OutputFolder& output,
                   Diagnostics& diagnostics)
    : opened_(opened),
      options_(options),
      output_(output),
      diagnostics_(diagnostics),
      presses_(document, opened, options),
      common_{.document = output.introduce(document.file, opened.name),
              .title = opened.name,
              .edition = words_of(
                  {opened.as_of, opened.edition, as_utf8(options.request.data_file.value_or("").filename().string())}),
              .contents = hash_of(List{opened.view(), to_value(document.root), std::to_string(opened.other_contents)})},
      earlier_(output.printings_of(common_.document)) {
    FileNames keys;
    papers_.reserve(opened.printouts.size());
    for (const auto& printout : opened.printouts) {
        papers_.push_back(
            {&printout, keys.claim(printout.owner, printout.what, printout.text ? printout.extension : "")});
        if (is_wanted(printout, options)) wanted_.push_back(&papers_.back());
    }
}

std::optional<double> PrintJob::dots_for(const Printout& printout) const {
    if (printout.text) return std::nullopt;
    if (printout.png_dots || options_.png_dots) return printout.png_dots ? printout.png_dots : options_.png_dots;
    return printout.extension == "png" ? std::optional(usual_png_dots) : std::nullopt;
}

std::string PrintJob::form_of(const Printout& printout) const {
    const auto dots = dots_for(printout);
    return words_of({printout.form, dots ? fmt::format("{} dpi", *dots) : printout.extension,
                     options_.mono && !printout.text ? "mono" : ""});
}

bool PrintJob::is_whole(const Printing& printing) const {
    return !printing.is_incomplete &&
           std::all_of(printing.files.begin(), printing.files.end(),
                       [&](const Printing::File& file) { return output_.is_as_written(file); });
}

const Printing* PrintJob::last_printing(const Paper& paper) const {
    for (auto each = earlier_.rbegin(); each != earlier_.rend(); ++each) {
        const auto& printing = **each;
        if (printing.edition != common_.edition || printing.form != form_of(*paper.printout) ||
            !printing.papers.contains(paper.key))
            continue;
        const auto is_its_base = [&](const Printing* other) {
            return other->name == printing.based_on && is_whole(*other);
        };
        if (is_whole(printing) &&
            (printing.based_on.empty() || std::any_of(earlier_.begin(), earlier_.end(), is_its_base)))
            return &printing;
        // A paper whose own file is gone must be printed again, even if an older night pack has it.
        if (printing.papers.size() == 1 && printing.tally.empty()) break;
    }
    return nullptr;
}

void PrintJob::find_fingerprints(const std::vector<Paper*>& papers, Diagnostics& diagnostics) const {
    std::vector<const Printout*> printouts;
    printouts.reserve(papers.size());
    for (const auto* paper : papers) printouts.push_back(paper->printout);
    presses_.run(printouts, diagnostics, [&](std::size_t i, Press& press) {
        if (options_.is_cancelled && options_.is_cancelled()) throw Cancelled();
        papers[i]->fingerprint = rehearse(*printouts[i], press);
    });
}

void PrintJob::drop_unchanged() {
    std::vector<Paper*> compared;
    for (auto* paper : wanted_) {
        const auto* last = last_printing(*paper);
        if (last && paper->printout->tallies)
            paper->printout->tallies->already_printed = parse_tally(last->tally);
        else if (last)
            compared.push_back(paper);
    }
    find_fingerprints(compared, diagnostics_);
    std::erase_if(wanted_, [&](const Paper* paper) {
        return paper->fingerprint && paper->fingerprint == last_printing(*paper)->papers.at(paper->key);
    });
}

std::vector<PlannedFile> PrintJob::plan_files() {
    // A file that holds less than usual has a name of its own, so that it never replaces the whole.
    const auto part = words_of({words_of(opened_.selection), options_.request.only_changed ? "changed" : ""});
    std::vector<PlannedFile> files;
    if (options_.night_pack && !wanted_.empty()) {
        // Each player's papers lie together, so that the pile can be dealt out.
        const auto first_of = [papers = wanted_](const Paper* paper) {
            return std::find_if(papers.begin(), papers.end(),
                                [&](const Paper* other) { return other->printout->owner == paper->printout->owner; }) -
                   papers.begin();
        };
        std::stable_sort(wanted_.begin(), wanted_.end(),
                         [&](const Paper* a, const Paper* b) { return first_of(a) < first_of(b); });
        files.push_back({wanted_, opened_.name, words_of({"night-pack", opened_.as_of, words_of(options_.only), part}),
                         opened_.name, options_.png_dots});
    }
    for (auto* paper : options_.night_pack ? std::span<Paper*>() : wanted_) {
        const auto& printout = *paper->printout;
        files.push_back({{paper},
                         printout.owner,
                         words_of({printout.what, printout.form, opened_.as_of, printout.tallies ? part : ""}),
                         printout.title,
                         dots_for(printout)});
    }
    FileNames names;
    for (auto& file : files) {
        file.extension = file.png_dots ? "png" : file.papers.front()->printout->extension;
        file.name = names.claim(file.owner, file.what, file.extension);
        for (const auto* printing : earlier_) {
            if (printing->name == file.name && options_.request.only_changed) file.before = printing;
        }
    }
    return files;
}

Printing PrintJob::record_of(const PlannedFile& file) const {
    auto printing = common_;
    const auto& first = *file.papers.front();
    printing.name = file.name;
    printing.form = form_of(*first.printout);
    // What the last lot of changes held has still been printed.
    if (file.before && file.before->form == printing.form) printing.papers = file.before->papers;
    for (const auto* paper : file.papers) printing.papers[paper->key] = *paper->fingerprint;
    if (!first.printout->tallies) return printing;

    auto tally = first.printout->tallies->laid_out;
    const auto* last = options_.request.only_changed || !opened_.selection.empty() ? last_printing(first) : nullptr;
    if (last && !opened_.selection.empty()) tally.merge(parse_tally(last->tally));
    if (last) printing.based_on = last->based_on.empty() && last->name != file.name ? last->name : last->based_on;
    for (const auto& [card, copies] : tally) printing.tally += fmt::format("{}:{} ", card, copies);
    return printing;
}

std::set<std::string> PrintJob::stale_printings(const Delivery& delivery) {
    const bool prints_all =
        options_.only.empty() && opened_.selection.empty() && !options_.night_pack && !options_.request.only_changed;
    std::map<std::string_view, Paper*> by_key;
    for (auto& paper : papers_) by_key[paper.key] = &paper;
    std::set<std::string> stale, replaced;
    for (const auto& made : delivery.printings) replaced.insert(made.first.name);

    std::vector<const Printing*> doubtful;
    std::vector<Paper*> unknown;
    for (const auto* printing : earlier_) {
        const bool is_this_edition = printing->edition == common_.edition ||
                                     (!opened_.unsafe_papers.empty() && printing->title == common_.title);
        if (!is_this_edition || replaced.contains(printing->name)) continue;
        std::vector<Paper*> held;
        for (const auto& entry : printing->papers) {
            if (by_key.contains(entry.first)) held.push_back(by_key[entry.first]);
        }
        const auto must_be_current = [](const Paper* paper) { return paper->printout->must_be_current; };
        if (held.empty() || (printing->papers.size() > 1 && printing->title != common_.title)) {
            stale.insert(printing->name);
        } else if (printing->contents != common_.contents &&
                   (prints_all || std::any_of(held.begin(), held.end(), must_be_current))) {
            doubtful.push_back(printing);
            std::copy_if(held.begin(), held.end(), std::back_inserter(unknown), [&](const Paper* paper) {
                return !paper->fingerprint && std::find(unknown.begin(), unknown.end(), paper) == unknown.end();
            });
        }
    }
    // The document has changed since these were printed, but perhaps not in what they show.
    Diagnostics not_asked_for;
    find_fingerprints(unknown, not_asked_for);
    for (const auto* printing : doubtful) {
        for (const auto& [key, fingerprint] : printing->papers) {
            if (!by_key.contains(key) || by_key[key]->fingerprint != fingerprint) stale.insert(printing->name);
        }
    }
    return stale;
}

Delivery PrintJob::run() {
    const auto errors = diagnostics_.error_count();
    if (options_.request.only_changed) drop_unchanged();
    auto files = plan_files();
    std::vector<const Printout*> firsts;
    firsts.reserve(files.size());
    for (const auto& file : files) firsts.push_back(file.papers.front()->printout);
    FileMaker maker(options_, output_);
    presses_.run(firsts, diagnostics_, [&](std::size_t i, Press& press) { maker.make(files[i], press); });
    diagnostics_.stop_if_errors(errors);

    Delivery delivery{common_.document};
    for (auto& file : files) {
        if (!file.made.empty() || !options_.request.only_changed)
            delivery.printings.emplace_back(record_of(file), std::move(file.made));
    }
    delivery.stale = stale_printings(delivery);
    for (const auto& what : opened_.unsafe_papers)
        delivery.unsafe_names.push_back(file_name(opened_.name, what, "pdf"));
    for (const auto& part : opened_.parts) delivery.parts.push_back(output_.key_for(part));
    return delivery;
}

}  // namespace muster
