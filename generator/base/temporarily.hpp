// A change that undoes itself, even when a fault is thrown.
#pragma once
#include <type_traits>
#include <utility>

namespace muster {

/// Gives a variable another value for as long as this lives.
template <class Held>
class Temporarily {
public:
    Temporarily(Held& variable, std::type_identity_t<Held> value)
        : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
    Temporarily(const Temporarily&) = delete;
    Temporarily& operator=(const Temporarily&) = delete;
    ~Temporarily() { variable_ = std::move(before_); }

private:
    Held& variable_;
    Held before_;
};

}  // namespace muster
