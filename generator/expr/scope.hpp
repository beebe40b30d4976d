// What the names in an expression stand for.
#pragma once
#include <functional>

#include "base/temporarily.hpp"
#include "base/work.hpp"
#include "expr/expression.hpp"

namespace muster {

/// Live state with named fields, computed when they are read.
class Record {
public:
    /// Nothing if there is no such field.
    virtual std::optional<Value> field(Symbol name, Scope& scope) const = 0;
    /// For hints.
    virtual Symbols field_names() const = 0;

protected:
    Record() = default;
    Record(const Record&) = default;
    Record& operator=(const Record&) = default;
    ~Record() = default;
};

/// A value that an expression read on its way, such as "prices[rope]" and 3.
struct Reading {
    std::string name;
    Value value;
};

/// Names are looked for among the bindings, newest first, then in `values`, `record` and `formulas`.
/// A formula sees its parameters and those last three, but none of its caller's bindings.
class Scope {
public:
    const Map* values = nullptr;
    const Record* record = nullptr;
    const Formulas* formulas = nullptr;
    /// If set, collects the fields and table cells that are read, so that a result can be explained.
    std::vector<Reading>* readings = nullptr;

    /// Undoes, when it ends, the bindings made since it began.
    class Block {
    public:
        explicit Block(Scope& scope) : scope_(scope), size_(scope.bindings_.size()) {}
        Block(const Block&) = delete;
        Block& operator=(const Block&) = delete;
        ~Block() { scope_.bindings_.resize(size_); }

    private:
        Scope& scope_;
        std::size_t size_;
    };

    /// The same, and meanwhile the earlier bindings are hidden.
    class Apart {
    public:
        explicit Apart(Scope& scope) : block_(scope), floor_(scope.floor_, scope.bindings_.size()) {}

    private:
        Block block_;
        Temporarily<std::size_t> floor_;
    };

    void bind(Symbol name, Value value) { bindings_.emplace_back(name, std::move(value)); }
    /// The newest binding of the name. The pointer lasts until the next `bind`.
    const Value* bound(Symbol name) const {
        for (auto i = bindings_.size(); i > floor_; --i) {
            if (bindings_[i - 1].first == name) return &bindings_[i - 1].second;
        }
        return nullptr;
    }
    /// Changes every binding of the name that there is.
    void rebind(Symbol name, const Value& value) {
        for (auto& binding : bindings_) {
            if (binding.first == name) binding.second = value;
        }
    }
    const std::vector<Map::Entry>& bindings() const { return bindings_; }
    Value call(const Formula& formula, std::span<const Value> arguments);
    Strings known_names() const;

    /// Counts work, and throws past the limit.
    void spend(std::size_t steps) {
        if ((spent_ += steps) > limits::expression_steps) too_much_work();
    }

private:
    std::vector<Map::Entry> bindings_;
    std::size_t floor_ = 0;
    std::size_t spent_ = 0;
    int depth_ = 0;
};

/// The value with each record in it replaced by `shown(record)`. Live state must not get into a view.
Value without_records(const Value& value, Scope& scope, const std::function<Value(const Record&)>& shown);

}  // namespace muster
