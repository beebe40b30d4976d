// Papers into the bytes of PDF, PNG and text files.
#pragma once
#include <mutex>

#include "printing/output_folder.hpp"
#include "printing/print_options.hpp"

namespace muster {

struct Paper {
    const Printout* printout;
    /// How the output folder's record knows it.
    std::string key;
    /// Set once it has been laid out.
    std::optional<std::uint64_t> fingerprint;
};

/// One PDF or text file, or a run of PNG files.
struct PlannedFile {
    std::vector<Paper*> papers;
    std::string owner, what, title;
    std::optional<double> png_dots;
    std::string extension, name;
    /// The printing that it replaces, if only what has changed is wanted.
    const Printing* before = nullptr;
    std::vector<NewFile> made;
};

/// Several threads may use one at a time, each for its own file.
class FileMaker {
public:
    FileMaker(const PrintOptions& options, OutputFolder& output) : options_(options), output_(output) {}
    void make(PlannedFile& file, Press& press);

private:
    void make_pictures(PlannedFile& file, Press& press);
    int produce(PlannedFile& file, Press& press, const PageSink& sink);

    const PrintOptions& options_;
    OutputFolder& output_;
    std::mutex progress_mutex_;
};

}  // namespace muster
