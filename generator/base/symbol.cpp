#include "base/symbol.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_set>

#include "base/string_map.hpp"
#include "base/strings.hpp"

namespace muster {
namespace {

struct SymbolTable {
    std::mutex mutex;
    std::unordered_set<std::string> keys;
    StringMap<const std::string*> key_of_spelling;
};

}  // namespace

Symbol::Symbol(std::string_view spelling) {
    if (spelling.empty()) return;
    // Never destroyed, so that symbols in other static objects stay valid to the end.
    static auto& table = *new SymbolTable;
    const std::scoped_lock lock(table.mutex);
    auto found = table.key_of_spelling.find(spelling);
    if (found == table.key_of_spelling.end())
        found = table.key_of_spelling.emplace(spelling, &*table.keys.insert(fold(spelling)).first).first;
    spelling_ = &found->first;
    key_ = found->second;
}

const std::string& Symbol::text() const {
    static const std::string none;
    return spelling_ ? *spelling_ : none;
}

Strings spellings(const Symbols& symbols) {
    Strings texts;
    texts.reserve(symbols.size());
    for (const auto name : symbols) texts.push_back(name.text());
    return texts;
}

bool contains(const Symbols& symbols, Symbol wanted) {
    return std::find(symbols.begin(), symbols.end(), wanted) != symbols.end();
}

}  // namespace muster
