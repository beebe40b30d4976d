// What one print job has at hand: its fonts, templates and pictures, each loaded once.
#pragma once
#include <functional>
#include <map>

#include "base/library.hpp"
#include "data/node.hpp"
#include "layout/frame.hpp"
#include "text/fonts.hpp"

namespace muster {

class Template;

struct PressSettings {
    /// Upright.
    Size paper{millimetres(210), millimetres(297)};
    bool mono = false;
    /// Decoding belongs to the render stage, which comes after this one.
    std::function<std::shared_ptr<const Picture>(const Path&, const Location&, Fonts&)> load_picture;
};

/// It must outlive every frame that is made with it. Not for use from two threads at once.
class Press {
public:
    Press(Library library, PressSettings settings, Diagnostics& diagnostics);
    Press(const Press&) = delete;
    Press& operator=(const Press&) = delete;
    ~Press();

    /// The template that the node names or, if it is a map, spells out. Throws AlreadyReported if it has faults.
    const Template& load(const Node& name);
    /// The parsed contents of a template or theme file.
    const Node& file(const Path& path);
    std::shared_ptr<const Picture> picture(std::string_view name, const Location& named_at);

    const Library library;
    const PressSettings settings;
    Diagnostics& diagnostics;
    Fonts fonts;

private:
    std::map<std::string, std::unique_ptr<Template>> templates_;
    std::map<Path, Node> files_;
    std::map<std::string, std::shared_ptr<const Picture>, std::less<>> pictures_by_name_;
    std::map<Path, std::shared_ptr<const Picture>> pictures_;
};

}  // namespace muster
