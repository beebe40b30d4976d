#include "templating/template.hpp"

#include <set>

#include "base/format.hpp"
#include "layout/flow/column.hpp"
#include "layout/flow/place.hpp"
#include "templating/template_body.hpp"

namespace muster {
namespace {

class TemplateReader {
public:
    TemplateReader(TemplateBody& body, Press& press) : body_(body), theme_(body.theme), press_(press) {}

    void read(const Node& source) {
        Keys keys(source, "a template", press_.diagnostics);
        include(Node::scalar("theme", source.where()), 0);
        add_definitions(keys, 0);
        theme_.read_other_styles();
        body_.settings = Settings(keys, source, theme_);
        PageRules page;
        keys.optional("page", [&](const Node& node) { read_page(node, page); });
        if (!source["sections"])
            keys.required("body", [&](const Node& boxes) {
                body_.sections.push_back({{}, page, Elements(boxes, theme_)});
            });
        keys.each_item("sections", [&](const Node& node) { read_section(node, page); });
        keys.finish();
    }

private:
    void add_definitions(Keys& keys, int depth) {
        keys.accept_header();
        keys.each_item("uses", [&](const Node& name) { include(name, depth + 1); });
        theme_.add_definitions(keys);
    }

    /// A user's file of the same name is read after the shipped one, so it need hold only what it changes.
    void include(const Node& name, int depth) {
        if (depth > limits::nesting)
            name.fail(fmt::format("files use each other more than {} deep here", limits::nesting));
        const auto paths = press_.library.templates_named(name.text(), name.where());
        for (auto path = paths.rbegin(); path != paths.rend(); ++path) {
            if (!included_.insert(*path).second) continue;
            Keys keys(press_.file(*path), "a theme", press_.diagnostics);
            add_definitions(keys, depth);
            keys.finish();
        }
    }

    void read_page(const Node& node, PageRules& page) {
        Keys keys(node, "a page", press_.diagnostics);
        const auto setting = [&](std::string_view key, Expression& into) {
            keys.optional(key, [&](const Node& value) { into = theme_.text(as_one_value(value)); });
        };
        const auto boxes = [&](std::string_view key, Elements& into) {
            keys.optional(key, [&](const Node& value) { into = Elements(value, theme_); });
        };
        setting("size", page.size);
        setting("orientation", page.orientation);
        setting("margin", page.margin);
        setting("columns", page.columns);
        setting("column-gap", page.column_gap);
        setting("canvas", page.canvas);
        setting("overlap", page.overlap);
        boxes("header", page.header);
        boxes("footer", page.footer);
        boxes("background", page.background);
        keys.finish();
    }

    void read_section(const Node& node, const PageRules& inherited) {
        Keys keys(node, "a section", press_.diagnostics);
        Section section{theme_.repetition(keys), inherited};
        keys.optional("page", [&](const Node& page) { read_page(page, section.page); });
        keys.required("body", [&](const Node& boxes) { section.body = Elements(boxes, theme_); });
        keys.finish();
        body_.sections.push_back(std::move(section));
    }

    TemplateBody& body_;
    Theme& theme_;
    Press& press_;
    std::set<Path> included_;
};

}  // namespace

Look TemplateBody::root_look(Scope& scope) const {
    Look look;
    theme.style(symbol<"base">()).apply(look, scope, theme);
    settings.apply(look, scope, theme);
    if (theme.mono) look.spare_ink();
    return look;
}

std::optional<Value> Surroundings::field(Symbol name, Scope& /*scope*/) const {
    if (name == symbol<"contents">()) read_contents = true;
    if (const auto* value = known.find(name)) return *value;
    if (name != symbol<"pages">()) return std::nullopt;
    if (!in_running_head) fail({}, "\"pages\" is known only in a header, a footer or a background");
    wants_page_count = !page_count;
    return page_count.value_or(0);
}

Symbols Surroundings::field_names() const {
    auto names = known.keys();
    names.push_back(symbol<"pages">());
    return names;
}

Template::Template(const Node& source, Press& press) : press_(press), body_(std::make_unique<TemplateBody>()) {
    const auto errors = press.diagnostics.error_count();
    body_->where = source.where();
    body_->theme.diagnostics = &press.diagnostics;
    body_->theme.mono = press.settings.mono;
    body_->theme.more_icons = [&press] {
        std::vector<Node> files;
        for (const auto& path : press.library.templates_named("icons", {})) files.push_back(press.file(path));
        return files;
    };
    TemplateReader(*body_, press).read(source);
    press.diagnostics.stop_if_errors(errors);
}

Template::~Template() = default;

void Template::print(const Map& view, const PageSink& sink, std::optional<Size> paper) const {
    print_pages(*body_, press_, view, paper.value_or(press_.settings.paper), sink);
}

void Template::check_names(const Map& view) const {
    Map known{{"mono", {}},
              {"width", {}},
              {"height", {}},
              {"paper", Map{{"width", {}}, {"height", {}}}},
              {"contents", List{Map{{"title", {}}, {"level", {}}, {"page", {}}}}}};
    known.set_all(view);
    int elements_left = 100'000;
    Inspection whole{press_,
                     body_->theme,
                     {known, body_->theme.formulas, press_.diagnostics, NameCheck::Fallbacks::forgiven},
                     elements_left};
    body_->theme.style(symbol<"base">()).inspect(whole);
    body_->settings.inspect(whole);
    for (const auto& [repetition, page, body] : body_->sections) {
        auto inside = whole;
        inside.names = repetition.checked(whole.names);
        for (const auto& setting :
             {page.size, page.orientation, page.margin, page.columns, page.column_gap, page.canvas, page.overlap})
            inside.names.check(setting);
        body.inspect(inside);
        for (const auto name : {symbol<"page">(), symbol<"pages">(), symbol<"heading">()}) {
            if (!view.find(name)) inside.names.declare_global(name);
        }
        if (page.canvas)
            inside.names.declare(symbol<"tile">(), Map{{"row", {}}, {"column", {}}, {"rows", {}}, {"columns", {}}});
        for (const auto* part : {&page.header, &page.footer, &page.background}) part->inspect(inside);
    }
}

Frame Template::fit(const Map& view, Size size, const std::string& label) const {
    Surroundings surroundings;
    surroundings.known.add(symbol<"mono">(), press_.settings.mono);
    surroundings.known.add(symbol<"width">(), Number::approximately(size.width));
    surroundings.known.add(symbol<"height">(), Number::approximately(size.height));
    Scope scope;
    scope.values = &view;
    scope.record = &surroundings;
    scope.formulas = &body_->theme.formulas;
    Builder builder{press_, body_->theme, scope};
    try {
        auto look = body_->root_look(scope);
        look.box.edit_extra().label = label;
        auto column = std::make_unique<ColumnBox>();
        Into inside(look.text, [&](BoxPtr child) { column->add(std::move(child)); });
        for (const auto& section : body_->sections)
            section.repetition.run(scope, [&] { section.body.build(builder, inside); });
        return lay_out(*builder.finish(std::move(column), look, body_->where), size, press_.diagnostics);
    } catch (Fault& fault) {
        if (label.empty()) throw;
        fault.diagnostic.message = fmt::format("{}: {}", label, fault.diagnostic.message);
        fault.diagnostic.subject = label;
        throw;
    }
}

}  // namespace muster
