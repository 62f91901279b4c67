#pragma once

#include "host/catalogue/Catalogue.h"
#include "host/deck/Deck.h"

namespace qd {

/// A flow in its place, written out line by line, as if every branch ran.
struct Outline {
    struct Line {
        enum class Kind { Step, If, ElseIf, Else, Repeat, End };

        /// Null for anything but a doAction step.
        const DoAction* call() const
        {
            return kind == Kind::Step ? std::get_if<DoAction>(&block->step) : nullptr;
        }
        /// Whether anything but the deck itself decides its arguments.
        bool isDynamic() const;
        /// Whether it is a step that reads a variable or an input.
        bool takesValues() const;
        bool saysTheSameAs(const Line& other) const;

        Kind kind = Kind::Step;
        const Block* block = nullptr;
        const Condition* condition = nullptr;
        const ActionSpec* action = nullptr; ///< Null unless a provider declares it.
        Effect effect = Effect::Harmless;
        /// The variables that it can change, with those below them. Empty for none.
        QStringList changes;
        /// It can run with no press, or long after one.
        bool isUnattended = false;
        bool isRepeated = false;
    };

    Owner owner;
    const Flow* flow = nullptr;
    const Slider* slider = nullptr; ///< For a flow that a slider starts.
    bool isEnabled = true;
    std::vector<Line> lines;
};

// An outline points into its widget or automation, and into the catalogue.
std::vector<Outline> outlinesOf(const Widget& widget, const Catalogue& catalogue);
Outline outlineOf(const Automation& automation, const Catalogue& catalogue);

} // namespace qd
