// `row` and `column`, which make a box, and `group` and `use`, which pass their children's boxes on.
#include "base/format.hpp"
#include "layout/flow/column.hpp"
#include "layout/flow/row.hpp"
#include "templating/cell_looks.hpp"
#include "templating/element_kinds.hpp"

namespace muster {
namespace {

class InTableRow final : public Parent {
public:
    InTableRow(const CellLooks& looks, const TextLook& row_text, RowBox& row)
        : looks_(looks), row_text_(row_text), row_(row) {}

    Look start() const override {
        auto look = column_ < looks_.columns.size() ? looks_.columns[column_] : Look{looks_.table};
        look.text.follow(looks_.table, row_text_);
        return look;
    }

    void add(BoxPtr cell) override {
        if (!cell->style.extra().is_placed()) column_ += cell->style.span;
        row_.add(std::move(cell));
    }

private:
    const CellLooks& looks_;
    const TextLook& row_text_;
    RowBox& row_;
    std::size_t column_ = 0;
};

template <class Made>
class ContainerElement final : public Element {
public:
    ContainerElement(const Node& content, Theme& theme) : children_(content, theme) {}

private:
    void make(Builder& builder, Parent& parent) const override {
        auto look = look_in(builder, parent);
        auto box = std::make_unique<Made>();
        fill(*box, look.text, builder, parent);
        add_box(std::move(box), look, builder, parent);
    }

    void fill(Made& box, const TextLook& look, Builder& builder, const Parent& parent) const {
        if constexpr (std::is_same_v<Made, RowBox>) {
            if (const auto* cells = parent.cell_looks()) {
                box.children.reserve(cells->columns.size());
                InTableRow inside(*cells, look, box);
                return children_.build(builder, inside);
            }
        }
        Into inside(look, [&](BoxPtr child) { box.add(std::move(child)); });
        children_.build(builder, inside);
    }

    void inspect_content(Inspection& inside) const override { children_.inspect(inside); }

    Elements children_;
};

/// Stands between a parent and children that belong to it, with settings to apply before or after their own.
class Between final : public Parent {
public:
    Between(Parent& parent, Builder& builder, const Settings& settings, bool overrides)
        : parent_(parent), builder_(builder), settings_(settings), overrides_(overrides) {}

    Look start() const override {
        auto look = parent_.start();
        settings_.apply(look, builder_.scope, builder_.theme);
        return look;
    }
    void adjust(Look& look) const override {
        if (overrides_) settings_.apply(look, builder_.scope, builder_.theme);
        parent_.adjust(look);
    }
    void add(BoxPtr box) override { parent_.add(std::move(box)); }
    bool lays_out_at_once() const override { return parent_.lays_out_at_once(); }
    TextRun* text_run() const override { return parent_.text_run(); }
    const CellLooks* cell_looks() const override { return parent_.cell_looks(); }

private:
    Parent& parent_;
    Builder& builder_;
    const Settings& settings_;
    bool overrides_;
};

class GroupElement final : public Element {
public:
    GroupElement(const Node& content, Theme& theme) : children_(content, theme) {}

private:
    void make(Builder& builder, Parent& parent) const override {
        Between between(parent, builder, settings, false);
        children_.build(builder, between);
    }
    void inspect_content(Inspection& inside) const override { children_.inspect(inside); }

    Elements children_;
};

class UseElement final : public Element {
public:
    UseElement(const Node& content, Theme& theme) : part_(theme.read_part(content.name(), content.where())) {}

private:
    void make(Builder& builder, Parent& parent) const override {
        Between between(parent, builder, settings, true);
        part_.build(builder, between);
    }
    void inspect_content(Inspection& inside) const override { part_.inspect(inside); }

    const Element& part_;
};

}  // namespace

std::unique_ptr<Element> read_row(const Node& content, Keys& /*keys*/, Theme& theme) {
    return std::make_unique<ContainerElement<RowBox>>(content, theme);
}
std::unique_ptr<Element> read_column(const Node& content, Keys& /*keys*/, Theme& theme) {
    return std::make_unique<ContainerElement<ColumnBox>>(content, theme);
}
std::unique_ptr<Element> read_group(const Node& content, Keys& /*keys*/, Theme& theme) {
    return std::make_unique<GroupElement>(content, theme);
}
std::unique_ptr<Element> read_use(const Node& content, Keys& /*keys*/, Theme& theme) {
    return std::make_unique<UseElement>(content, theme);
}

}  // namespace muster
