#include "base/watch.hpp"

#include <gio/gio.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <thread>
#include <utility>

#include "base/diagnostic.hpp"

namespace muster {

struct FolderWatch::State {
    template <class Object>
    using Owned = std::unique_ptr<Object, decltype(&g_object_unref)>;

    static void on_change(GFileMonitor* /*monitor*/, GFile* file, GFile* /*other*/, GFileMonitorEvent event,
                          gpointer self) {
        // The hint that changes are done can come seconds after them.
        if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT)
            static_cast<State*>(self)->changed.emplace_back(g_file_peek_path(file));
    }

    void watch(const Path& folder) {
        if (monitors.contains(folder)) return;
        const Owned<GFile> file(g_file_new_for_path(folder.c_str()), g_object_unref);
        Owned<GFileMonitor> monitor(g_file_monitor_directory(file.get(), G_FILE_MONITOR_NONE, nullptr, nullptr),
                                    g_object_unref);
        if (!monitor) return;
        g_file_monitor_set_rate_limit(monitor.get(), 0);
        g_signal_connect(monitor.get(), "changed", G_CALLBACK(on_change), this);
        monitors.emplace(folder, std::move(monitor));
    }

    /// Returns the files in folders that were not watched until now.
    std::vector<Path> watch_all() {
        std::erase_if(monitors, [](const auto& entry) { return !is_folder(entry.first); });
        std::vector<Path> folders = roots, unseen;
        for (std::size_t i = 0; i < std::min(folders.size(), most_folders); ++i) {
            const bool is_new = !monitors.contains(folders[i]);
            watch(folders[i]);
            Diagnostics().attempt([&] {
                for (auto& path : list_folder(folders[i])) {
                    if (is_folder(path))
                        folders.push_back(std::move(path));
                    else if (is_new)
                        unseen.push_back(std::move(path));
                }
            });
        }
        return unseen;
    }

    bool any_change(const std::function<bool(const Path&)>& matters, bool block) {
        while (g_main_context_iteration(nullptr, std::exchange(block, false))) {
        }
        auto paths = std::exchange(changed, {});
        if (std::any_of(paths.begin(), paths.end(),
                        [&](const Path& path) { return is_folder(path) || monitors.contains(path); })) {
            const auto unseen = watch_all();
            paths.insert(paths.end(), unseen.begin(), unseen.end());
        }
        return std::any_of(paths.begin(), paths.end(), matters);
    }

    std::vector<Path> roots, changed;
    std::map<Path, Owned<GFileMonitor>> monitors;
};

FolderWatch::FolderWatch(std::vector<Path> folders) : state_(std::make_unique<State>()) {
    // Local files need none of GIO's plug-ins, some of which would look for a desktop session.
    g_setenv("GIO_USE_VFS", "local", TRUE);
    for (auto& folder : folders) folder = std::filesystem::weakly_canonical(folder.empty() ? "." : folder);
    state_->roots = std::move(folders);
    state_->watch_all();
}

FolderWatch::~FolderWatch() = default;

void FolderWatch::wait(const std::function<bool(const Path&)>& matters) {
    while (!state_->any_change(matters, true)) {
    }
    // Editors save in several steps.
    constexpr std::chrono::milliseconds quiet(40);
    do {
        std::this_thread::sleep_for(quiet);
    } while (state_->any_change(matters, false));
}

}  // namespace muster
