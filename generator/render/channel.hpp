// Handing work to a second thread, in order.
#pragma once
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

#include "base/parallel.hpp"

namespace muster {

/// Calls `consume` on its own thread for each message. Only a few messages wait at a time, which bounds memory.
template <class Message>
class Channel {
public:
    explicit Channel(std::function<void(const Message&)> consume)
        : consume_(std::move(consume)), thread_(start_thread([this] { run(); })) {}
    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    ~Channel() { stop(); }

    /// Throws whatever `consume` has thrown.
    void send(Message message) {
        // The thread that made a message frees it, which is quicker, and spares the busier thread.
        std::vector<Message> to_free;
        std::unique_lock lock(mutex_);
        to_free.swap(consumed_);
        changed_.wait(lock, [&] { return waiting_.size() < capacity || failure_; });
        if (failure_) std::rethrow_exception(failure_);
        waiting_.push_back(std::move(message));
        changed_.notify_all();
    }

    /// Waits until every message is consumed, and throws whatever `consume` has thrown.
    void close() {
        stop();
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    static constexpr std::size_t capacity = 16;

    void stop() {
        {
            const std::scoped_lock lock(mutex_);
            closed_ = true;
        }
        changed_.notify_all();
        if (thread_.joinable()) thread_.join();
    }

    void run() {
        try {
            for (std::unique_lock lock(mutex_);;) {
                changed_.wait(lock, [&] { return closed_ || !waiting_.empty(); });
                if (waiting_.empty()) return;
                auto message = std::move(waiting_.front());
                waiting_.pop_front();
                lock.unlock();
                changed_.notify_all();
                consume_(message);
                lock.lock();
                consumed_.push_back(std::move(message));
            }
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            failure_ = std::current_exception();
            changed_.notify_all();
        }
    }

    std::function<void(const Message&)> consume_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Message> waiting_;
    std::vector<Message> consumed_;
    bool closed_ = false;
    std::exception_ptr failure_;
    std::jthread thread_;
};

}  // namespace muster
