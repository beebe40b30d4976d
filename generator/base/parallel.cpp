#include "base/parallel.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <vector>

namespace muster {

std::jthread start_thread(std::function<void()> work) {
    std::jthread thread(std::move(work));
    // Linux may queue a new thread behind its parent for 4 ms, which is half of a small job. Barring it from this
    // core for a moment moves it. If that is refused, it merely starts when it would have.
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return thread;
    auto others = allowed;
    CPU_CLR(sched_getcpu(), &others);
    for (const auto* cores : {&others, &allowed}) pthread_setaffinity_np(thread.native_handle(), sizeof *cores, cores);
    return thread;
}

std::size_t worker_count(std::size_t jobs) {
    // Each worker loads its own fonts, so past a handful they cost more than they bring.
    constexpr std::size_t most = 8;
    return std::clamp<std::size_t>(std::min<std::size_t>(jobs, std::thread::hardware_concurrency()), 1, most);
}

void in_parallel(std::size_t jobs, const std::function<void(std::size_t, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(worker_count(jobs));
    const auto run = [&](std::size_t worker) {
        try {
            for (auto job = next++; job < jobs; job = next++) work(job, worker);
        } catch (...) {
            failures[worker] = std::current_exception();
            next = jobs;
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t worker = 1; worker < failures.size(); ++worker)
            helpers.push_back(start_thread([&, worker] { run(worker); }));
        run(0);
    }
    for (const auto& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace muster
