#include "layout/flow/box.hpp"

#include "base/format.hpp"

namespace muster {

const BoxExtras& BoxStyle::extra() const {
    static const BoxExtras none;
    return extras ? *extras : none;
}

BoxExtras& BoxStyle::edit_extra() {
    if (extras.use_count() != 1) extras = std::make_shared<BoxExtras>(extra());
    return const_cast<BoxExtras&>(*extras);  // NOLINT(cppcoreguidelines-pro-type-const-cast): this is the only owner.
}

void Layouter::misfit(const Location& where, std::string_view problem, std::string hint) {
    misfits.push_back(
        {where, label.empty() ? std::string(problem) : fmt::format("{}: {}", label, problem), std::move(hint)});
    misfits.back().subject = label;
}

void Layouter::report() {
    for (auto& diagnostic : misfits) diagnostics.add(std::move(diagnostic));
    misfits.clear();
    work = 0;
}

void Box::slice_content(Slicer& /*slicer*/, Points /*x*/, Points /*width*/) const {}

const Location& Box::where() const {
    static const Location nowhere;
    return origin ? *origin : nowhere;
}

void Container::add(BoxPtr child) {
    if (child->style.extras && child->style.extras->is_placed()) {
        placed.push_back(std::move(child));
        return;
    }
    if (children.empty()) behind = placed.size();
    children.push_back(std::move(child));
}

}  // namespace muster
