// A template, and the two ways to use one: flowed over pages, or fitted to one piece such as a card.
#pragma once
#include "data/value.hpp"
#include "templating/press.hpp"

namespace muster {

struct TemplateBody;

class Template {
public:
    /// Reads it with the theme and the files that it `uses`. Throws AlreadyReported if any has a fault.
    Template(const Node& source, Press& press);
    Template(const Template&) = delete;
    Template& operator=(const Template&) = delete;
    ~Template();

    /// Flows every section over pages. `paper` replaces the press's own, as for the half sheets of a booklet.
    void print(const Map& view, const PageSink& sink, std::optional<Size> paper = {}) const;
    /// Lays the body out as a column of exactly this size. `label` names the piece in messages.
    Frame fit(const Map& view, Size size, const std::string& label) const;

    /// Reports the unknown names in every branch. `view` is a specimen of the views that it will be given.
    void check_names(const Map& view) const;

private:
    Press& press_;
    std::unique_ptr<TemplateBody> body_;
};

}  // namespace muster
