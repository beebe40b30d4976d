// The result of layout: a size and positioned items, which every exporter and test reads.
#pragma once
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/colour.hpp"
#include "base/length.hpp"
#include "layout/outline.hpp"
#include "text/word.hpp"

namespace muster {

struct Frame;

struct Stroke {
    enum class Pattern : std::uint8_t { solid, dashed, dotted };
    float width = 0;
    Colour colour;
    Pattern pattern = Pattern::solid;

    bool visible() const { return width > 0 && colour.visible(); }
    friend bool operator==(const Stroke&, const Stroke&) = default;
};

struct Paint {
    Colour fill = Colour::none();
    Stroke stroke;

    bool visible() const { return fill.visible() || stroke.visible(); }
    friend bool operator==(const Paint&, const Paint&) = default;
};

/// A decoded picture. Layout needs only its proportions; the render stage makes and draws it.
class Picture {
public:
    virtual ~Picture() = default;
    /// Its natural size.
    virtual Size size() const = 0;
    /// A hash of its file, which tells whether it has changed.
    virtual std::uint64_t fingerprint() const = 0;
};

/// Words along a baseline that starts at the item's place. They point into the Fonts, which must outlive the frame.
struct TextLine {
    struct Entry {
        const Word* word;
        float x, y, size;
        Colour colour;
    };
    std::vector<Entry> words;
};

struct Rectangle {
    Size size;
    Points radius = 0;
    Paint paint;
};

struct Shape {
    std::shared_ptr<const Outline> outline;
    /// Of the outline, but not of its stroke.
    double scale = 1;
    Paint paint;
};

struct Image {
    std::shared_ptr<const Picture> picture;
    Size size;
};

/// Another frame, with its origin at the item's place.
struct Group {
    std::shared_ptr<const Frame> frame;
    /// Clockwise about the item's place, in degrees.
    double rotation = 0;
    double scale = 1;
    /// If set, only what lies within the frame's size is drawn, with corners of this radius.
    std::optional<Points> clip;
    /// The same frame is drawn many times, so an exporter may store it once.
    bool repeated = false;
};

/// A heading, for bookmarks, contents and running heads.
struct Landmark {
    std::string title;
    int level = 1;
};

struct Item {
    Point at;
    std::variant<std::monostate, TextLine, Rectangle, Shape, Image, Group, Landmark> content;
};
using Items = std::vector<Item>;

struct Frame {
    Size size;
    /// From back to front.
    Items items;
};

struct Page {
    Frame frame;
    /// For a print shop: where the page is cut, and how far its colour runs.
    std::optional<Rect> trim, bleed;
    /// If it is worth a file of its own, such as one card: what to call that file.
    std::string name;
};
using PageSink = std::function<void(Page)>;

/// The frame turned clockwise about its middle, with that middle at `middle`.
Item turned_about_middle(std::shared_ptr<const Frame> frame, Point middle, double degrees);

/// Calls `visit(landmark, place)` for each landmark, in order. A landmark in a group has the group's place.
void each_landmark(const Frame& frame, const std::function<void(const Landmark&, Point)>& visit);

}  // namespace muster
