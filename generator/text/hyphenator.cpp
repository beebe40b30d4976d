#include "text/hyphenator.hpp"

#include <glib.h>
#include <hyphen.h>

#include <cstdlib>
#include <map>
#include <mutex>

#include "base/diagnostic.hpp"
#include "base/files.hpp"
#include "base/format.hpp"

namespace muster {
namespace {

class DictionaryHyphenator final : public Hyphenator {
public:
    DictionaryHyphenator(const Path& file, std::string_view language)
        : dictionary_(hnj_hyphen_load(file.c_str()), hnj_hyphen_free) {
        if (!dictionary_)
            fail({}, fmt::format("there is no hyphenation dictionary for \"{}\"", language),
                 fmt::format("install the package hyphen-{}, or turn hyphenation off", slug(language)));
    }

    std::vector<std::size_t> points(std::string_view word) const override {
        std::string letters;
        std::vector<std::size_t> ends;
        for (const char* at = word.data(); at < word.data() + word.size(); at = g_utf8_next_char(at)) {
            const gunichar c = g_utf8_get_char(at);
            if (!g_unichar_isalpha(c) && !ends.empty()) break;
            if (!g_unichar_isalpha(c)) continue;
            if (!append(letters, g_unichar_tolower(c))) return {};
            ends.push_back(static_cast<std::size_t>(g_utf8_next_char(at) - word.data()));
        }
        constexpr std::size_t shortest_word = 6, least_before = 2, least_after = 3, slack = 5;
        if (ends.size() < shortest_word) return {};
        std::string marks(letters.size() + slack, '0');
        char** respellings = nullptr;
        int *positions = nullptr, *cuts = nullptr;
        hnj_hyphen_hyphenate2(dictionary_.get(), letters.c_str(), static_cast<int>(letters.size()), marks.data(),
                              nullptr, &respellings, &positions, &cuts);
        std::vector<std::size_t> found;
        for (std::size_t i = least_before - 1; i + least_after < ends.size(); ++i) {
            if ((marks[i] & 1) != 0 && !(respellings && respellings[i])) found.push_back(ends[i]);
        }
        for (std::size_t i = 0; respellings && i < letters.size(); ++i) std::free(respellings[i]);
        for (void* owned : std::initializer_list<void*>{respellings, positions, cuts}) std::free(owned);
        return found;
    }

private:
    /// Dictionaries that are not in UTF-8 are in Latin-1.
    bool append(std::string& letters, gunichar c) const {
        std::string bytes(1, static_cast<char>(c));
        if (dictionary_->utf8) {
            bytes.resize(4);
            bytes.resize(static_cast<std::size_t>(g_unichar_to_utf8(c, bytes.data())));
        }
        letters += bytes;
        return dictionary_->utf8 || c <= 0xFF;
    }

    std::unique_ptr<HyphenDict, decltype(&hnj_hyphen_free)> dictionary_;
};

/// Empty if there is none.
Path dictionary_for(std::string_view language) {
    const auto wanted = fold(fmt::format("hyph {}", language));
    Path best;
    for (const auto& file : list_folder("/usr/share/hyphen")) {
        const auto name = fold(file.stem().string());
        if (name == wanted || (best.empty() && name.starts_with(wanted + " "))) best = file;
    }
    return best;
}

}  // namespace

const Hyphenator& Hyphenator::of(std::string_view language) {
    static std::mutex mutex;
    static std::map<std::string, DictionaryHyphenator> loaded;
    const std::scoped_lock lock(mutex);
    const auto key = fold(language);
    const auto found = loaded.find(key);
    return found != loaded.end() ? found->second
                                 : loaded.try_emplace(key, dictionary_for(language), language).first->second;
}

}  // namespace muster
