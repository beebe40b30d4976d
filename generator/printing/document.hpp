// Documents, and what every kind of document offers: a view, and things to print.
#pragma once
#include <functional>
#include <map>
#include <unordered_map>

#include "base/library.hpp"
#include "data/node.hpp"
#include "data/value.hpp"
#include "layout/frame.hpp"
#include "render/pdf.hpp"

namespace muster {

class Press;
class Rulebook;
struct DocumentKind;
struct Pack;

struct Document {
    Path file;
    /// For a bare data file, a map with only `kind`; the file itself is then `data_file`.
    Node root;
    const DocumentKind* kind;
    /// Set for a bare data file, and by --data.
    std::optional<Path> data_file;

    Library library() const { return Library(file.parent_path()); }
    /// The file to read data from: `data_file`, or else the one that the node names.
    Path data_path(const Node& named) const;
};

/// A command-line option that belongs to one kind of document.
struct KindOption {
    std::string name;
    /// Empty for a flag.
    std::string value_name;
    std::string help;
};

/// What the user asked of the documents.
struct Request {
    enum class Purpose { print, view, check };
    Purpose purpose = Purpose::view;
    std::optional<Path> data_file;
    /// Whether only what has changed since the last printing is wanted.
    bool only_changed = false;
    /// Whether pictures are wanted instead of PDFs.
    bool as_png = false;
    /// The kinds' own options that were given, by name. Each has a value for each time that it was given.
    std::map<std::string, Strings, std::less<>> options;

    /// The option's values as a list, or its one value, or an empty node. A flag's value is "yes".
    Node option(std::string_view name) const;
};

/// How many copies there are of each card, by the fingerprint of its two sides.
using CardTally = std::unordered_map<std::uint64_t, int>;

/// For a printout that can leave out what has been printed already.
struct Tallies {
    CardTally already_printed;
    /// Gets every card that is laid out.
    CardTally laid_out;
};

/// One file's worth of print. Its functions may run on any thread, and more than once.
struct Printout {
    /// Whose it is and what it is, which together name the file.
    std::string owner, what;
    /// Sends its pages to the sink.
    std::function<void(Press&, const PageSink&)> pages;
    std::string title;
    Duplex duplex = Duplex::unspecified;
    /// Whether it is printed only when --only names it.
    bool on_request = false;
    bool in_night_pack = false;

    /// If set, it is this text instead of pages, in a file with this extension.
    std::function<std::string()> text;
    std::string extension = "pdf";
    /// If set, its pages are always written as PNG, at this many dots an inch.
    std::optional<double> png_dots;
    /// Such as "fold", if it is printed in other than its usual form. It goes in the file's name.
    std::string form;
    std::shared_ptr<Tallies> tallies;
    /// Whether the document's own options, such as --unit, leave it out.
    bool is_left_out = false;
    /// Whether it is for those from whom the document keeps secrets, so that no older printing of it is safe.
    bool must_be_current = false;
};

/// A document that has been read. The printouts may refer to whatever `keep` holds.
struct Opened {
    std::string name;
    /// What `muster data` prints.
    std::function<Value()> view;
    std::vector<Printout> printouts;
    /// Where its templates and fonts are looked for.
    Library library;
    /// Its own choice of paper, which --paper overrides.
    Node paper;
    /// Its rules, if it has any, for `muster roll`.
    const Pack* pack = nullptr;
    const Rulebook* rules = nullptr;
    std::shared_ptr<void> keep;
    /// Such as "round-2", if its options make it show other than what its files say now. It goes in files' names.
    std::string as_of;
    /// Its other options that do so. Files that were printed with different ones are not out of date.
    std::string edition;
    /// What its options pick out, such as a unit's name, for naming a file that holds only that.
    Strings selection;
    /// If it has secrets: the papers whose files, unless they are current, could be from before it had.
    Strings unsafe_papers;
    /// Its files that could have been printed as documents by themselves.
    std::vector<Path> parts;
    /// A hash of what it prints that is not in its view.
    std::uint64_t other_contents = 0;
    /// For `muster check`: each reports the unknown names in every branch of a paper.
    std::vector<std::function<void(Press&)>> name_checks;
    /// Where the record of that name is written, if it is not in the document's own file.
    std::function<Location(Symbol)> place_of;
};

struct DocumentKind {
    std::string name;
    /// Of the data files that are documents of this kind by themselves, when they are named on the command line.
    Strings bare_extensions;
    std::vector<KindOption> options;
    /// Throws a Fault, or AlreadyReported, if the document cannot be used.
    Opened (*open)(const Document& document, const Request& request, Diagnostics& diagnostics);
};

}  // namespace muster
