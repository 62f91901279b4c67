#pragma once

#include "host/guard/Outline.h"

namespace qd {

/// The variables through which a harmless step could reach a launch or unattended keystrokes, directly or by
/// way of other flows. A name stands for itself and for all below it.
class Influence {
public:
    Influence(const Deck& deck, const Catalogue& catalogue);

    /// The flow whose launch would take its program or arguments from these variables. Null if none.
    const Owner* launchFedBy(const QString& changed) const { return find(m_feeding, changed); }
    /// The flow that they could start or steer while nobody is at the keyboard. Null if none.
    const Owner* flowSteeredBy(const QString& changed) const { return find(m_steering, changed); }

private:
    using Names = std::map<QString, Owner>;

    static const Owner* find(const Names& names, const QString& changed);
    void include(const QString& providerId);
    void trace(const Outline& outline);
    void addSources(const Outline& outline, QStringList names, Names& to, const Owner& affected) const;
    QStringList namesBehind(const Trigger& trigger) const;

    const Deck& m_deck;
    const Catalogue& m_catalogue;
    QSet<QString> m_includedProviders;
    std::vector<Outline> m_outlines;
    Names m_feeding;
    Names m_steering;
};

} // namespace qd
