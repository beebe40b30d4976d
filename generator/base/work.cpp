#include "base/work.hpp"

#include <utility>

#include "base/diagnostic.hpp"
#include "base/format.hpp"
#include "base/limits.hpp"

namespace muster {
namespace {

thread_local std::size_t noted = 0;

}  // namespace

void note_work(std::size_t steps) {
    if ((noted += steps) > limits::expression_steps) too_much_work();
}

std::size_t take_noted_work() { return std::exchange(noted, 0); }

void too_much_work() {
    noted = 0;
    fail({}, fmt::format("this takes more than the limit of {} steps to work out", limits::expression_steps));
}

}  // namespace muster
