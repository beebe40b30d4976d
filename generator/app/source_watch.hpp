// `muster print --watch`: waiting for a change to anything that a document could be made from.
#pragma once
#include <set>

#include "app/print.hpp"
#include "base/watch.hpp"

namespace muster {

class SourceWatch {
public:
    /// Throws if there is no such path.
    SourceWatch(const Path& path, const PrintOptions& options);
    /// Changes to the files that were `written`, now or earlier, do not count.
    void wait(const std::vector<Path>& written);

private:
    FolderWatch watch_;
    std::set<Path> own_files_;
};

}  // namespace muster
