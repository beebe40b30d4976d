// Waiting for a file to be saved.
#pragma once
#include <functional>
#include <memory>

#include "base/files.hpp"

namespace muster {

/// Notes every change from when it is made, so that a save during a print is not missed.
class FolderWatch {
public:
    static constexpr std::size_t most_folders = 1000;

    /// Watches the folders and those inside them, nearest first, but not hidden ones.
    explicit FolderWatch(std::vector<Path> folders);
    FolderWatch(const FolderWatch&) = delete;
    FolderWatch& operator=(const FolderWatch&) = delete;
    ~FolderWatch();

    /// Returns once a file that `matters`, by its absolute path, has changed and the changes have stopped.
    void wait(const std::function<bool(const Path&)>& matters);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace muster
