#pragma once

#include "host/expressions/Expression.h"

#include <memory>

namespace qd {

/// Text with `{{ expression }}` holes. What fills a hole is never looked at again, so it stays text.
class Template {
public:
    static Result<Template> parse(const QString& source);

    const QString& source() const { return m_parsed->source; }
    /// Unset if it would handle more than `maxHandledCharacters`.
    MaybeValue render(const Scope& scope) const;
    /// The same, but apart: its own text and the value of a hole in turns, with its own text first and last.
    std::optional<std::vector<MaybeValue>> renderPieces(const Scope& scope) const;
    /// Appends each name that it could look up.
    void collectNames(QStringList& names) const;

    bool operator==(const Template& other) const { return source() == other.source(); }

private:
    struct Parsed {
        QString source;
        std::vector<Expression> parts; ///< Its own text, as a constant, and a hole in turns.
    };

    explicit Template(Parsed parsed) : m_parsed(std::make_shared<const Parsed>(std::move(parsed))) {}

    std::shared_ptr<const Parsed> m_parsed;
};

} // namespace qd
