// Spreading independent jobs over the processor's cores.
#pragma once
#include <cstddef>
#include <functional>
#include <thread>

namespace muster {

/// A thread that starts at once, on another core if there is one.
std::jthread start_thread(std::function<void()> work);

/// How many workers `in_parallel` uses for that many jobs.
std::size_t worker_count(std::size_t jobs);

/// Calls `work(job, worker)` once for each job. One worker never has two jobs at a time, and worker 0 is the calling
/// thread. After an exception no more jobs are started, and it is thrown again here.
void in_parallel(std::size_t jobs, const std::function<void(std::size_t job, std::size_t worker)>& work);

}  // namespace muster
