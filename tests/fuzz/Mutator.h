#pragma once

#include "host/base/Json.h"

#include <random>

namespace qd::fuzz {

/// Mostly keeps JSON well-formed as it changes it. Changing bytes alone, few inputs would get past the
/// syntax.
class Mutator {
public:
    Mutator(unsigned seed, std::size_t maxSize) : m_random(seed), m_maxSize(static_cast<qsizetype>(maxSize))
    {
    }

    QByteArray mutated(const QByteArray& input);
    /// Takes a member of `other` into `input`.
    QByteArray crossed(const QByteArray& input, const QByteArray& other);

private:
    std::size_t below(std::size_t end) { return m_random() % end; }
    bool oneIn(std::size_t times) { return below(times) == 0; }

    void change(Json& value);
    Json awkwardValue();
    QByteArray withOtherBytes(QByteArray bytes);
    QByteArray stretched(QByteArray bytes);
    QByteArray written(const Json& document) const;

    std::mt19937 m_random;
    qsizetype m_maxSize;
};

} // namespace qd::fuzz
