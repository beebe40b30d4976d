// Names that compare in one instruction, whatever their letter case.
#pragma once
#include <string>
#include <string_view>
#include <vector>

namespace muster {

/// An interned name. It keeps its own spelling, and equals any name that folds to the same text.
/// Making one takes a lock and a hash, so hot code makes it once. Symbols live as long as the process.
class Symbol {
public:
    Symbol() = default;
    explicit Symbol(std::string_view spelling);

    const std::string& text() const;
    bool empty() const { return key_ == nullptr; }
    std::size_t hash() const { return reinterpret_cast<std::size_t>(key_); }
    friend bool operator==(Symbol a, Symbol b) { return a.key_ == b.key_; }

private:
    const std::string* spelling_ = nullptr;
    const std::string* key_ = nullptr;
};

using Symbols = std::vector<Symbol>;
std::vector<std::string> spellings(const Symbols& symbols);
bool contains(const Symbols& symbols, Symbol wanted);

/// `symbol<"name">()` interns its text on first use only.
template <std::size_t size>
struct SymbolText {
    constexpr SymbolText(const char (&text)[size]) {  // NOLINT(google-explicit-constructor,modernize-avoid-c-arrays)
        for (std::size_t i = 0; i < size; ++i) letters[i] = text[i];
    }
    char letters[size]{};  // NOLINT(modernize-avoid-c-arrays)
};
template <SymbolText text>
Symbol symbol() {
    static const Symbol interned(text.letters);
    return interned;
}

}  // namespace muster

template <>
struct std::hash<muster::Symbol> {
    std::size_t operator()(muster::Symbol symbol) const { return symbol.hash(); }
};
