// Finding fonts, and shaping text in them.
#pragma once
#include <functional>
#include <memory>
#include <span>
#include <thread>

#include "base/files.hpp"
#include "base/symbol.hpp"
#include "text/word.hpp"

namespace muster {

struct FontRequest {
    Symbol family;
    /// OpenType features, such as "lnum, tnum".
    Symbol features;
    int weight = 400;
    bool italic = false;
    /// Added after each letter, in ems.
    float tracking = 0;
    friend bool operator==(const FontRequest&, const FontRequest&) = default;
};

/// A font, with the fonts that stand in for what it lacks and a cache of all that it has shaped.
class Face {
public:
    virtual ~Face() = default;
    /// Shapes text that has no space in it, and divides it where the font changes or a line may break.
    virtual std::span<const Word> shape(std::string_view text, bool right_to_left = false) = 0;
    virtual const Word& space() const = 0;
    /// Why the font is not quite the one that was asked for, or "".
    virtual const std::string& compromise() const = 0;
};

/// The fonts of one print job. Not for use from two threads at once.
class Fonts {
public:
    /// A family is looked for in a subfolder named for it (source-sans-3/), then among the other files of the
    /// folders, and last among the system's fonts. Nothing is read until it is needed.
    explicit Fonts(std::vector<Path> folders);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    /// Throws a Fault that has no location if there is no such family.
    Face& face(const FontRequest& request);
    /// Runs `work` with all of these fonts as Pango's default, for a library that sets text by itself.
    void lend(const std::function<void()>& work);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Reads the fonts that are likely to be wanted on a second thread, while the document is being read. A Fonts takes
/// them over if it asks while this lives. There may be only one at a time.
class FontPreload {
public:
    explicit FontPreload(const std::vector<Path>& roots);
    FontPreload(const FontPreload&) = delete;
    FontPreload& operator=(const FontPreload&) = delete;
    ~FontPreload();

private:
    std::jthread thread_;
};

}  // namespace muster
